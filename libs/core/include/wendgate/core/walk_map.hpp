#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <optional>
#include <vector>

#include "wendgate/core/grid.hpp"
#include "wendgate/core/ripple.hpp"

namespace wendgate {

/// When a diagonal step may be taken, by the two cells that it passes between.
enum class Diagonals : std::uint8_t {
  never,
  round_corners,  ///< Both must be open, so it joins just the cells that four-way steps join.
  cut_corners,    ///< One must be open.
  always,
};

/// The steps allowed. Each costs its price here times the cost of the cell that it enters.
struct Moves {
  Diagonals diagonals = Diagonals::never;
  int straight = 1;  ///< From 1 to 100.
  int diagonal = 1;  ///< From `straight` to twice that, if diagonals are allowed.
};

inline constexpr Moves four_way{};
inline constexpr Moves eight_way{Diagonals::round_corners, 10, 14};

/// The ground that a PathFinder or a DistanceMap searches. Searching does not change it.
class WalkMap {
 public:
  /// `costs` is the cost of entering each cell, or 0 where it is blocked.
  /// Throws Error if the prices in `moves` are out of range.
  explicit WalkMap(const Grid<std::uint8_t>& costs, Moves moves = four_way);

  /// `cost_of` gives the cost of a value of `cells`, from 0 to 255, or whether it is open.
  template <class T, std::invocable<T> CostOf>
  WalkMap(const Grid<T>& cells, const CostOf& cost_of, Moves moves = four_way)
      : WalkMap(costs_of(cells, cost_of), moves) {}

  Rect bounds() const { return Rect::of({}, size_); }
  Moves moves() const { return moves_; }

  /// 0 if `cell` is blocked or off the map.
  std::uint8_t cost(Point cell) const { return bounds().contains(cell) ? costs_[slot(cell)] : 0; }

  /// Throws Error if `cell` is off the map.
  void set_cost(Point cell, std::uint8_t cost);

 private:
  friend class DistanceMap;
  friend class PathFinder;
  template <class Distance>
  friend class Relaxer;

  /// No step costs more than this many of the cheapest.
  static constexpr int dearest_step = 2 * 255;

  /// A set of steps: bit n stands for `around[n]`.
  using Ways = std::uint8_t;

  template <class T, class CostOf>
  static Grid<std::uint8_t> costs_of(const Grid<T>& cells, const CostOf& cost_of) {
    Grid<std::uint8_t> costs(cells.size());
    std::ranges::transform(cells.cells(), costs.cells().begin(), cost_of);
    return costs;
  }

  // Cells are stored inside a blocked border, so that no search tests for the edge.
  static int slot(Point cell, Size size) { return (cell.y + 1) * (size.width + 2) + cell.x + 1; }
  int slot(Point cell) const { return slot(cell, size_); }

  int price(int way) const { return way % 2 == 0 ? moves_.straight : moves_.diagonal; }
  int least_cost() const;
  bool costs_alike() const;

  /// The way from the slot `from` that starts the cheapest walk, given what is left to pay from
  /// each slot. Straight steps win ties. There is none unless some neighbour has less to pay.
  template <class Distance>
  std::optional<int> way_down(int from, const std::vector<Distance>& left) const {
    std::optional<int> best;
    std::int64_t least = 0;
    for (unsigned ways = exits_[from]; ways != 0; ways &= ways - 1) {
      const int way = std::countr_zero(ways);
      const int next = from + strides_[way];
      if (left[next] >= left[from]) continue;
      const std::int64_t rank =
          (left[next] + std::int64_t{price(way)} * costs_[next]) * 2 + way % 2;
      if (best && rank >= least) continue;
      best = way;
      least = rank;
    }
    return best;
  }

  void find_exits(Rect area);
  void close_dead_ends(std::vector<int> slots);
  int reopen_dead_end(int from);

  Size size_;
  Moves moves_;
  std::array<int, 8> strides_{};
  std::array<int, 256> cells_costing_{};
  std::vector<std::uint8_t> costs_;
  BlockSet open_;
  std::vector<Ways> exits_;

  /// The exits, less those that lead deeper into a dead end, however it branches. A cell in a dead
  /// end is thus left with one: the way out. Where a region has no loop, one cell is left with
  /// none.
  std::vector<Ways> through_;
};

}  // namespace wendgate
