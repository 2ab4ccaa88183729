#include "menus/atlas/atlas.hpp"

#include <algorithm>

#include "wendgate/core/random.hpp"

namespace wendgate::ui {
namespace {

constexpr Rgb paper = 0xd9c296;
constexpr Rgb stain = 0xa9824f;
constexpr Rgb sepia = 0x3b2420;

int floored(int number, int divisor) { return (number - (number < 0 ? divisor - 1 : 0)) / divisor; }

Rect cells_in(const Viewpoint& view) {
  const Point first = view.cell_at({});
  const Point span = view.cell_at({view.size.width, view.size.height}) - first;
  return {first.x, first.y, span.x + 1, span.y + 1};
}

/// A value between those at the corners of a lattice whose points are `spacing` apart.
template <class Corner>
int between_corners(Point at, int spacing, const Corner& corner) {
  const Point first{floored(at.x, spacing), floored(at.y, spacing)};
  const Point part = at - first * spacing;
  const auto along = [&](int row) {
    return corner(first + Point{0, row}) * (spacing - part.x) +
           corner(first + Point{1, row}) * part.x;
  };
  return (along(0) * (spacing - part.y) + along(1) * part.y) / (spacing * spacing);
}

/// From 0 to 63.
int grain_at(Point at) {
  return static_cast<int>(scramble(at.x * 7919LL + at.y * 15485863LL) % 64);
}

Rgb parchment_at(const Viewpoint& view, Point at) {
  constexpr int ruling = 48;
  const Point on_map = at + view.corner;
  const int from_rim = std::min({at.x, at.y, view.size.width - at.x, view.size.height - at.y});
  const bool is_ruled =
      (on_map.x % ruling == 0 || on_map.y % ruling == 0) && (on_map.x + on_map.y) % 2 == 0;
  const int wear = between_corners(on_map, 37, grain_at) + grain_at(on_map) / 4 +
                   std::max(0, 14 - from_rim) * 7 + (is_ruled ? 64 : 0);
  return blend(paper, stain, wear / 16 * 16);
}

/// How much of each of these cells is known, out of `full`.
Grid<int> familiarity(const Grid<std::uint8_t>& known, Rect cells, bool is_loose) {
  Grid<int> shares({cells.width, cells.height});
  for_each_cell(cells.clipped(known.bounds()), [&](Point cell) {
    int share = known[cell] == 0 ? 0 : full;
    if (is_loose) {
      share /= 4;
      for (const Point side : around) share += known.value_or(cell + side, 0) == 0 ? 0 : full / 8;
    }
    shares[cell - cells.corner()] = std::min(share, full);
  });
  return shares;
}

}  // namespace

Point Viewpoint::cell_at(Point in_window) const {
  return {floored(corner.x + in_window.x, zoom), floored(corner.y + in_window.y, zoom)};
}

const Decal& Atlas::shrunk(render::TileId tile, int zoom) {
  if (std::exchange(zoom_, zoom) != zoom) shrunk_.assign(scenery_->tileset.count(), {});
  Decal& decal = shrunk_[tile - 1];
  if (decal.width() == 0) decal = decal_of(scenery_->tileset.image_of(tile - 1), {zoom, zoom});
  return decal;
}

void Atlas::paint_cell(const Viewpoint& view, Point cell, Grid<Rgb>& pixels) {
  const Rect box = Rect::of(cell * view.zoom - view.corner, {view.zoom, view.zoom});
  for (const render::Layer& layer : scenery_->scenes[view.map].layers) {
    const render::TileId tile = layer.tiles[{std::clamp(cell.x, 0, layer.tiles.width() - 1),
                                             std::clamp(cell.y, 0, layer.tiles.height() - 1)}];
    if (tile == 0) continue;
    const Decal& decal = shrunk(tile, view.zoom);
    for_each_cell(box.clipped(pixels.bounds()), [&](Point at) {
      const std::uint32_t pixel = decal[at - box.corner()];
      pixels[at] = blend(pixels[at], pixel, opacity_of(pixel));
    });
  }
}

Grid<Rgb> Atlas::paint(const Viewpoint& view) {
  Grid<Rgb> pixels(view.size, ink::night);
  for_each_cell(cells_in(view), [&](Point cell) { paint_cell(view, cell, pixels); });
  return pixels;
}

Grid<Rgb> Atlas::chart(const Viewpoint& view, const Grid<std::uint8_t>& known, bool is_loose) {
  const Rect cells = cells_in(view).grown(2);
  const Grid<int> shares = familiarity(known, cells, is_loose);
  const auto share_of = [&](Point cell) { return shares[cell - cells.corner()]; };
  Grid<std::uint8_t> is_inked(view.size);
  for_each_cell(is_inked.bounds(), [&](Point at) {
    // In half pixels, from the middle of one cell to the next.
    const Point place = (at + view.corner) * 2 + Point{1 - view.zoom, 1 - view.zoom};
    is_inked[at] = between_corners(place, 2 * view.zoom, share_of) >= full / 2 ? 1 : 0;
  });
  Grid<Rgb> pixels = paint(view);
  for_each_cell(pixels.bounds(), [&](Point at) {
    if (is_inked[at] != 0) return;
    const auto meets = [&](Point way) { return is_inked.value_or(at + way, 0) != 0; };
    const int shade = meets({-2, -2}) || meets({-1, -1}) ? 70 : 0;
    pixels[at] =
        blend(parchment_at(view, at), sepia, std::ranges::any_of(sides, meets) ? 230 : shade);
  });
  return pixels;
}

}  // namespace wendgate::ui
