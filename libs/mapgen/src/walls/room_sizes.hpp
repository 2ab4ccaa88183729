#pragma once

#include "wendgate/mapgen/limits.hpp"
#include "wendgate/mapgen/rooms.hpp"

namespace wendgate::mapgen {

/// The sizes of room that were asked for, checked, and cut down to what the map can hold.
struct RoomSizes {
  RoomSizes(Size map, Range asked_width, Range asked_height) {
    require_map_size(map);
    require_between("room_width", asked_width, room_sides);
    require_between("room_height", asked_height, room_sides);
    width = at_most(asked_width, map.width - 2);
    height = at_most(asked_height, map.height - 2);
  }

  static Range at_most(Range range, int most) {
    return {std::min(range.least, most), std::min(range.most, most)};
  }

  Range width;
  Range height;
};

}  // namespace wendgate::mapgen
