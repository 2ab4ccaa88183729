#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/map.hpp"
#include "wendgate/mapgen/rivers.hpp"
#include "wendgate/mapgen/rooms.hpp"
#include "wendgate/render/chart.hpp"

// Nothing in this folder calls `render` or `formats`, so that `wendgate::maps` links neither.
// Pictures and files are made in ../map_files.cpp.

namespace wendgate::maps {

/// The art that a map of walls is drawn in, by its names in the base pack.
struct WallLook {
  std::string_view wall;
  std::string_view floor;
  std::vector<std::string_view> room_floors;  ///< Rooms take them in turn.
  std::string_view hanging;                   ///< Now and then, on a wall's face.
  std::string_view litter;                    ///< Now and then, on the floor.
};

struct Landscape {
  mapgen::Heights heights;
  int sea_level = 0;
  Grid<mapgen::Water> waters;  ///< Empty without rivers.
};

/// The order of a landscape's keys. The bands of land follow.
enum Band : std::uint8_t { deep_sea, shallow_sea, river, lake, lowest_land };

/// A finished map. One of zones has neither `walls` nor `land`.
struct Cells {
  render::Chart chart;
  std::shared_ptr<const mapgen::RoomMap> walls;
  WallLook look;
  std::shared_ptr<const Landscape> land;
};

Cells wall_map(mapgen::RoomMap cells, const WallLook& look, bool has_lakes);
Cells height_map(Landscape landscape);

}  // namespace wendgate::maps

namespace wendgate {

struct BareMap::Parts {
  std::string_view kind;
  std::string seed;
  maps::Cells map;
};

}  // namespace wendgate
