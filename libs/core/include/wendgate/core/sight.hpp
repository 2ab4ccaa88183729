#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "wendgate/core/bit_grid.hpp"
#include "wendgate/core/grid.hpp"

namespace wendgate {

/// A radius that leaves sight to be ended by walls and the map's edge alone.
inline constexpr int any_distance = std::numeric_limits<int>::max();

/// Which cells of a map can be seen through. Sight is symmetric: of two clear cells, each sees the
/// other or neither does. A radius takes in the cells less than `radius` + ½ away.
class SightMap {
 public:
  /// Every cell starts clear.
  explicit SightMap(Size size);

  /// `is_clear` says whether a value of `cells` can be seen through.
  template <class T, class IsClear>
  SightMap(const Grid<T>& cells, const IsClear& is_clear) : SightMap(cells.size()) {
    for_each_cell(bounds(), [&](Point cell) { set_clear(cell, is_clear(cells[cell])); });
  }

  /// Cells that hold 0 block sight.
  explicit SightMap(const Grid<std::uint8_t>& clear);

  Rect bounds() const { return Rect::of({}, rows_.size()); }
  bool is_clear(Point cell) const { return bounds().contains(cell) && !rows_[cell]; }

  /// Throws Error if `cell` is off the map.
  void set_clear(Point cell, bool clear);

  /// Whether the FieldOfView from `eye` would hold `target`. It costs by the distance between them.
  bool sees(Point eye, Point target, int radius = any_distance) const;

 private:
  friend class FieldOfView;

  /// The walls, laid out so that a line across the way `facing` is a row.
  const BitGrid& walls(Direction facing) const { return offset(facing).x == 0 ? rows_ : columns_; }

  BitGrid rows_;
  BitGrid columns_;
};

/// The cells in sight of one cell, walls included. Keep one and `look` again, and it stops
/// allocating. It does not refer to the map afterwards.
class FieldOfView {
 public:
  FieldOfView() = default;
  FieldOfView(const SightMap& map, Point eye, int radius = any_distance) { look(map, eye, radius); }

  /// It costs by what is in sight. An eye off the map, or a negative radius, sees nothing.
  void look(const SightMap& map, Point eye, int radius = any_distance);

  bool sees(Point cell) const;

  /// Visits each cell in sight once.
  template <class Visit>
  void for_each(const Visit& visit) const {
    if (bounds_.empty()) return;
    visit(eye_);
    for (const Direction facing : directions) {
      for (const Run& run : quarter(facing).runs) {
        const Columns own = unshared(facing, run);
        for (int column = own.first; column <= own.last; ++column) {
          visit(eye_ + offset_at(facing, run.depth, column));
        }
      }
    }
  }

 private:
  friend class SightMap;
  class Caster;

  /// Both ends are included. Column 0 is straight ahead.
  struct Columns {
    int first = 0;
    int last = 0;
  };

  /// The light between two slopes, from the row at `depth` on.
  struct Beam {
    std::int64_t low = 0;
    std::int64_t high = 0;
    int depth = 1;
  };

  /// Cells that are seen side by side, in the row at `depth` from the eye.
  struct Run {
    Columns columns;
    int depth = 0;
    int next = 0;  ///< The run of that row that was found before this one.
  };

  /// What is seen between two diagonals.
  struct Quarter {
    std::vector<Run> runs;
    std::vector<int> rows;  ///< By depth, the last run that was found in that row.

    bool sees(int depth, int column) const;
  };

  const Quarter& quarter(Direction facing) const { return quarters_[static_cast<int>(facing)]; }

  static constexpr Point offset_at(Direction facing, int depth, int column) {
    const Point ahead = offset(facing);
    return ahead * depth + (ahead.x == 0 ? Point{column, 0} : Point{0, column});
  }

  /// `run`, without the cells on a diagonal that the north or south quarter holds as well.
  Columns unshared(Direction facing, const Run& run) const;

  Rect bounds_;  ///< The map's, or empty when nothing is seen.
  Point eye_;
  std::array<Quarter, 4> quarters_;
  std::vector<Beam> forks_;
};

}  // namespace wendgate
