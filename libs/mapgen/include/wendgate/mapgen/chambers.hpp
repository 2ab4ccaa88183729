#pragma once

#include <cstdint>
#include <vector>

#include "wendgate/core/grid.hpp"
#include "wendgate/core/random.hpp"

// A floor whose cells match its graph: each chamber is a room with its own stretches of corridor,
// and the only way from one chamber to another is through a door.

namespace wendgate::mapgen {

struct Chamber {
  Rect plot;  ///< Holds all its cells. Plots are a wall apart.
  Rect room;  ///< The box that its room was shaped in, whose middle is always floor.
  bool is_cave = false;
};

struct Door {
  Point at;
  int a = 0;
  int b = 0;
  Direction way = Direction::east;  ///< From chamber `a` to chamber `b`: east or south.
};

enum class FloorCell : std::uint8_t { rock, room, corridor, door };

struct Floor {
  Grid<FloorCell> cells;
  std::vector<Chamber> chambers;
  std::vector<Door> doors;  ///< They join all the chambers, with some to spare.
};

struct ChamberOptions {
  Size size{52, 36};     ///< At least 24 each way.
  int caves = 0;         ///< The percentage of rooms that are natural caves.
  int spare_doors = 65;  ///< The percentage of other neighbouring chambers that get a door too.
};

/// A floor of this size has at least this many chambers.
int fewest_chambers(Size size);

Floor make_chambers(const ChamberOptions& options, Random random);

}  // namespace wendgate::mapgen
