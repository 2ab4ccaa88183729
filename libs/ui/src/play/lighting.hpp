#pragma once

#include "play/view.hpp"
#include "wendgate/game/game.hpp"

namespace wendgate::ui {

/// A light that moves: a lamp, a spell, or just enough to make out a foe in the dark.
struct Glow {
  Spot at;
  float radius = 0;  ///< In cells.
};

/// Light, day and night, the fog of war and the shadows of clouds. Each cell's light eases toward
/// what it should be, and is blended with its neighbours' across the pixels between.
class Lighting {
 public:
  /// The next frame starts afresh.
  void reset() { cells_ = {}; }
  void apply(const game::Game& game, const View& view, std::span<const Glow> glows, Canvas& canvas);

  /// What each channel is multiplied by.
  using Light = std::array<float, 3>;

 private:
  void ease(const game::Game& game, const View& view, std::span<const Glow> glows);

  Rect cells_;
  Grid<Light> lights_;
  std::int64_t eased_at_ = 0;
};

}  // namespace wendgate::ui
