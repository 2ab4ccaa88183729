#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "wendgate/core/grid.hpp"

namespace wendgate::game {

/// The first cell that `is_end` accepts, nearest first, of those within `steps` over open cells.
template <class IsOpen, class IsEnd>
std::optional<Point> spread(Point start, int steps, const IsOpen& is_open, const IsEnd& is_end) {
  const Point corner = start - Point{steps, steps};
  Grid<std::uint8_t> distance({2 * steps + 1, 2 * steps + 1});
  std::vector<Point> queue{start};
  distance[start - corner] = 1;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Point cell = queue[next];
    if (is_end(cell)) return cell;
    if (distance[cell - corner] > steps) continue;
    for (const Point side : sides) {
      if (distance[cell + side - corner] != 0 || !is_open(cell + side)) continue;
      distance[cell + side - corner] = distance[cell - corner] + 1;
      queue.push_back(cell + side);
    }
  }
  return std::nullopt;
}

}  // namespace wendgate::game
