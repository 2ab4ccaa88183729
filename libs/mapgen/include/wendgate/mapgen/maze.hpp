#pragma once

#include "wendgate/core/random.hpp"
#include "wendgate/mapgen/walls.hpp"

// Mazes with passages one cell wide, which reach all four sides. Without loops a maze is perfect:
// there is just one way between any two cells. An even width or height thickens one line of walls.

namespace wendgate::mapgen {

struct MazeOptions {
  Size size{81, 41};
  int loops = 0;    ///< The percentage of walls that are tried for knocking down: 0 to 100.
  int detour = 20;  ///< A wall stays if its sides are within this many steps: 0 to 100.

  /// For the wall-building maze: a wall turns after this many cells, from 2 to 16,385. Long walls
  /// hem in more long walls, so with no turns a large maze is mostly stripes.
  int straight = 80;
};

/// Digs through solid rock, depth first: long winding passages with few forks.
Grid<Tile> make_carved_maze(const MazeOptions& options, Random random);

/// Builds straight walls on open floor, each until it meets another: long halls, many short forks.
Grid<Tile> make_wall_maze(const MazeOptions& options, Random random);

}  // namespace wendgate::mapgen
