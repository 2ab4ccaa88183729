#include <algorithm>

#include <fmt/core.h>

#include "folk/folk_rules.hpp"
#include "wendgate/game/words.hpp"

// Where a person belongs follows from the hour and from progress alone, so nothing needs to be
// kept up for those who are far away.

namespace wendgate::game {
namespace {

using Kind = Whereabouts::Kind;

Whereabouts on_round(const Game& game, const Person& person) {
  if (person.round.empty()) return {.at = game.world().position_of(person.self)};
  const int hour = time_of_day(game).hour;
  // Before the day's first stop, they are still at its last.
  const world::Stop* stop = &person.round.back();
  for (const world::Stop& next : person.round) {
    if (next.hour <= hour) stop = &next;
  }
  constexpr std::array<std::string_view, 3> sleep_words{"asleep", "sleeping", "dozing"};
  const auto is_said = [&](std::string_view word) { return stop->doing.starts_with(word); };
  return {
      .at = stop->at, .doing = stop->doing, .sleeps = std::ranges::any_of(sleep_words, is_said)};
}

Whereabouts but_for_duty(const Game& game, const Person& person) {
  if (!game.is_there(person.self)) return {.kind = Kind::absent};
  if (const world::Posting* posting = posting_of(game, person)) {
    constexpr std::array kinds{Kind::stays, Kind::escorted, Kind::hostile, Kind::absent};
    const Kind kind = kinds[static_cast<int>(posting->kind)];
    return {kind, kind == Kind::escorted ? game.position() : posting->at, posting->doing};
  }
  if (is_hired(game, person)) return {Kind::hired, game.position()};
  if (const std::optional<ObjectRef> chest = chest_sought(game, person)) {
    return {Kind::searching, game.world().position_of(*chest), "searching for treasure"};
  }
  return on_round(game, person);
}

/// Of the deeds that the proof counts on now: one in the leader's section, or else where they are.
std::optional<ObjectRef> duty_of(const Game& game, const Person& person, const Whereabouts& usual) {
  std::optional<ObjectRef> duty;
  for (const world::Topic& topic : person.topics) {
    if (!topic.deed || game.world()[*topic.deed].mishap || !game.is_usable(*topic.deed)) continue;
    if (game.setting().is_on_site(*topic.deed, game.position())) return topic.deed;
    if (!duty || (usual.kind != Kind::absent && game.setting().is_on_site(*topic.deed, usual.at))) {
      duty = topic.deed;
    }
  }
  return duty;
}

Position place_of_deed(const Game& game, ObjectRef deed) {
  const world::Survey& survey = game.setting().survey();
  const auto fitness = [&](Position at) {
    if (survey.section_at(at) == world::no_section) return 0;
    return survey.section_at(at) == survey.section_at(game.position()) ? 2 : 1;
  };
  Position best = game.world().position_of(deed);
  for_each_cell(game.world()[deed].area, [&](Point cell) {
    if (fitness({deed.map, cell}) > fitness(best)) best.cell = cell;
  });
  return best;
}

}  // namespace

const world::Posting* posting_of(const Game& game, const Person& person) {
  const auto found = std::ranges::find_if(person.postings, [&](const world::Posting& posting) {
    return posting.when.holds(game.state().counts);
  });
  return found == person.postings.end() ? nullptr : &*found;
}

Whereabouts whereabouts_of(const Game& game, const Person& person) {
  if (is_dead(game, person)) return {.kind = Kind::absent};
  Whereabouts where = but_for_duty(game, person);
  where.duty = duty_of(game, person, where);
  if (!where.duty || where.is_with_party()) return where;
  if (where.kind != Kind::absent && game.setting().is_on_site(*where.duty, where.at)) return where;
  return {.kind = where.kind == Kind::hostile ? Kind::hostile : Kind::stays,
          .at = place_of_deed(game, *where.duty),
          .doing = "waiting for you",
          .duty = where.duty};
}

bool is_turned(const Game& game, const Actor& actor) {
  if (actor.faction != Faction::hostile || person_of(game, actor) == nullptr) return false;
  const auto life = game.state().folk.lives.find(*actor.origin);
  return life != game.state().folk.lives.end() && life->second.is_turned;
}

bool has_open_deed(const Game& game, const Person& person) {
  return std::ranges::any_of(
      person.topics, [&](const world::Topic& topic) { return topic.deed && is_open(game, topic); });
}

bool is_on_view(const Game& game, const Actor& actor) {
  const int map = game.state().map;
  return game.sees(actor) || (actor.faction == Faction::folk && game.world().maps[map].outdoors &&
                              game.knows({map, actor.at}) && game.is_sheltered(actor.at));
}

bool can_talk(const Game& game, const Actor& actor) {
  if (!actor.is_alive()) return false;
  const Person* person = person_of(game, actor);
  if (person == nullptr) return actor.faction == Faction::folk;
  return actor.faction != Faction::hostile || has_open_deed(game, *person);
}

bool can_be_harmed(const Game& game, const Person& person) {
  return game.is_usable(person.self) && game.setting().is_on_site(person.self, game.position());
}

void utter(Table& table, const Actor& speaker, std::string text) {
  table.tell({.kind = Event::Kind::said,
              .who = Who::of(speaker),
              .to = speaker.at,
              .text = std::move(text)});
}

void tell_of(Table& table, const Actor& actor, std::string_view sentence) {
  const std::string name = name_of(table.game, Who::of(actor));
  table.tell({.kind = Event::Kind::noted,
              .who = Who::of(actor),
              .to = actor.at,
              .text = capitalised(fmt::format(fmt::runtime(sentence), name))});
}

}  // namespace wendgate::game
