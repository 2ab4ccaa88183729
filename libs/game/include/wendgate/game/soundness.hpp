#pragma once

#include "wendgate/game/setting.hpp"

namespace wendgate::game {

/// Throws an Error unless a Game can safely be made from `state`. The ids of the rulebook and the
/// references to objects in it must already be in range.
void require_sound(const Setting& setting, const State& state);

}  // namespace wendgate::game
