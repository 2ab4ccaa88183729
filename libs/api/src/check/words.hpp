#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "wendgate/core/text.hpp"
#include "wendgate/formats/check_report.hpp"

namespace wendgate::checking {

using formats::Note;

/// In quotes, and safe to print on one line of a terminal.
std::string in_quotes(std::string_view name);

/// Other words for the same things. `pattern` has one `{}`.
Note reworded(Note note, std::string_view pattern);

void append(Note& note, const Note& more);

/// `a, b and c`, or the first few `and 12 more`.
Note listed(std::size_t count, const std::function<Note(std::size_t)>& item);

/// What a verdict means for the goal, or for a quest.
std::string_view meaning_of(logic::Verdict verdict, bool is_quest);

}  // namespace wendgate::checking
