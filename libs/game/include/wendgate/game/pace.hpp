#pragma once

#include "wendgate/game/state.hpp"

namespace wendgate::game {

/// What a combat system makes of time and space. Lengths are at normal speed.
struct Pace {
  Time round = beat;  ///< Statuses, cooldowns and windups are counted in these.
  Time hero_step = beat;
  Time hero_action = beat;
  Time creature_step = beat;
  Time creature_action = beat;
  Time least_windup = 0;  ///< Of a creature's attack.
  int heroes = 1;
  bool has_large = false;  ///< Whether a creature may fill more than a cell.
};

inline constexpr int ticks_a_second = 30;
inline constexpr Time tick = 25;

/// How long a shot takes over each cell. A creature's is slow enough to sidestep.
constexpr Time shot_time(Faction faction) { return faction == Faction::party ? tick : 3 * tick; }

/// The steps that an actor of normal speed has in one turn of a battle.
inline constexpr int battle_steps = 4;

constexpr Pace pace_of(Combat combat) {
  if (combat == Combat::turn_based) return {.heroes = 4, .has_large = true};
  if (combat == Combat::rogue) return {};
  return {.round = 20 * tick,
          .hero_step = 4 * tick,
          .hero_action = 9 * tick,
          .creature_step = 8 * tick,
          .creature_action = 20 * tick,
          .least_windup = 14 * tick,
          .has_large = true};
}

}  // namespace wendgate::game
