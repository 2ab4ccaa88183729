#pragma once

#include <deque>

#include "play/view.hpp"
#include "wendgate/game/game.hpp"

namespace wendgate::ui {

/// An actor as it is shown, which may be a little behind the game.
struct Puppet {
  struct Stride {
    Spot to;
    float left = 0;  ///< Milliseconds.
  };
  static constexpr int lunge_time = 180;
  static constexpr int flash_time = 200;
  static constexpr int death_time = 450;

  game::Actor actor;  ///< As last known. Its health follows the blows that have been shown.
  Spot at;            ///< Of its top-left corner.
  std::deque<Stride> path;
  bool mirrored = false;
  bool is_seen = false;
  bool is_gone = false;  ///< It fades away, and is then removed.
  int opacity = 0;
  Spot lunge;
  // Each counts down, in milliseconds.
  int lunging = 0;
  int flashing = 0;
  int dying = 0;
  int startled = 0;

  int side() const { return actor.size * tile_size; }
  Spot middle() const { return at + Spot{1, 1} * (static_cast<float>(side()) / 2); }
  Spot head() const { return {middle().x, at.y}; }

  void face(Spot way);
  void walk_to(Point cell, int milliseconds);
  void strike_toward(Spot target, float reach);
  void update(int milliseconds);

  /// Returns the part of the canvas that it covers.
  Rect draw(const game::Game& game, const View& view, bool is_afloat, Canvas& canvas) const;
  /// Its health, statuses and mood, and its name if asked.
  void draw_signs(const game::Game& game, const View& view, bool is_named, Canvas& canvas) const;
};

std::string sprite_of(const game::Game& game, const game::Actor& actor);
/// The same, as a woman or a man if it is a person and the art has both.
std::string sprite_of(const game::Game& game, const render::SpriteBook& art,
                      const game::Actor& actor);

}  // namespace wendgate::ui
