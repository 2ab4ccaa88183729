#pragma once

#include <cmath>

#include "wendgate/core/random.hpp"
#include "wendgate/ui/canvas.hpp"

namespace wendgate::ui {

using render::tile_size;

/// A place on the map, in pixels.
struct Spot {
  float x = 0;
  float y = 0;

  /// The top-left corner of a cell.
  static Spot of(Point cell) {
    return {static_cast<float>(cell.x * tile_size), static_cast<float>(cell.y * tile_size)};
  }
  static Spot middle_of(Point cell) { return of(cell) + Spot{tile_size / 2.F, tile_size / 2.F}; }

  float length() const { return std::hypot(x, y); }
  Point rounded() const {
    return {static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y))};
  }

  friend bool operator==(Spot, Spot) = default;
  friend Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
  friend Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
  friend Spot operator*(Spot a, float times) { return {a.x * times, a.y * times}; }
};

/// The cell that holds a pixel of the map.
inline Point cell_of(Point pixel) {
  static_assert(tile_size == 1 << 4);
  return {pixel.x >> 4, pixel.y >> 4};
}

/// The part of the map that the canvas shows, at one moment.
struct View {
  Rect pixels;
  std::int64_t now = 0;  ///< In milliseconds.

  Point place(Spot spot) const { return spot.rounded() - pixels.corner(); }
  Point place(Point cell) const { return cell * tile_size - pixels.corner(); }
  Rect box(Point cell) const { return Rect::of(place(cell), {tile_size, tile_size}); }
  Point cell_under(Point on_canvas) const { return cell_of(on_canvas + pixels.corner()); }
  Rect cells() const {
    const Point first = cell_of(pixels.corner());
    const Point span = cell_of({pixels.right() - 1, pixels.bottom() - 1}) - first;
    return {first.x, first.y, span.x + 1, span.y + 1};
  }
};

/// From -1 to 1 and back, once in each `period`.
inline float wave(std::int64_t time, int period) {
  return std::sin(6.2831853F * static_cast<float>(time % period) / static_cast<float>(period));
}

/// A number below `limit` that looks random, and is always the same for one place and `salt`.
inline int whim(Point place, std::int64_t salt, int limit) {
  const auto bits = static_cast<std::uint64_t>(place.x + 4099 * (place.y + 4099 * salt));
  return static_cast<int>(scramble(bits) % static_cast<std::uint64_t>(limit));
}

}  // namespace wendgate::ui
