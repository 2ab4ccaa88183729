#include <fmt/core.h>

#include "check/words.hpp"
#include "wendgate/check.hpp"

namespace wendgate {
namespace {

/// Of a longer story, the first few moves and the last are printed. JSON and the report have all.
constexpr std::size_t most_moves = 24;

void add_list(std::string& text, std::string_view heading, const std::vector<std::string>& items) {
  if (!items.empty()) text += fmt::format("\n{}:\n", heading);
  for (const std::string& item : items) text += fmt::format("  {}\n", item);
}

void add_explanation(std::string& text, const Explanation& explanation) {
  const std::size_t count = explanation.moves.size();
  const std::size_t half = most_moves / 2;
  for (std::size_t index = 0; index < count; ++index) {
    if (count > most_moves + 1 && index == half) {
      text += fmt::format("     ... {} more moves ...\n", count - most_moves);
      index = count - half;
    }
    text += fmt::format("{:>3}. {}\n", index + 1, explanation.moves[index]);
  }
  if (!explanation.no_return.empty()) text += explanation.no_return + '\n';
  add_list(text, "Now out of reach", explanation.out_of_reach);
  add_list(text, "In the way", explanation.lacks);
}

}  // namespace

std::string CheckResult::text() const {
  std::string text =
      fmt::format("{}: {}.\n", name_of(verdict), checking::meaning_of(verdict, false));
  if (explanation) add_explanation(text, *explanation);
  if (!repairs.empty()) {
    text +=
        repairs.size() == 1 ? "\nThis repair is proved:\n" : "\nEach of these repairs is proved:\n";
  }
  for (const Repair& repair : repairs) text += fmt::format("  {}\n", repair.text);
  bool is_apart = explanation.has_value();
  for (const Quest& quest : quests) {
    if (is_apart || quest.explanation) text += '\n';
    text += fmt::format("quest {}: {}\n", quest.id, name_of(quest.verdict));
    if (quest.explanation) add_explanation(text, *quest.explanation);
    is_apart = quest.explanation.has_value();
  }
  add_list(text, "Warnings", warnings);
  return text;
}

}  // namespace wendgate
