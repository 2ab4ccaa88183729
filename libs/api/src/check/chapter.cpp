#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "check/telling.hpp"
#include "check/words.hpp"
#include "wendgate/logic/play.hpp"

namespace wendgate::checking {
namespace {

using logic::Blocker;
using logic::Lack;
using logic::Move;

constexpr std::ptrdiff_t most_lacks = 4;

std::string effects_of(const logic::Rule& rule, const logic::Names& names) {
  std::vector<std::string> parts;
  if (!rule.spends.empty()) parts.push_back("spend " + amounts_text(rule.spends, names));
  if (!rule.gives.empty()) parts.push_back("get " + amounts_text(rule.gives, names));
  for (const logic::NameId name : rule.toggles) parts.push_back("flip " + names[name]);
  return parts.empty() ? "" : fmt::format(": {}", fmt::join(parts, "; "));
}

Note move_note(const Level& level, const logic::Play& play, const logic::State& state, Move move) {
  const logic::Graph& graph = level.graph();
  std::string_view verb = "Use {}";
  std::string effects;
  Note note;
  if (move.kind == Move::Kind::use) {
    note = level.event(move.index, move.to);
    effects = effects_of(graph.events[move.index].rule, graph.names);
  } else {
    const logic::Gate& gate = graph.gates[move.index];
    const bool is_first = !state.opened[play.lock_of(move.index)];
    note = level.gate(move.index, state.at);
    if (is_first) effects = effects_of(gate.rule, graph.names);
    if (gate.one_way && !gate.mishap && gate.rule == logic::Rule{}) effects = ", which is one-way";
    verb = is_first && !gate.rule.spends.empty() ? "Open {}" : "Cross {}";
  }
  note = reworded(std::move(note), play.is_mishap(move) ? "Suffer the mishap {}" : verb);
  note.text += effects + '.';
  return note;
}

std::vector<Note> move_notes(const Level& level, const logic::Story& story) {
  const logic::Play play(level.graph());
  logic::State state = play.start();
  std::vector<Note> notes;
  for (int index = 0; index < std::ssize(story.trap); ++index) {
    if (std::ranges::binary_search(story.beats, index)) {
      notes.push_back(move_note(level, play, state, story.trap[index]));
    }
    play.make(state, story.trap[index]);
  }
  return notes;
}

std::string demand_of(const Lack& lack, const logic::Names& names) {
  const logic::Condition& needs = lack.needs;
  if (!lack.is_price) return "needs " + needs.text(names);
  return "costs " + amounts_text({{needs.name(), needs.number()}}, names);
}

std::string shortfall_of(const Lack& lack, const logic::Names& names) {
  const std::string most = lack.bound == 0 ? "none" : fmt::format("at most {}", lack.bound);
  switch (lack.cause) {
    case Lack::Cause::too_few: return fmt::format("; {} can be had", most);
    case Lack::Cause::too_few_there: return fmt::format("; {} can be brought there", most);
    case Lack::Cause::too_many:
      return lack.bound == 1
                 ? fmt::format("; {} cannot be undone", names[lack.name])
                 : fmt::format("; {} never falls below {}", names[lack.name], lack.bound);
    case Lack::Cause::never_true: return "; that cannot come true";
    case Lack::Cause::not_there: break;
  }
  return "";
}

Note blocker_note(const Level& level, const Blocker& blocker, std::optional<int> quest) {
  const logic::Names& names = level.graph().names;
  Note note = quest ? Note{"the quest"} : level.goal();
  if (blocker.kind == Blocker::Kind::gate) note = level.gate(blocker.index, blocker.at);
  if (blocker.kind == Blocker::Kind::event) note = level.event(blocker.index, blocker.at);
  const bool is_vague = blocker.lacks.front().cause == Lack::Cause::not_there;
  std::vector<std::string> parts;
  parts.reserve(blocker.lacks.size());
  for (const Lack& lack : blocker.lacks) {
    parts.push_back(demand_of(lack, names) + shortfall_of(lack, names));
  }
  const bool is_anywhere = quest && blocker.kind == Blocker::Kind::aim;
  const std::string_view never = is_anywhere ? "; that is never so" : "; that is never so there";
  note.text =
      fmt::format("{} {}{}.", capitalised(note.text),
                  fmt::join(parts, is_vague ? " and " : ". It also "), is_vague ? never : "");
  return note;
}

std::vector<Note> lack_notes(const Level& level, const logic::Story& story,
                             std::optional<int> quest) {
  std::vector<Note> notes;
  if (story.is_cut_off) {
    notes.push_back(reworded(level.goal(), "No way leads on to {}, whatever the player has."));
  }
  std::vector<Blocker> told;
  for (const Blocker& blocker : story.blockers) {
    const auto is_twin = [&](const Blocker& other) {
      return blocker.kind == Blocker::Kind::gate && other.kind == blocker.kind &&
             level.is_same_gate(other.index, blocker.index) &&
             std::ranges::equal(blocker.lacks, other.lacks, {}, &Lack::needs, &Lack::needs);
    };
    const bool is_part =
        blocker.kind == Blocker::Kind::event && !level.is_whole_event(blocker.index);
    if (!blocker.lacks.empty() && !is_part && std::ranges::none_of(told, is_twin)) {
      told.push_back(blocker);
    }
  }
  // The first bar the aim, and the last are the root of the trouble.
  if (std::ssize(told) > most_lacks) {
    told.erase(told.begin() + most_lacks / 2, told.end() - most_lacks / 2);
  }
  notes.reserve(notes.size() + told.size());
  for (const Blocker& blocker : told) notes.push_back(blocker_note(level, blocker, quest));
  return notes;
}

std::vector<formats::Shade> shades_of(const logic::Story& story) {
  using formats::Shade;
  std::vector<Shade> shades(story.reach.sections.size());
  std::ranges::transform(story.reach.sections, shades.begin(), [](logic::Answer answer) {
    if (answer == logic::Answer::unsure) return Shade::open;
    return answer == logic::Answer::yes ? Shade::in_reach : Shade::shut;
  });
  for (const logic::SectionId section : story.lost_sections) shades[section] = Shade::lost;
  return shades;
}

}  // namespace

Note pickups(const Level& level, std::vector<int> events) {
  const logic::Graph& graph = level.graph();
  std::erase_if(events, [&](int index) {
    const logic::Event& event = graph.events[index];
    return event.mishap || !event.rule.has_effects() || event.rule.needs.is_never() ||
           !level.is_whole_event(index);
  });
  return listed(events.size(), [&](std::size_t i) { return level.event(events[i], std::nullopt); });
}

formats::Chapter chapter_of(const Level& level, const logic::Story& story,
                            std::optional<int> quest) {
  formats::Chapter chapter{.trap = story.trap,
                           .moves = move_notes(level, story),
                           .lacks = lack_notes(level, story, quest),
                           .shades = shades_of(story)};
  if (!story.is_turn_known) return chapter;
  chapter.turn =
      fmt::format("Move {} is the point of no return: before it, {}.", chapter.moves.size(),
                  quest ? "the quest could still be settled" : "the goal could still be reached");
  for (Note loss : {quest ? Note{} : level.goal(), pickups(level, story.lost_events),
                    level.places(story.lost_sections)}) {
    loss.text = capitalised(loss.text);
    if (!loss.text.empty()) chapter.losses.push_back(std::move(loss));
  }
  return chapter;
}

}  // namespace wendgate::checking
