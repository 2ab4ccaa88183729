#pragma once

#include <algorithm>
#include <cstdlib>

#include "wendgate/core/geometry.hpp"

namespace wendgate::mapgen {

inline constexpr int room_side = 12;

/// How the grid of rooms lies under the map: turned, since an upright grid shows through any
/// meander. Laid out square, the rooms' cells are called the sketch.
class RoomFrame {
 public:
  static constexpr int unit = 256;
  /// The middle of a zone's room stays this far from the map's edge, which leaves space for its
  /// border quads, their meander and some sea.
  static constexpr int inset = 20;

  /// `east` is where a step east on the map goes on the sketch. Its length is `unit`.
  RoomFrame(Size map, Point east) : map_(map), east_(east) {
    const auto rooms = [&](int along, int across) {
      const int reach =
          (along - 2 * inset) * std::abs(east.x) + (across - 2 * inset) * std::abs(east.y);
      return reach / unit / room_side + 4;
    };
    rooms_ = {rooms(map.width, map.height), rooms(map.height, map.width)};
  }

  Size map() const { return map_; }
  Size rooms() const { return rooms_; }
  Size sketch() const { return {rooms_.width * room_side, rooms_.height * room_side}; }
  Point east() const { return east_; }

  /// Where a cell of the map lies on the sketch, in parts of `unit`.
  Point on_sketch(Point cell) const {
    const Point out = cell - Point{map_.width / 2, map_.height / 2};
    return east_ * out.x + Point{-east_.y, east_.x} * out.y +
           Point{sketch().width, sketch().height} * (unit / 2);
  }

  /// How far the middle of a room lies from the middle of the map, along the map's axes.
  Point from_middle(Point room) const {
    const Point out = (room * 2 + Point{1 - rooms_.width, 1 - rooms_.height}) * (room_side / 2);
    return {(out.x * east_.x + out.y * east_.y) / unit, (out.y * east_.x - out.x * east_.y) / unit};
  }

  /// The most that `from_middle` may be for a zone's room.
  Point reach() const { return {map_.width / 2 - inset, map_.height / 2 - inset}; }

 private:
  Size map_;
  Point east_;
  Size rooms_;
};

}  // namespace wendgate::mapgen
