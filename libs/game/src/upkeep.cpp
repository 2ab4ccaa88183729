#include <algorithm>

#include "rules.hpp"

namespace wendgate::game {
namespace {

/// Every so many steps, the party mends or starves by a few percent.
constexpr int effort_between = 5;
constexpr int walking_recovery = 2;
constexpr int resting_recovery = 10;
constexpr int resting_hunger = 8;

void recover(Actor& hero, int health_percent, int mana_percent) {
  if (!hero.is_alive()) return;
  if (health_percent > 0) {
    hero.health =
        std::min(hero.stats.health, hero.health + share_of(hero.stats.health, health_percent));
  }
  hero.mana = std::min(hero.stats.mana, hero.mana + share_of(hero.stats.mana, mana_percent));
}

int hunger_stage(const Game& game) {
  return (game.is_hungry() ? 1 : 0) + (game.state().food == 0 ? 1 : 0);
}

void hunger(Table& table, int steps) {
  if (!table.setting.has_creatures()) return;
  int thrift = 0;
  for (const Actor& hero : table.party()) thrift = std::max(thrift, hero.stats.thrift);
  // Defeats harden the party, or with no food left a long way could never be walked.
  const int hardiness = table.state.vigour * table.rules.tuning.defeat_vigour;
  const int appetite = std::max(0, 100 - std::min(thrift, 90) - hardiness);
  const int before = hunger_stage(table.game);
  table.state.food = std::max(0, table.state.food - steps * appetite);
  if (const int stage = hunger_stage(table.game); stage > before) {
    table.tell({.kind = Event::Kind::hungered, .amount = stage});
  }
}

}  // namespace

void keep_up(Table& table, Actor& actor) {
  if (!actor.is_alive()) return;
  for (Cooldown& cooldown : actor.cooldowns) --cooldown.rounds;
  std::erase_if(actor.cooldowns, [](const Cooldown& cooldown) { return cooldown.rounds <= 0; });
  if (actor.stats.mending > 0 && actor.health < actor.stats.health) {
    heal(table, actor, share_of(actor.stats.health, actor.stats.mending));
  }
  if (actor.afflictions.empty()) return;
  // A wound can end a status, so this goes through a copy.
  for (const Affliction& affliction : std::vector(actor.afflictions)) {
    const Status& status = table.rules[affliction.status];
    if (status.damage == 0) continue;
    const int damage = Game::damage_to(actor, affliction.power,
                                       {.amount = status.damage, .element = status.element});
    wound(table, actor, {.damage = damage, .element = status.element, .status = affliction.status});
  }
  for (Affliction& affliction : actor.afflictions) --affliction.rounds;
  relieve(table, actor, [](const Affliction& affliction) { return affliction.rounds <= 0; });
}

void run_timers(Table& table) {
  std::vector<Timer> due;
  std::erase_if(table.state.timers, [&](Timer& timer) {
    const bool is_parked = timer.owner != 0 && table.find(timer.owner) == nullptr;
    if (is_parked || --timer.rounds > 0) return false;
    due.push_back(timer);
    return true;
  });
  for (const Timer& timer : due) {
    if (timer.owner != 0 && table.find(timer.owner) == nullptr) continue;
    table.cue({.kind = Cue::Kind::timer, .self = timer.owner, .name = timer.name});
  }
}

void exert(Table& table) {
  State& state = table.state;
  hunger(table, 1);
  const bool is_starving = state.food == 0;
  if (is_starving) ++state.tally.starved;
  if (++state.effort < effort_between) return;
  state.effort = 0;
  const int mending = table.game.is_in_danger() ? 0 : walking_recovery;
  for (Actor& hero : table.party()) {
    if (is_starving) {
      wound(table, hero, {.damage = share_of(hero.stats.health, walking_recovery)});
    } else {
      recover(hero, mending, 2 * walking_recovery);
    }
  }
}

bool rest(Table& table) {
  if (table.game.is_in_danger()) return table.refuse("You cannot rest with foes about.");
  if (table.state.food == 0) return table.refuse("You are too hungry to rest.");
  hunger(table, resting_hunger);
  for (Actor& hero : table.party()) recover(hero, resting_recovery, resting_recovery);
  table.leader().ready_at = table.state.now + table.pace.round;
  return true;
}

}  // namespace wendgate::game
