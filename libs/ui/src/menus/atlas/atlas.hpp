#pragma once

#include <memory>

#include "wendgate/render/scenery.hpp"
#include "wendgate/ui/canvas.hpp"
#include "wendgate/ui/outfit.hpp"

namespace wendgate::ui {

/// A window onto one map.
struct Viewpoint {
  int map = 0;
  int zoom = render::tile_size;  ///< Pixels along a cell's side, from 1 to `tile_size`.
  Point corner;                  ///< Of the window, in those pixels. It may lie off the map.
  Size size;

  Point cell_at(Point in_window) const;
  Point middle_of(Point cell) const { return cell * zoom + Point{zoom / 2, zoom / 2} - corner; }

  friend bool operator==(const Viewpoint&, const Viewpoint&) = default;
};

/// Paints a world's terrain, in its own tiles, at any zoom.
class Atlas {
 public:
  explicit Atlas(std::shared_ptr<const render::Scenery> scenery) : scenery_(std::move(scenery)) {}

  /// Off the map, the nearest cell is repeated.
  Grid<Rgb> paint(const Viewpoint& view);
  /// The same for what is `known`, as if inked on parchment. With `is_loose`, the ragged edge of
  /// sight is smoothed, which shows a little more or less than was seen.
  Grid<Rgb> chart(const Viewpoint& view, const Grid<std::uint8_t>& known, bool is_loose);

 private:
  const Decal& shrunk(render::TileId tile, int zoom);
  void paint_cell(const Viewpoint& view, Point cell, Grid<Rgb>& pixels);

  std::shared_ptr<const render::Scenery> scenery_;
  int zoom_ = 0;
  std::vector<Decal> shrunk_;  ///< By tile, at `zoom_`, once needed.
};

}  // namespace wendgate::ui
