#include "wendgate/core/path_tree.hpp"

#include <array>
#include <utility>

namespace wendgate {

// Dijkstra's search over a ring of buckets. A cell costs the same from every side, so the first
// neighbour to reach it is the cheapest, and no cell is queued twice.
PathTree::PathTree(Grid<std::uint8_t> costs, std::span<const Point> roots)
    : cells_(std::move(costs)) {
  constexpr unsigned ring = most_cost + 1;
  const std::span<std::uint8_t> cells = cells_.cells();
  const std::array<int, 4> strides{-cells_.width(), 1, cells_.width(), -1};
  std::array<std::vector<int>, ring> buckets;
  for (const Point cell : roots) {
    cells_[cell] = root;
    buckets[0].push_back(cells_.index_of(cell));
  }

  for (unsigned distance = 0, idle = 0; idle < ring; ++distance) {
    std::vector<int>& bucket = buckets[distance % ring];
    idle = bucket.empty() ? idle + 1 : 0;
    for (const int cell : bucket) {
      for (int way = 0; way < 4; ++way) {
        const int next = cell + strides[way];
        const unsigned cost = cells[next];
        if (cost == 0 || cost > most_cost) continue;
        cells[next] = reached | static_cast<std::uint8_t>(opposite(directions[way]));
        buckets[(distance + cost) % ring].push_back(next);
      }
    }
    bucket.clear();
  }
}

std::vector<Point> PathTree::path_from(Point cell) const {
  assert(reaches(cell));
  std::vector<Point> path{cell};
  while (cells_[cell] != root) {
    cell = cell + sides[cells_[cell] & ~reached];
    path.push_back(cell);
  }
  return path;
}

}  // namespace wendgate
