#include "walls/loops.hpp"

#include <optional>

#include "walls/axis.hpp"
#include "walls/short_walks.hpp"
#include "wendgate/mapgen/limits.hpp"

namespace wendgate::mapgen {
namespace {

/// The walkable cell that a gap dug from `from` would reach, with wall on both its sides all the
/// way.
std::optional<Point> beyond_wall(const Grid<Tile>& tiles, Point from, Axis axis, int thickness) {
  const auto is_solid = [&](Point cell) {
    return tiles[cell] == Tile::wall && tiles[cell - axis.across()] == Tile::wall &&
           tiles[cell + axis.across()] == Tile::wall;
  };
  Point cell = from + axis.along();
  for (int dug = 0; dug < thickness && is_solid(cell); ++dug) {
    cell = cell + axis.along();
    if (!tiles.contains(cell)) break;
    if (is_walkable(tiles[cell])) return cell;
  }
  return std::nullopt;
}

}  // namespace

void require_loop_options(const LoopOptions& options) {
  require_between("loops", options.loops, {0, 100});
  require_between("detour", options.detour, {0, most_detour});
  require_between("thickness", options.thickness, {1, 16});
}

int knock_down_walls_at_pitch(Grid<Tile>& tiles, const LoopOptions& options, int pitch,
                              Random random) {
  if (options.loops == 0) return 0;
  ShortWalks walks(tiles);
  int opened = 0;
  const auto try_from = [&](Point from, Axis axis) {
    const std::optional<Point> to = beyond_wall(tiles, from, axis, options.thickness);
    if (!to || !random.percent(options.loops) || walks.within(options.detour, from, *to)) return;
    tiles.fill(spanning(from + axis.along(), *to - axis.along()), Tile::floor);
    ++opened;
  };
  for (int y = 1; y < tiles.height() - 1; y += pitch) {
    for (int x = 1; x < tiles.width() - 1; x += pitch) {
      if (!is_walkable(tiles[{x, y}])) continue;
      for (const Axis axis : axes) try_from({x, y}, axis);
    }
  }
  return opened;
}

int knock_down_walls(Grid<Tile>& tiles, const LoopOptions& options, Random random) {
  require_walled_map(tiles);
  require_loop_options(options);
  return knock_down_walls_at_pitch(tiles, options, 1, random);
}

}  // namespace wendgate::mapgen
