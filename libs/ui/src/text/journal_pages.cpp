#include <fmt/core.h>

#include "text/pages.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/game/errands.hpp"
#include "wendgate/game/journal.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui::text {
namespace {

using game::Game;
using game::JournalEntry;

void add_passage(const world::Passage& passage, Lines& lines) {
  lines.push_back(fmt::format("== {} ==", passage.title));
  lines.push_back(passage.text);
}

void add_entry(const Game& game, const JournalEntry& entry, bool in_full, Lines& lines) {
  constexpr std::array<std::string_view, 3> states{"", " (finished)", " (failed)"};
  lines.push_back(fmt::format("== {}{} ==", entry.title, states[static_cast<int>(entry.status)]));
  if (in_full) {
    lines.push_back(entry.summary);
    for (const std::string& deed : entry.done) lines.push_back("  Done: " + deed);
  }
  for (const JournalEntry::Task& task : entry.tasks) {
    lines.push_back(fmt::format("  To do: {}{}{}{}", task.step->task,
                                task.advice.empty() ? "" : " ", task.advice,
                                in_full && task.way ? game::directions_to(game, *task.way) : ""));
  }
}

}  // namespace

Lines journal_page(const Game& game, std::string_view name) {
  const std::vector<JournalEntry> entries = game::journal(game);
  if (entries.empty()) return {game::opening(game)};
  const std::string wanted = folded(name);
  Lines lines;
  for (const JournalEntry& entry : entries) {
    const bool is_named = folded(entry.title).find(wanted) != std::string::npos ||
                          (wanted == "story" && entry.quest == nullptr);
    if (is_named) add_entry(game, entry, !wanted.empty() || entries.size() == 1, lines);
  }
  if (lines.empty()) throw Error(fmt::format(R"(the journal has no quest called "{}")", name));
  return lines;
}

Lines history_page(const Game& game) {
  Lines lines;
  for (const world::Passage* passage : game::chronicle(game)) add_passage(*passage, lines);
  if (lines.empty()) lines.emplace_back("You know nothing of the history of this place.");
  return lines;
}

Lines tale_page(const Game& game, const game::Event& event) {
  Lines lines;
  if (event.kind == game::Event::Kind::scene) {
    add_passage(game.world().lore.story.scenes[event.amount], lines);
    return lines;
  }
  if (std::string line = game::narrate(game, event); !line.empty()) {
    lines.push_back(std::move(line));
  }
  if (event.kind == game::Event::Kind::won) {
    for (const world::Passage& passage : game::ending(game)) add_passage(passage, lines);
  }
  return lines;
}

}  // namespace wendgate::ui::text
