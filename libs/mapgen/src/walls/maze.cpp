#include "wendgate/mapgen/maze.hpp"

#include "walls/loops.hpp"
#include "walls/maze_lattice.hpp"
#include "wendgate/core/large.hpp"
#include "wendgate/mapgen/limits.hpp"

namespace wendgate::mapgen {
namespace {

LoopOptions loops_of(const MazeOptions& options) { return {options.loops, options.detour}; }

/// How many passages a maze has each way.
Size checked_passages(const MazeOptions& options) {
  require_map_size(options.size);
  require_loop_options(loops_of(options));
  require_between("straight", options.straight, {2, most_map_side});
  return {(options.size.width - 1) / 2, (options.size.height - 1) / 2};
}

/// Draws the inner nodes and their links in `Ink`. `corner` is the cell north-west of the first.
template <Tile Ink, Tile Paper>
Grid<Tile> draw(const MazeLattice& lattice, Size size, Point corner) {
  Grid<Tile> tiles = large_grid(size, Tile::wall);
  const std::ptrdiff_t last = lattice.width() - 2;
  const auto link = [](MazeLink a, MazeLink to_b, MazeLink b, MazeLink to_a) {
    return a == to_b || b == to_a ? Ink : Paper;
  };
  for (int y = 0; y < lattice.height() - 1; ++y) {
    const MazeLink* above = lattice.row(y).data();
    const MazeLink* below = lattice.row(y + 1).data();
    Tile* out = &tiles[corner + Point{0, 2 * y}];
    for (std::ptrdiff_t x = 0; x < last; ++x) {
      out[2 * x + 1] = link(above[x + 1], MazeLink::south, below[x + 1], MazeLink::north);
      out[2 * x] = Paper;
    }
    out[2 * last] = Paper;
    if (y == lattice.height() - 2) break;

    out += size.width;
    for (std::ptrdiff_t x = 0; x < last; ++x) {
      out[2 * x] = link(below[x], MazeLink::east, below[x + 1], MazeLink::west);
      out[2 * x + 1] = Ink;
    }
    out[2 * last] = link(below[last], MazeLink::east, below[last + 1], MazeLink::west);
  }
  return tiles;
}

/// An even side has a spare line at its end. Doubling an inner line of walls uses it up, and only
/// lengthens the passages that cross that line.
void stretch_to_fit(Grid<Tile>& tiles, Random random) {
  const auto inner_wall = [&](int side) { return 2 * random.between(1, side / 2 - 2); };
  const auto repeat = [](std::span<Tile> cells, int from, int count) {
    std::copy_backward(cells.begin() + from, cells.end() - count, cells.end());
  };
  const auto [width, height] = tiles.size();
  if (width % 2 == 0) {
    const int column = inner_wall(width);
    for (int y = 0; y < height; ++y) repeat(tiles.row(y), column, 1);
  }
  if (height % 2 == 0) repeat(tiles.cells(), inner_wall(height) * width, width);
}

Grid<Tile> finish(Grid<Tile> tiles, const MazeOptions& options, Random random) {
  knock_down_walls_at_pitch(tiles, loops_of(options), 2, random.stream("loops"));
  stretch_to_fit(tiles, random.stream("stretch"));
  return tiles;
}

}  // namespace

Grid<Tile> make_carved_maze(const MazeOptions& options, Random random) {
  const MazeLattice passages = carve_passages(checked_passages(options), random);
  return finish(draw<Tile::floor, Tile::wall>(passages, options.size, {0, 0}), options, random);
}

Grid<Tile> make_wall_maze(const MazeOptions& options, Random random) {
  const Size passages = checked_passages(options);
  const MazeLattice posts =
      build_walls({passages.width - 1, passages.height - 1}, options.straight / 2, random);
  return finish(draw<Tile::wall, Tile::floor>(posts, options.size, {1, 1}), options, random);
}

}  // namespace wendgate::mapgen
