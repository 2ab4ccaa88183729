#pragma once

#include <cstdint>
#include <vector>

#include "wendgate/mapgen/walls.hpp"

namespace wendgate::mapgen {

/// Says whether two cells are a short walk apart, at a cost that does not grow with the map. The
/// map's edge must be wall. The map may change between questions.
class ShortWalks {
 public:
  explicit ShortWalks(const Grid<Tile>& tiles) : tiles_(tiles), seen_(tiles.size()) {}

  bool within(int steps, Point from, Point to);

 private:
  bool search(int steps, Point from, Point to);

  const Grid<Tile>& tiles_;
  Grid<std::uint8_t> seen_;
  std::vector<Point> visited_;
  std::vector<Point> nearer_;
  std::vector<Point> farther_;
};

}  // namespace wendgate::mapgen
