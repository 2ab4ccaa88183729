#pragma once

#include "dungeon.hpp"

namespace wendgate::worldgen {

/// The cells of a finished floor on which a creature can stand, by their section of the dungeon.
/// Doorways are left out, and so is whatever lies behind the gates of a set piece.
class FloorPlan {
 public:
  FloorPlan(const world::World& world, const content::Pack& pack, const Dungeon& dungeon,
            int floor);

  int map() const { return map_; }
  int area() const { return static_cast<int>(cells_.size()); }
  /// The floor's sections are from `least` to `most`.
  Range sections() const { return sections_; }
  /// Those of its room come first.
  std::span<const Point> cells_of(int section) const;

  /// Whether a cell is in this section, with no object on it. None of a rigged room is.
  bool is_spare(Point cell, int section) const { return marks_.value_or(cell, shut) == section; }
  int section_nearest(Point cell) const;

 private:
  static constexpr std::int16_t shut = -1;
  static constexpr std::int16_t unreached = -2;

  void flood(std::int16_t section, const mapgen::Chamber& chamber);

  int map_;
  Range sections_;
  Grid<std::int16_t> marks_;
  std::vector<Point> cells_;
  std::vector<std::size_t> starts_{0};  ///< Into `cells_`, for each section and then the end.
};

}  // namespace wendgate::worldgen
