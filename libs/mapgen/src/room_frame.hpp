#pragma once

#include <algorithm>
#include <cstdlib>

#include "wendgate/core/geometry.hpp"

namespace wendgate::mapgen {

inline constexpr int room_side = 12;

/// How the grid of rooms lies under a plan of the map: turned, since an upright grid shows through
/// any meander. Laid out square, the rooms' cells are called the sketch.
class RoomFrame {
 public:
  static constexpr int unit = 256;
  /// The middle of a zone's room stays this far from the plan's edge, which leaves space for its
  /// border quads, their meander and some sea.
  static constexpr int inset = 20;

  /// `east` is where a step east on the plan goes on the sketch. Its length is `unit`.
  RoomFrame(Size plan, Point east) : plan_(plan), east_(east) {
    const auto rooms = [&](int along, int across) {
      const int reach =
          (along - 2 * inset) * std::abs(east.x) + (across - 2 * inset) * std::abs(east.y);
      return reach / unit / room_side + 4;
    };
    rooms_ = {rooms(plan.width, plan.height), rooms(plan.height, plan.width)};
  }

  Size plan() const { return plan_; }
  Size rooms() const { return rooms_; }

  /// A cell of a map that the plan is stretched over lies on the sketch at the sum of its column's
  /// place and its row's, in parts of `unit`.
  Point column_place(int x, int width) const { return stretched(east_, x, width, plan_.width); }
  Point row_place(int y, int height) const {
    return stretched({-east_.y, east_.x}, y, height, plan_.height) +
           Point{rooms_.width, rooms_.height} * (room_side * unit / 2);
  }

  /// How far the middle of a room lies from the middle of the plan, along the plan's axes.
  Point from_middle(Point room) const {
    const Point out = (room * 2 + Point{1 - rooms_.width, 1 - rooms_.height}) * (room_side / 2);
    return {(out.x * east_.x + out.y * east_.y) / unit, (out.y * east_.x - out.x * east_.y) / unit};
  }

  /// The most that `from_middle` may be for a zone's room.
  Point reach() const { return {plan_.width / 2 - inset, plan_.height / 2 - inset}; }

 private:
  static Point stretched(Point axis, int at, int length, int plan_length) {
    const std::int64_t out = std::int64_t{2 * at + 1 - length} * plan_length;
    const int halves = 2 * std::max(length, 1);
    return {static_cast<int>(out * axis.x / halves), static_cast<int>(out * axis.y / halves)};
  }

  Size plan_;
  Point east_;
  Size rooms_;
};

}  // namespace wendgate::mapgen
