#pragma once

#include "wendgate/core/geometry.hpp"

namespace wendgate::mapgen {

/// An area split evenly into columns and rows.
struct EvenPlots {
  Rect area;
  Size count;

  static EvenPlots no_larger_than(Size most, Rect area) {
    return {area, {(area.width - 1) / most.width + 1, (area.height - 1) / most.height + 1}};
  }

  Rect operator[](Point plot) const {
    const Point from = corner(plot);
    const Point to = corner(plot + Point{1, 1});
    return {from.x, from.y, to.x - from.x, to.y - from.y};
  }

  Point corner(Point plot) const {
    return {area.x + plot.x * area.width / count.width,
            area.y + plot.y * area.height / count.height};
  }
};

}  // namespace wendgate::mapgen
