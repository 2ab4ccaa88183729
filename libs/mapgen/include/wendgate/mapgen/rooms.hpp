#pragma once

#include <vector>

#include "wendgate/core/random.hpp"
#include "wendgate/mapgen/walls.hpp"

namespace wendgate::mapgen {

/// The floor cells that a room may measure each way. A map that is too small gets smaller rooms.
inline constexpr Range room_sides{1, 256};

struct RoomMap {
  Grid<Tile> tiles;
  std::vector<Rect> rooms;  ///< All floor. There is at least one, and no two touch.
};

struct RoomOptions {
  Size size{81, 41};
  int rooms = 0;            ///< Stop at this many. 0 asks for as many as the tries find.
  Range room_width{4, 12};  ///< Within `room_sides`, as is the height.
  Range room_height{3, 8};
  Range paths{1, 4};  ///< How many sides of a new room get a path, if floor lies that way: 1 to 4.
  int tries = 30;     ///< Give up after this many failures in a row: 1 to 1,000.
  int reach = 10;  ///< The longest path but a room's first, which may be any length: 0 to 16,385.

  /// While under this percentage is floor, there are ten times the tries, so that an early run of
  /// bad luck does not leave the map bare: 0 to 100.
  int floor = 25;
};

/// Scatters rooms that touch no floor, each with straight paths to floor that is there already.
/// A map over twelve rooms across is dug in districts of that size, each with its own tries.
RoomMap make_rooms(const RoomOptions& options, Random random);

}  // namespace wendgate::mapgen
