#pragma once

#include "wendgate/game/game.hpp"

// What creatures, bots and a screen's automatic aim all need to decide.

namespace wendgate::game {

/// The most that one actor's skills keep summoned at a time.
inline constexpr int most_summons = 3;

bool has(const Actor& actor, StatusId status);

/// The nearest living foe to which `actor` has a line, within `range`, that is not hidden from it.
const Actor* nearest_foe(const Game& game, const Actor& actor, int range);

/// Where to aim a skill so that it does some good now, if anywhere: at `foe`, which may be null, or
/// at a friend who needs it. Says nothing of what the skill costs.
std::optional<Point> good_target(const Game& game, const Actor& user, SkillId skill,
                                 const Actor* foe);

}  // namespace wendgate::game
