#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace wendgate {

/// A cell or an offset. x grows east and y grows south.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, int times) { return {a.x * times, a.y * times}; }
};

constexpr int squared_length(Point p) { return p.x * p.x + p.y * p.y; }
inline int steps_between(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

enum class Direction : std::uint8_t { north, east, south, west };

inline constexpr std::array directions{Direction::north, Direction::east, Direction::south,
                                       Direction::west};

/// The four steps, in the order of Direction.
inline constexpr std::array<Point, 4> sides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// The eight neighbours, clockwise from north. Even entries are the sides.
inline constexpr std::array<Point, 8> around{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Point offset(Direction way) { return sides[static_cast<int>(way)]; }
constexpr Direction opposite(Direction way) { return directions[(static_cast<int>(way) + 2) % 4]; }

constexpr std::string_view name_of(Direction way) {
  constexpr std::array<std::string_view, 4> names{"north", "east", "south", "west"};
  return names[static_cast<int>(way)];
}

struct Size {
  int width = 0;
  int height = 0;

  constexpr int area() const { return width * height; }
  friend constexpr bool operator==(Size, Size) = default;
};

/// A block of cells. `right()` and `bottom()` lie just outside it.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  static constexpr Rect of(Point cell) { return {cell.x, cell.y, 1, 1}; }
  static constexpr Rect of(Point corner, Size size) {
    return {corner.x, corner.y, size.width, size.height};
  }

  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
  constexpr int area() const { return width * height; }
  constexpr bool empty() const { return width <= 0 || height <= 0; }
  constexpr Point corner() const { return {x, y}; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }

  constexpr bool contains(Point p) const {
    return p.x >= x && p.y >= y && p.x < right() && p.y < bottom();
  }
  constexpr bool contains(Rect r) const {
    return r.x >= x && r.y >= y && r.right() <= right() && r.bottom() <= bottom();
  }
  constexpr Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
  constexpr Rect clipped(Rect to) const {
    const int left = std::max(x, to.x);
    const int top = std::max(y, to.y);
    return {left, top, std::min(right(), to.right()) - left, std::min(bottom(), to.bottom()) - top};
  }
  constexpr bool overlaps(Rect other) const { return !clipped(other).empty(); }

  friend constexpr bool operator==(Rect, Rect) = default;
};

/// Visits the cells of `area` in reading order.
template <class Visit>
constexpr void for_each_cell(Rect area, const Visit& visit) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) visit(Point{x, y});
  }
}

template <class Test>
constexpr bool all_cells(Rect area, const Test& test) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (!test(Point{x, y})) return false;
    }
  }
  return true;
}

}  // namespace wendgate
