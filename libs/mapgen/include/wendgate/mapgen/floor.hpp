#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wendgate/core/random.hpp"
#include "wendgate/mapgen/walls.hpp"

// A floor whose cells match its graph: the only way from one chamber to another is through a door.

namespace wendgate::mapgen {

enum class FloorCell : std::uint8_t {
  rock,
  room,
  corridor,
  door,
  fixed,  ///< Part of a hand-drawn room, and no part of the graph.
};

struct Chamber {
  Rect plot;  ///< Holds all its cells, on a floor that has plots. They are a wall apart.
  Rect room;  ///< The box that its room was shaped in.
  bool is_cave = false;
  std::vector<Point> cells;  ///< Its room's.
};

struct Door {
  Point at;
  int a = 0;
  int b = 0;
  Direction way = Direction::east;  ///< From chamber `a` to chamber `b`.
};

struct Floor {
  Grid<FloorCell> cells;
  std::vector<Chamber> chambers;
  std::vector<Door> doors;          ///< They join all the chambers, and may be more than enough.
  std::vector<Chamber> side_rooms;  ///< The lesser rooms of chambers that have several.
};

/// Finds the chambers between the doors of `cells`, whose edge must be rock. A door that divides
/// nothing, or shuts in fewer than `least_area` cells, is opened; what is cut off is filled in.
Floor find_chambers(Grid<FloorCell> cells, int least_area);

/// Divides any connected map into chambers, with doors at its narrow places. A map with no `rooms`
/// is taken for a cave.
Floor divide_into_chambers(const Grid<Tile>& tiles, std::span<const Rect> rooms, Random random);

}  // namespace wendgate::mapgen
