#pragma once

#include <string_view>
#include <vector>

#include "wendgate/formats/bare_map.hpp"
#include "wendgate/mapgen/rooms.hpp"

namespace wendgate::maps {

/// The art that a map of walls is drawn in, by its names in the base pack.
struct WallLook {
  std::string_view wall;
  std::string_view floor;
  std::vector<std::string_view> room_floors;  ///< Rooms take them in turn.
  std::string_view hanging;                   ///< Now and then, on a wall's face.
  std::string_view litter;                    ///< Now and then, on the floor.
};

formats::BareMap wall_map(mapgen::RoomMap cells, const WallLook& look, bool has_lakes);

}  // namespace wendgate::maps
