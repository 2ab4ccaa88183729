#pragma once

#include "wendgate/core/grid.hpp"

namespace wendgate {

/// One of the eight ways to lay a picture down: mirrored east to west or not, then turned.
struct Orientation {
  int turns = 0;  ///< Quarter turns, clockwise.
  bool mirrored = false;

  Size of(Size size) const { return turns % 2 == 0 ? size : Size{size.height, size.width}; }

  /// Where a cell of a picture of this `size` goes.
  Point of(Point cell, Size size) const {
    if (mirrored) cell.x = size.width - 1 - cell.x;
    for (int turn = 0; turn < turns; ++turn) {
      cell = {size.height - 1 - cell.y, cell.x};
      size = {size.height, size.width};
    }
    return cell;
  }

  Direction of(Direction way) const {
    if (mirrored && offset(way).x != 0) way = opposite(way);
    return directions[(static_cast<int>(way) + turns) % 4];
  }

  template <class T>
  Grid<T> of(const Grid<T>& picture) const {
    Grid<T> result(of(picture.size()));
    for_each_cell(picture.bounds(),
                  [&](Point cell) { result[of(cell, picture.size())] = picture[cell]; });
    return result;
  }
};

}  // namespace wendgate
