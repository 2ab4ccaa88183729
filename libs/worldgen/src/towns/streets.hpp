#pragma once

#include "towns/layout.hpp"

namespace wendgate::worldgen {

/// The streets of a town that is being laid out.
class Streets {
 public:
  /// Marks on `land` the pavement round the square, a way to a pier, and the plan's streets.
  Streets(Grid<Plot>& land, TownLayout& town, std::span<const content::Street> plan, bool mirrored);

  /// Every cell on dry land, once.
  const std::vector<Point>& cells() const { return cells_; }

  /// Keeps the way from a lot's door to the square, and a broad street all along its front.
  void keep(const Lot& lot);

  /// Adds a lane through these cells, of which the first is a street's.
  void add_lane(std::span<const Point> cells);

  /// Gives the town what is kept.
  void finish();

 private:
  /// A street is a run of these, each one cell on from the last.
  struct Step {
    Rect area;
    int before = -1;  ///< The step that leads to it, which may be another street's.
    Paving::Kind kind = Paving::Kind::street;
    bool is_east_west = false;
    bool is_kept = false;
  };

  bool is_dry(Rect area) const;
  bool can_bridge(Rect from, Point way) const;
  int add_step(Step step);
  void add_street(const content::Street& street, bool mirrored);
  void add_harbour();
  bool add_pier(Rect foot, Point way, int length);
  void keep_from(int step);
  void close_loops();

  Grid<Plot>* land_;
  TownLayout* town_;
  Grid<std::int16_t> first_steps_;  ///< The step that first paved each cell, or -1.
  std::vector<Step> steps_;
  std::vector<Point> cells_;
};

/// The least block that holds both.
inline Rect enclosing(Rect a, Rect b) {
  const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
  return Rect::of(corner, {std::max(a.right(), b.right()) - corner.x,
                           std::max(a.bottom(), b.bottom()) - corner.y});
}

inline Rect shifted(Rect area, Point by) {
  return Rect::of(area.corner() + by, {area.width, area.height});
}

}  // namespace wendgate::worldgen
