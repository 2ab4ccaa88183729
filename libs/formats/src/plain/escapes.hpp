#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// A character that a file or a field cannot hold is written as `\u001b`. Nothing else that follows
// a backslash is special, so people's own text seldom needs any care.
namespace wendgate::formats {

/// Escapes only what `unescaped` would otherwise change.
std::string escaped(std::string_view text);
/// The same, and what XML cannot hold or Tiled would lose from it.
std::string escaped_for_xml(std::string_view text);
std::string unescaped(std::string_view text);

/// An item of a list, with its commas, its line breaks and the spaces around it escaped.
std::string list_item(std::string_view text);
/// `a, b`.
std::string list_text(std::span<const std::string> items);
/// The reverse. Line breaks part items too.
std::vector<std::string> list_items(std::string_view text);

}  // namespace wendgate::formats
