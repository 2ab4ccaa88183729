#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "folk/folk_rules.hpp"

// Striking a person, and how it comes to be known. What follows from that is in dealings.cpp.

namespace wendgate::game {
namespace {

constexpr int witness_reach = 9;
constexpr int cry_reach = 16;  ///< The watch hears through walls.
constexpr int body_reach = 4;
constexpr int panic_length = 6;
constexpr int town_bounds = 30;
constexpr int minutes_to_find_a_body = 4 * 60;

bool is_watch(const Game& game, const Actor& actor) {
  return game.kind_of(actor).tactic == content::Tactic::guardian;
}

/// The bystander at whom a skill is aimed, unless it is wide and meant for a foe beside them.
Actor* aimed_at(Table& table, const Actor& hero, SkillId skill, Point target) {
  if (!table.rules[skill].is_attack() || table.rules[skill].range == 0) return nullptr;
  Actor* victim = table.actor_at(target);
  if (victim == nullptr || victim->faction != Faction::folk) return nullptr;
  const auto holds_foe = [&](Point cell) {
    const Actor* other = table.actor_at(cell);
    return other != nullptr && other->faction == Faction::hostile && other->mood == Mood::hunting;
  };
  const std::vector<Point> cells = table.game.cells_of(table.game.cast_of(hero, skill, target));
  return std::ranges::any_of(cells, holds_foe) ? nullptr : victim;
}

void make_known(Table& table, Crime& crime) {
  if (std::exchange(crime.is_known, true)) return;
  const Person& victim = *table.setting.person(crime.victim);
  if (!victim.town) return;
  table.tell({.kind = Event::Kind::noted,
              .text = fmt::format("{} knows of {} {}.", table.game.world()[*victim.town].title,
                                  crime.is_murder ? "the murder of" : "your attack on",
                                  name_of(table.game, victim))});
}

/// Frightens those who see a crime, and says whether anyone did.
bool alarm_witnesses(Table& table, const Actor& victim) {
  bool is_seen = false;
  table.for_each_actor([&](Actor& other) {
    if (other.faction != Faction::folk || !other.is_alive() || &other == &victim ||
        other.mood == Mood::asleep || person_of(table.game, other) == nullptr) {
      return;
    }
    const int distance = steps_between(other, victim);
    if (is_watch(table.game, other)) {
      is_seen = is_seen || distance <= cry_reach;
    } else if (distance <= witness_reach && table.senses.has_line(other.at, victim.at)) {
      is_seen = true;
      other.mood = Mood::fleeing;
      other.patience = panic_length;
    }
  });
  return is_seen;
}

/// A person has one crime that is not yet paid for, at most: a murder takes an assault's place.
void commit(Table& table, const Actor& victim, bool is_murder) {
  std::vector<Crime>& crimes = table.state.folk.crimes;
  const auto earlier = std::ranges::find(crimes, *victim.origin, &Crime::victim);
  const bool was_known = earlier != crimes.end() && earlier->is_known && !earlier->is_paid;
  const bool is_told = was_known && !is_murder;
  if (earlier != crimes.end()) crimes.erase(earlier);
  crimes.push_back({.victim = *victim.origin,
                    .at = {table.state.map, victim.at},
                    .minute = minutes_of(table.game),
                    .is_murder = is_murder,
                    .is_known = is_told});
  if (alarm_witnesses(table, victim) || was_known) make_known(table, crimes.back());
}

void look_for_bodies(Table& table, const Actor& actor) {
  for (Crime& crime : table.state.folk.crimes) {
    if (crime.is_known || !crime.is_murder || crime.at.map != table.state.map ||
        steps_between(crime.at.cell, actor.at) > body_reach ||
        !table.senses.has_line(actor.at, crime.at.cell)) {
      continue;
    }
    if (table.game.sees(actor)) utter(table, actor, "Murder! There has been murder done!");
    make_known(table, crime);
  }
}

void mark_paid(Table& table, ObjectRef town) {
  for (Crime& crime : table.state.folk.crimes) {
    if (crime.is_known && table.setting.person(crime.victim)->town == town) crime.is_paid = true;
  }
}

std::optional<Deed> keep_the_peace(Table& table, Actor& actor, ObjectRef town, bool may_step) {
  const Game& game = table.game;
  const int fine = fine_in(game, town);
  if (fine == 0 || table.state.now < table.state.truce_ends ||
      steps_to_party(table, actor).value_or(cry_reach) >= cry_reach) {
    return std::nullopt;
  }
  if (is_wanted_in(game, town) && table.senses.has_line(actor.at, table.leader().at)) {
    utter(table, actor, "Murderer! Stand where you are!");
    actor.faction = Faction::hostile;
    provoke(table, actor);
    return Deed::nothing;
  }
  if (steps_between(actor, table.leader()) > earshot) {
    return may_step ? approach(table, actor, table.leader()) : Deed::nothing;
  }
  const int taken = std::min(fine, game.gold());
  content::take_from(table.state.bag, {table.rules.gold, taken});
  mark_paid(table, town);
  utter(table, actor,
        taken == 0
            ? "No money, I suppose. Then keep your hands to yourself."
            : fmt::format("That is {} gold for breaking the peace. Do not do it again.", taken));
  return Deed::action;
}

}  // namespace

bool may_aim(Table& table, const Actor& hero, SkillId skill, Point target) {
  const Actor* victim = aimed_at(table, hero, skill, target);
  const Person* person = victim == nullptr ? nullptr : person_of(table.game, *victim);
  if (person == nullptr || can_be_harmed(table.game, *person)) return true;
  return table.refuse(capitalised(name_of(table.game, *person)) + " cannot be harmed.");
}

void offend(Table& table, const Actor& hero, SkillId skill, Point target) {
  Actor* victim = aimed_at(table, hero, skill, target);
  if (victim == nullptr) return;
  victim->faction = Faction::hostile;
  if (const Person* person = person_of(table.game, *victim)) {
    victim->mood = Mood::guarding;
    if (person->town && !is_watch(table.game, *victim)) utter(table, *victim, "Help! The watch!");
    commit(table, *victim, false);
  }
  provoke(table, *victim);
}

void note_death(Table& table, Actor& victim) {
  Folk& folk = table.state.folk;
  if (victim.faction != Faction::party && !is_turned(table.game, victim)) {
    commit(table, victim, true);
  }
  for (const Stack stack : life_of(table, victim).finds) content::add_to(victim.carried, stack);
  folk.lives.erase(*victim.origin);
  std::erase(folk.hired, *victim.origin);
}

void make_peace(Table& table, Actor& actor) {
  actor.faction = Faction::folk;
  actor.mood = Mood::returning;
  actor.patience = 0;
  cancel_windups(table, actor);
  for (Crime& crime : table.state.folk.crimes) {
    if (crime.victim == *actor.origin) make_known(table, crime);
  }
  muster_again(table);
}

void spread_word(Table& table) {
  const world::World& world = table.game.world();
  for (Crime& crime : table.state.folk.crimes) {
    const std::optional<ObjectRef> town = table.setting.person(crime.victim)->town;
    const bool is_in_town = town && town->map == crime.at.map &&
                            world[*town].area.grown(town_bounds).contains(crime.at.cell);
    if (is_in_town && minutes_of(table.game) >= crime.minute + minutes_to_find_a_body) {
      make_known(table, crime);
    }
  }
}

std::optional<Deed> heed_crimes(Table& table, Actor& actor, bool may_step) {
  if (table.state.folk.crimes.empty() || actor.mood == Mood::asleep) return std::nullopt;
  look_for_bodies(table, actor);
  const std::optional<ObjectRef> town = person_of(table.game, actor)->town;
  if (!town || !is_watch(table.game, actor) || town->map != table.state.map ||
      !table.game.world()[*town].area.grown(town_bounds).contains(table.leader().at)) {
    return std::nullopt;
  }
  return keep_the_peace(table, actor, *town, may_step);
}

bool pay_fine(Table& table, const Person& person) {
  const int fine = person.town ? fine_in(table.game, *person.town) : 0;
  if (fine == 0) return table.refuse("You owe no fine here.");
  if (fine > table.game.gold()) {
    return table.refuse(fmt::format("The fine is {} gold, which you lack.", fine));
  }
  content::take_from(table.state.bag, {table.rules.gold, fine});
  mark_paid(table, *person.town);
  table.for_each_actor([&](Actor& actor) {
    const Person* other = person_of(table.game, actor);
    if (other != nullptr && other->town == person.town && !is_turned(table.game, actor)) {
      calm(table, actor);
    }
  });
  table.tell({.kind = Event::Kind::noted,
              .text = fmt::format("You pay {} gold. {} will bear with you, but will not forget.",
                                  fine, table.game.world()[*person.town].title)});
  return true;
}

void serve_sentence(Table& table) {
  constexpr int steps_of_grace = 30;
  table.for_each_actor([&](Actor& actor) {
    const Person* person = person_of(table.game, actor);
    if (person == nullptr || !actor.is_alive()) return;
    if (is_follower(actor)) restore(table, actor);
    if (actor.faction != Faction::hostile) return;
    // The party may wake within their sight.
    table.state.truce_ends = table.state.now + steps_of_grace * table.pace.hero_step;
    if (person->town && is_watch(table.game, actor)) mark_paid(table, *person->town);
  });
}

}  // namespace wendgate::game
