#pragma once

#include <array>

#include "wendgate/core/geometry.hpp"

namespace wendgate::mapgen {

/// Lets work that is the same eastward and southward be written once, for east.
struct Axis {
  bool southward = false;

  /// Swaps x and y if the axis runs south. Turning twice changes nothing.
  constexpr Point turned(Point p) const { return southward ? Point{p.y, p.x} : p; }
  constexpr Rect turned(Rect r) const { return southward ? Rect{r.y, r.x, r.height, r.width} : r; }

  constexpr Point along() const { return turned(Point{1, 0}); }
  constexpr Point across() const { return turned(Point{0, 1}); }
};

inline constexpr std::array axes{Axis{false}, Axis{true}};

/// The least block that holds both cells.
constexpr Rect spanning(Point a, Point b) {
  const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
  return {corner.x, corner.y, std::max(a.x, b.x) - corner.x + 1, std::max(a.y, b.y) - corner.y + 1};
}

}  // namespace wendgate::mapgen
