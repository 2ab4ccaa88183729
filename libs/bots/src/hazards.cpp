#include "hazards.hpp"

namespace wendgate::bots {
namespace {

/// A little under a third of a second.
constexpr Time reaction_time = 9 * game::tick;

// In percent.
constexpr int heed_in_turns = 90;
constexpr int heed_of_great_blows = 70;
constexpr int heed_of_common_blows = 35;

}  // namespace

Hazards::Hazards(const Game& game, std::uint64_t seed) {
  const Time now = game.state().now;
  const bool is_real_time = game.combat() == Combat::arcade;
  // The same blow gets the same answer on every tick.
  const auto heeds = [&](const game::Cast& cast, Time salt, int percent) {
    return cast.faction == Faction::hostile &&
           Random(scramble(seed + salt) + cast.user).percent(percent);
  };
  for (const game::Threat& threat : game.state().threats) {
    const Skill& skill = game.rules()[threat.cast.skill];
    const bool is_common = threat.is_windup && skill.windup == 0;
    const int heed = is_common ? heed_of_common_blows : heed_of_great_blows;
    const bool is_too_fresh =
        is_common && threat.due - now > game.pace().least_windup - reaction_time;
    if (!skill.is_attack() || is_too_fresh ||
        !heeds(threat.cast, threat.due, is_real_time ? heed : heed_in_turns)) {
      continue;
    }
    for (const Point cell : game.cells_of(threat.cast)) cells_.emplace_back(cell, threat.due);
  }
  constexpr int cells_foreseen = 3;
  const Time pace = game::shot_time(Faction::hostile);
  for (const game::Shot& shot : game.state().shots) {
    const Time loosed = shot.moves_at - shot.flown * pace;
    if (!heeds(shot.cast, loosed, heed_of_common_blows)) continue;
    for (int ahead = 0; ahead <= cells_foreseen; ++ahead) {
      cells_.emplace_back(Game::cell_on_line(shot.cast.from, shot.cast.target, shot.flown + ahead),
                          now + ahead * pace);
    }
  }
}

std::optional<Time> Hazards::due_at(Point cell) const {
  std::optional<Time> first;
  for (const auto& [struck, due] : cells_) {
    if (struck == cell && (!first || due < *first)) first = due;
  }
  return first;
}

}  // namespace wendgate::bots
