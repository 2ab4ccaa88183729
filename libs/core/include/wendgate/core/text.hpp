#pragma once

#include <span>
#include <string>
#include <string_view>

namespace wendgate {

/// `text` without the spaces around it.
std::string trimmed(std::string_view text);

/// The same, with ASCII letters in lower case.
std::string folded(std::string_view text);

/// `text` with its first letter in upper case, if that is ASCII.
std::string capitalised(std::string text);

std::string_view without_bom(std::string_view text);

/// "wolf" for "a wolf", "an" or "the" likewise, in either case.
std::string_view without_article(std::string_view title);
/// "the wolf" for "wolf", "a wolf" or "The wolf".
std::string with_the(std::string_view title);

/// "small key" for `small_key`.
std::string spelt_out(std::string_view id);

/// "a", "a and b", "a, b and c".
std::string listed(std::span<const std::string> items, std::string_view last_link = "and");

/// The candidate with the fewest edits from `word`, ignoring case. The first wins a tie.
std::string_view nearest(std::string_view word, std::span<const std::string> candidates);

/// `unknown biome "dessert"; did you mean "desert"?`
std::string unknown_name(std::string_view kind, std::string_view word,
                         std::span<const std::string> known);

}  // namespace wendgate
