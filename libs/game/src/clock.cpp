#include <algorithm>

#include "rules.hpp"

// Time outside a battle. Rogue combat and a party's travels run ticks until the leader is ready
// again; arcade combat runs one for each command.

namespace wendgate::game {
namespace {

void run_tick(Table& table) {
  State& state = table.state;
  const Time end = state.now + tick;
  if (!state.threats.empty()) {
    land_threats(table, [&](const Threat& threat) { return threat.due < end; });
  }
  if (!state.shots.empty()) move_shots(table);
  table.for_each_actor([&](Actor& actor) {
    if (actor.ready_at >= end || table.game.is_hero(actor) || !actor.is_alive()) return;
    think(table, actor, true);
    if (actor.ready_at >= end) return;
    // What is far from the party can afford to be slow to look up.
    const bool is_far = steps_between(actor, table.leader()) > 2 * sight_radius;
    spend(table, actor, table.pace.creature_step * (is_far ? 4 : 1));
  });
  state.now = end;
  if (state.now < state.round_ends) return;
  state.round_ends = state.now + table.pace.round;
  table.for_each_actor([&](Actor& actor) { keep_up(table, actor); });
  run_timers(table);
}

/// On the road, those who stand get the fallen back on their feet.
void tend_the_fallen(Table& table) {
  if (suffer_defeat(table)) return;
  for (Actor& hero : table.party()) {
    if (!hero.is_alive()) rise(table, hero, 1);
  }
}

}  // namespace

Time spend(Table& table, Actor& actor, Time length) {
  length = length * 100 / (100 + actor.stats.speed);
  if (!table.state.battle) actor.ready_at = std::max(actor.ready_at, table.state.now) + length;
  return length;
}

void land_threats(Table& table, const std::function<bool(const Threat&)>& test) {
  std::vector<Threat>& threats = table.state.threats;
  // One at a time, since each can cancel or add others. Those added wait for the next call.
  for (auto left = threats.size(); left > 0; --left) {
    const auto due = std::ranges::find_if(threats, test);
    if (due == threats.end()) return;
    const Threat threat = *due;
    threats.erase(due);
    if (threat.is_windup) {
      release(table, threat.cast);
    } else {
      land(table, threat.cast);
    }
  }
}

void pass_time(Table& table) {
  const Game& game = table.game;
  const bool has_battles = game.combat() == Combat::turn_based;
  bool owes_a_tick = game.combat() == Combat::arcade;
  while (!game.is_over()) {
    tend_the_fallen(table);
    if (game.is_over() || (has_battles && begin_battle(table) && table.state.battle)) return;
    if (game.combat() == Combat::arcade ? !owes_a_tick : game.is_ready()) return;
    owes_a_tick = false;
    run_tick(table);
  }
}

}  // namespace wendgate::game
