#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "drawn_map.hpp"
#include "wendgate/core/walk_map.hpp"

namespace wendgate {

/// The rules of walking, written for clarity alone, to check the searches against.
struct PlainWalks {
  using Cost = std::optional<std::int64_t>;

  Grid<std::uint8_t> costs;
  Moves moves;

  static PlainWalks at_random(Random& random) {
    // A long map spans many blocks of a ripple, and many bands of a distance map.
    const Size most = random.pick(std::array<Size, 4>{{{20, 20}, {20, 20}, {180, 6}, {6, 180}}});
    PlainWalks walks{random_costs(random, most)};
    walks.moves.diagonals =
        random.percent(30) ? Diagonals::never : static_cast<Diagonals>(random.below(4));
    walks.moves.straight = random.pick(std::array{1, 1, 2, 5, 10, 63, 100});
    walks.moves.diagonal = random.between(walks.moves.straight, 2 * walks.moves.straight);
    return walks;
  }

  bool open(Point cell) const { return costs.value_or(cell, 0) != 0; }

  Cost step(Point from, Point to) const {
    if (!open(from) || !open(to)) return std::nullopt;
    if (squared_length(to - from) == 1) return costs[to] * moves.straight;
    if (squared_length(to - from) != 2) return std::nullopt;
    const int beside = (open({from.x, to.y}) ? 1 : 0) + (open({to.x, from.y}) ? 1 : 0);
    const bool allowed = moves.diagonals == Diagonals::always ||
                         (moves.diagonals == Diagonals::cut_corners && beside >= 1) ||
                         (moves.diagonals == Diagonals::round_corners && beside == 2);
    return allowed ? Cost(costs[to] * moves.diagonal) : std::nullopt;
  }

  /// Nothing if any step breaks the rules.
  Cost walk(Point from, std::span<const Point> steps) const {
    std::int64_t total = 0;
    for (const Point to : steps) {
      const Cost cost = step(from, to);
      if (!cost) return std::nullopt;
      total += *cost;
      from = to;
    }
    return total;
  }

  /// Tries every step until none makes any walk cheaper.
  Grid<Cost> distances_to(std::span<const Point> goals) const {
    Grid<Cost> left(costs.size());
    for (const Point goal : goals) {
      if (open(goal)) left[goal] = 0;
    }
    for (bool improved = true; improved;) {
      improved = false;
      for_each_cell(costs.bounds(), [&](Point from) {
        for (const Point way : around) {
          const Cost cost = step(from, from + way);
          if (!cost || !left[from + way]) continue;
          const std::int64_t total = *cost + *left[from + way];
          if (left[from] && *left[from] <= total) continue;
          left[from] = total;
          improved = true;
        }
      });
    }
    return left;
  }
};

/// A road two cells wide that winds down a map of the greatest width, all of the greatest cost.
inline Grid<std::uint8_t> long_dear_road() {
  Grid<std::uint8_t> costs({16'385, 35}, 255);
  for (int y = 2; y < costs.height(); y += 3) costs.fill({y % 2 == 0 ? 0 : 2, y, 16'383, 1}, 0);
  return costs;
}

}  // namespace wendgate
