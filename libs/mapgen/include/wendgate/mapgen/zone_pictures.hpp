#pragma once

#include <array>
#include <string_view>

#include "wendgate/mapgen/zones.hpp"

namespace wendgate::mapgen {

/// The steps of the border-quad method, in order.
enum class ZoneStep : std::uint8_t {
  rooms,     ///< Zones on the grid of rooms, each ringed by border rooms.
  quads,     ///< Border rooms split in four. Each quad takes the zone that it touches.
  gaps,      ///< Empty quads inland become lakes or more zone.
  wobble,    ///< The lines between quads shift into L and Z shapes.
  waters,    ///< Corners are rounded, holes become lakes, and rivers run through zones.
  meander,   ///< Every line bends.
  barriers,  ///< Drawn between unlike cells. This is the finished map.
};

inline constexpr std::array<std::string_view, 7> zone_step_names{
    "rooms", "quads", "gaps", "wobble", "waters", "meander", "barriers"};

struct ZonePicture {
  enum class Mark : std::uint8_t { sea, land, water, border_room, grid_line, barrier };

  Grid<Owner> owners;
  Grid<Mark> marks;
};

/// The map that `make_zones` makes of the same arguments, as it stands after a step.
ZonePicture picture_zones(const ZoneOptions& options, ZoneStep step, const Random& random);

}  // namespace wendgate::mapgen
