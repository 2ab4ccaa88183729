#include <algorithm>

#include "folk/folk_rules.hpp"
#include "wendgate/game/judgement.hpp"

// A creature's moods, and what changes them. How it fights is in tactics.cpp.

namespace wendgate::game {
namespace {

using content::Tactic;
using Habit = content::Lair::Habit;

constexpr int hunting_patience = 10;
constexpr int flight_length = 14;
constexpr int ambush_reach = 3;
constexpr int guardian_leash = 7;
constexpr int hunter_leash = 26;
constexpr int roaming_leash = 5;

bool is_at_ease(const Actor& actor) {
  return actor.mood != Mood::hunting && actor.mood != Mood::fleeing;
}

/// A quest's foe may have a whole zone for its section, so its room ends where a chase would.
bool has_own_room(const Table& table, const Actor& actor) {
  if (!actor.origin || !table.setting.role(*actor.origin).creature) return false;
  const world::Object& event = table.game.world()[*actor.origin];
  if (event.anywhere || person_of(table.game, actor) != nullptr) return false;
  return !event.holding.hidden || table.game.kind_of(actor).role == Creature::Role::boss ||
         steps_between(table.game.leader().at, actor.home) <= hunter_leash;
}

/// A hostile person who cannot be killed gives up instead.
bool is_beaten(const Table& table, const Actor& actor) {
  const Person* person = actor.health == 1 ? person_of(table.game, actor) : nullptr;
  return person != nullptr && !can_be_harmed(table.game, *person);
}

void start_hunting(Table& table, Actor& actor) {
  if (!actor.is_alive() || !table.game.is_present(actor)) return;
  actor.patience = std::max(actor.patience, hunting_patience);
  if (!is_at_ease(actor)) return;
  // A person whom the party has angered has their own words for it.
  if (person_of(table.game, actor) == nullptr || is_turned(table.game, actor)) {
    table.tell(actor.mood == Mood::lurking ? Event::Kind::appeared : Event::Kind::noticed, actor);
  }
  actor.mood = Mood::hunting;
  table.cue({.kind = Cue::Kind::wake, .self = actor.id});
}

/// Whether this prey is any of its business, and it has a way to get at it.
bool cares_for(Table& table, const Actor& actor, const Actor& prey) {
  const Game& game = table.game;
  if (has_own_room(table, actor)) return true;
  const Tactic tactic = game.kind_of(actor).tactic;
  const bool is_person = person_of(game, actor) != nullptr;
  const int leash = tactic == Tactic::guardian && !is_person ? guardian_leash : hunter_leash;
  if (steps_between(prey.at, actor.home) > leash) return false;
  if (!is_person && game.is_sheltered(prey.at)) return false;
  if (tactic != Tactic::rooted && steps_to_party(table, actor)) return true;
  const auto can_use = [&](SkillId skill) {
    return skill && table.rules[skill].is_attack() && good_target(game, actor, skill, &prey);
  };
  return can_use(game.attack_of(actor)) || std::ranges::any_of(game.skills_of(actor), can_use);
}

/// Whether it has just become aware of the party.
bool notices(Table& table, const Actor& actor) {
  int reach = has_own_room(table, actor) ? sight_radius : table.game.kind_of(actor).senses;
  if (actor.mood == Mood::lurking) reach = ambush_reach;
  if (actor.mood == Mood::asleep) reach = reach / 2 + 1;
  if (steps_between(actor, table.leader()) > reach + sight_radius) return false;
  const Actor* prey = nearest_foe(table.game, actor, reach);
  if (prey == nullptr || table.state.now < table.state.truce_ends) return false;
  if (actor.mood == Mood::asleep && !table.dice().percent(25)) return false;
  return cares_for(table, actor, *prey);
}

Mood habit_of(const Table& table, const Actor& actor) {
  const content::LairId lair =
      actor.origin ? table.setting.role(*actor.origin).lair : content::LairId{};
  const Habit habit = lair ? table.rules[lair].habit : Habit::guard;
  if (habit == Habit::patrol) return Mood::patrolling;
  return habit == Habit::roam ? Mood::roaming : Mood::guarding;
}

Deed go_about_its_day(Table& table, Actor& actor) {
  if (table.game.kind_of(actor).tactic == Tactic::rooted) return Deed::nothing;
  if (person_of(table.game, actor) != nullptr) return walk_home(table, actor);
  if (actor.mood == Mood::roaming && table.dice().percent(35)) {
    const bool is_far = steps_between(actor.at, actor.home) > roaming_leash;
    return is_far ? head_for(table, actor, actor.home) : stray(table, actor);
  }
  if (actor.mood == Mood::patrolling && table.dice().percent(60)) {
    if (head_for(table, actor, actor.waypoint) == Deed::step) return Deed::step;
    std::swap(actor.home, actor.waypoint);
  }
  if (actor.mood == Mood::returning) {
    if (head_for(table, actor, actor.home) == Deed::step) return Deed::step;
    actor.mood = habit_of(table, actor);
  }
  return Deed::nothing;
}

Deed hunt(Table& table, Actor& actor, bool may_step) {
  const Game& game = table.game;
  if (!game.kind_of(actor).script.empty() && actor.cued_in != table.state.round_ends) {
    actor.cued_in = table.state.round_ends;
    const int answer = table.cue({.kind = Cue::Kind::turn, .self = actor.id}).value_or(0);
    if (answer != 0) spend(table, actor, table.pace.creature_action);
    if (answer != 0 || !actor.is_alive()) return Deed::action;
  }
  const Actor* prey = nearest_foe(game, actor, sight_radius);
  if (has_own_room(table, actor) || (prey != nullptr && cares_for(table, actor, *prey))) {
    actor.patience = hunting_patience;
  } else if (--actor.patience <= 0) {
    calm(table, actor);
    return Deed::nothing;
  }
  if (prey != nullptr) return fight(table, actor, *prey, may_step);
  const bool has_trail = may_step && game.kind_of(actor).tactic != Tactic::rooted &&
                         !game.suffers(table.leader(), &Status::hides);
  return has_trail ? approach(table, actor, table.leader()) : Deed::nothing;
}

Deed run_away(Table& table, Actor& actor, bool may_step) {
  const Actor* foe = nearest_foe(table.game, actor, sight_radius);
  if (actor.mood == Mood::fleeing && --actor.patience <= 0) {
    calm(table, actor);
    return Deed::nothing;
  }
  // It stumbles now and then, or nobody of its own speed could catch it.
  if (foe == nullptr || !may_step || table.dice().percent(25)) return Deed::nothing;
  if (retreat(table, actor, *foe) == Deed::step) return Deed::step;
  const bool fights = table.game.kind_of(actor).tactic != Tactic::coward;
  return fights && steps_between(actor, *foe) == 1 ? fight(table, actor, *foe, false)
                                                   : Deed::nothing;
}

/// An ally fights what hunts the party, heels otherwise, and leaves when there is nothing to do.
Deed serve(Table& table, Actor& actor, bool may_step) {
  const Actor* prey = nearest_foe(table.game, actor, sight_radius);
  if (prey != nullptr && prey->mood == Mood::hunting) {
    actor.patience = 3 * hunting_patience;
    return fight(table, actor, *prey, may_step);
  }
  if (--actor.patience <= 0) dismiss(table, actor);
  const bool lags = actor.is_alive() && may_step && steps_between(actor, table.leader()) > 2;
  return lags ? approach(table, actor, table.leader()) : Deed::nothing;
}

/// A step or action by anything hostile.
Deed menace(Table& table, Actor& actor, bool may_step) {
  const Game& game = table.game;
  if (is_at_ease(actor)) {
    if (!notices(table, actor)) return may_step ? go_about_its_day(table, actor) : Deed::nothing;
    const bool springs = actor.mood == Mood::lurking && game.combat() != Combat::turn_based;
    provoke(table, actor);
    // The start that it gives is the player's warning. An ambush gives none.
    if (!springs) return Deed::nothing;
  }
  if (game.kind_of(actor).tactic == Tactic::coward && actor.mood == Mood::hunting &&
      !is_turned(game, actor)) {
    take_flight(table, actor);
  }
  if (actor.mood == Mood::fleeing || game.suffers(actor, &Status::frightens)) {
    return run_away(table, actor, may_step);
  }
  return hunt(table, actor, may_step);
}

}  // namespace

Deed think(Table& table, Actor& actor, bool may_step) {
  const Game& game = table.game;
  if (!game.is_present(actor)) {
    calm(table, actor);
    return Deed::nothing;
  }
  if (game.suffers(actor, &Status::stuns)) return Deed::nothing;
  may_step = may_step && !game.suffers(actor, &Status::roots);
  const bool is_person = person_of(game, actor) != nullptr;
  if (actor.faction == Faction::party) {
    return is_person ? follow(table, actor, may_step) : serve(table, actor, may_step);
  }
  if (actor.faction == Faction::folk) {
    if (is_person) return live(table, actor, may_step);
    return may_step ? head_for(table, actor, actor.home) : Deed::nothing;
  }
  if (is_person && is_at_ease(actor) && !is_turned(game, actor)) {
    make_peace(table, actor);
    return Deed::nothing;
  }
  if (is_beaten(table, actor)) {
    calm(table, actor);
    return Deed::nothing;
  }
  return menace(table, actor, may_step);
}

void provoke(Table& table, Actor& actor) {
  if (actor.faction != Faction::hostile) return;
  const bool was_at_ease = is_at_ease(actor);
  start_hunting(table, actor);
  if (!was_at_ease || is_at_ease(actor)) return;
  table.for_each_actor([&](Actor& other) {
    if (actor.origin && other.origin == actor.origin) start_hunting(table, other);
  });
  const int reach = table.game.kind_of(actor).calls;
  if (reach > 0) call_for_help(table, actor, reach);
}

void call_for_help(Table& table, const Actor& caller, int reach) {
  if (caller.faction != Faction::hostile) return;
  table.tell(Event::Kind::called, caller);
  table.for_each_actor([&](Actor& other) {
    if (other.faction == Faction::hostile && steps_between(caller, other) <= reach &&
        steps_to_party(table, other)) {
      start_hunting(table, other);
    }
  });
}

void calm(Table& table, Actor& actor) {
  if (is_at_ease(actor)) return;
  actor.mood = Mood::returning;
  actor.patience = 0;
  cancel_windups(table, actor);
  if (!has_own_room(table, actor)) return;
  // Only half, so that a stubborn player always gains on it.
  actor.health += (actor.stats.health - actor.health) / 2;
  actor.mood = Mood::guarding;
  table.for_each_actor([&](Actor& other) {
    if (other.summoner == actor.id && other.is_alive()) dismiss(table, other);
  });
  std::erase_if(table.state.timers, [&](const Timer& timer) { return timer.owner == actor.id; });
  shift(table, actor, free_cell_near(table, actor, actor.home).value_or(actor.at));
}

void take_flight(Table& table, Actor& actor) {
  if (actor.faction != Faction::hostile || actor.mood == Mood::fleeing ||
      has_own_room(table, actor)) {
    return;
  }
  actor.mood = Mood::fleeing;
  actor.patience = flight_length;
  table.tell(Event::Kind::fled, actor);
}

}  // namespace wendgate::game
