#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "wendgate/core/geometry.hpp"

namespace wendgate {

/// A rectangle of values, stored row by row.
template <class T>
class Grid {
 public:
  Grid() = default;
  explicit Grid(Size size, T value = T{})
      : size_(size), cells_(static_cast<std::size_t>(size.area()), value) {}

  /// Takes over cells that are already in reading order.
  static Grid of(Size size, std::vector<T> cells) {
    assert(std::ssize(cells) == size.area());
    Grid grid;
    grid.size_ = size;
    grid.cells_ = std::move(cells);
    return grid;
  }

  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  Rect bounds() const { return Rect::of({}, size_); }
  bool contains(Point p) const { return bounds().contains(p); }

  int index_of(Point p) const {
    assert(contains(p));
    return p.y * size_.width + p.x;
  }
  Point point_at(int index) const { return {index % size_.width, index / size_.width}; }

  T& operator[](Point p) { return cells_[index_of(p)]; }
  const T& operator[](Point p) const { return cells_[index_of(p)]; }
  T value_or(Point p, T outside) const { return contains(p) ? (*this)[p] : outside; }

  std::span<T> cells() { return cells_; }
  std::span<const T> cells() const { return cells_; }
  std::span<T> row(int y) { return cells().subspan(index_of({0, y}), size_.width); }
  std::span<const T> row(int y) const { return cells().subspan(index_of({0, y}), size_.width); }

  /// Sets the part of `area` that lies on the grid.
  void fill(Rect area, T value) {
    area = area.clipped(bounds());
    if (area.empty()) return;
    for (int y = area.y; y < area.bottom(); ++y) {
      std::fill_n(&(*this)[{area.x, y}], area.width, value);
    }
  }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  Size size_;
  std::vector<T> cells_;
};

}  // namespace wendgate
