#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wendgate/core/grid.hpp"

namespace wendgate {

/// The cheapest four-way paths from every cell to the nearest of some roots.
class PathTree {
 public:
  static constexpr int most_cost = 63;

  /// `costs` is the price of entering each cell: 0 if it cannot be entered, which the cells on the
  /// grid's edge must be, or up to `most_cost`. Roots must lie inside the edge.
  PathTree(Grid<std::uint8_t> costs, std::span<const Point> roots);

  bool reaches(Point cell) const { return (cells_[cell] & reached) != 0; }

  /// From `cell`, which must be reached, to its root, both included.
  std::vector<Point> path_from(Point cell) const;

 private:
  static constexpr std::uint8_t reached = 0x80;
  static constexpr std::uint8_t root = 0x84;

  /// A cost until the cell is reached; then `reached` and the direction back, or `root`.
  Grid<std::uint8_t> cells_;
};

}  // namespace wendgate
