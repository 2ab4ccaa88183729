#pragma once

#include <optional>

#include "wendgate/game/game.hpp"
#include "wendgate/ui/sound.hpp"

namespace wendgate::ui {

/// What one of the last command's events sounds like, if the party can hear it.
std::optional<Sound> sound_of(const game::Game& game, const game::Event& event);

}  // namespace wendgate::ui
