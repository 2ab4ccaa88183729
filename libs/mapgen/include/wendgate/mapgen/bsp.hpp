#pragma once

#include "wendgate/core/random.hpp"
#include "wendgate/mapgen/rooms.hpp"

namespace wendgate::mapgen {

struct BspOptions {
  Size size{81, 41};
  Range room_width{5, 14};  ///< Within `room_sides`, as is the height.
  Range room_height{4, 10};
  int loops = 30;  ///< The percentage of spare places for a corridor that get one: 0 to 100.
};

/// Cuts the map in two again and again, puts a room in each piece, and joins neighbouring rooms
/// across every cut. No corridor runs through a room or along its side.
RoomMap make_bsp(const BspOptions& options, Random random);

}  // namespace wendgate::mapgen
