#pragma once

#include "play/controls.hpp"

// What is drawn on the map to help the player decide. Each mark has a shape of its own.

namespace wendgate::ui {

/// Signalled attacks, the cells in reach, the way to be walked, and what a skill would strike.
void draw_ground_marks(const game::Game& game, const Stage& stage, const Controls& controls,
                       const View& view, Canvas& canvas);
/// The cursor, the target, and whose turn it is.
void draw_pointers(const game::Game& game, const Stage& stage, const Controls& controls,
                   const View& view, Canvas& canvas);

}  // namespace wendgate::ui
