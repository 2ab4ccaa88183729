#pragma once

#include "play/view.hpp"
#include "wendgate/game/game.hpp"
#include "wendgate/render/scenery.hpp"
#include "wendgate/ui/outfit.hpp"

namespace wendgate::ui {

/// Draws what stays in its place: terrain, objects as play has left them, and piles.
class Land {
 public:
  Land(const world::World& world, std::shared_ptr<const render::Scenery> scenery);

  void draw(const game::Game& game, const View& view, Canvas& canvas) const;
  /// Lays treetops and roofs thinly over whoever stands in `area` of the canvas.
  void draw_canopy(const game::Game& game, const View& view, Rect area, Canvas& canvas) const;

  /// What a cell looks like from afar.
  Rgb colour_at(game::Position at) const;
  bool is_water(const game::Game& game, Point cell) const;

 private:
  /// What a ground is made of, or what a colour could be part of.
  enum class Stuff : std::uint8_t { still, water, fire };

  /// A skin's tile, at the size that it was last drawn.
  struct Slab {
    Decal decal;
    bool is_opaque = false;
  };

  static constexpr int canopy_thickness = 76;

  void draw_built_in(const game::Game& game, const View& view, Canvas& canvas) const;
  const render::Tile* tile_at(int map, int layer, Point cell) const;
  render::Tile compose(const game::Game& game, Point cell, std::int64_t now) const;
  void ripple(render::Tile& tile, Stuff stuff, Point cell, std::int64_t now) const;
  render::Tile flickered(const render::Tile& tile, Point cell, std::int64_t now) const;

  // In skinned_land.cpp.
  void draw_skinned(const game::Game& game, const View& view, Canvas& canvas) const;
  void draw_skinned_canopy(int map, Point cell, Rect box, Rect area, Canvas& canvas) const;
  const Slab* slab_at(int map, int layer, Point cell, int side) const;
  void lay_slabs(int map, Point cell, Grid<Rgb>& tile) const;

  std::shared_ptr<const render::Scenery> scenery_;
  std::vector<int> cover_layers_;    ///< By map.
  std::vector<Stuff> grounds_;       ///< By terrain.
  std::array<Stuff, 256> stuffs_{};  ///< By pixel, like the next.
  std::array<Rgb, 256> colours_{};
  std::vector<Rgb> means_;  ///< By tile, like the next.
  mutable std::vector<Slab> slabs_;
};

/// The objects that overlap `cells` of the party's map, in their own order.
std::vector<game::ObjectRef> objects_in(const game::Game& game, Rect cells);

/// As play has left it. Empty if it is gone, or is not drawn as an object.
std::string sprite_of(const game::Game& game, const render::SpriteBook& art, game::ObjectRef ref);

/// Whether it lies there to be carried off.
bool is_pickup(const world::Object& object);

}  // namespace wendgate::ui
