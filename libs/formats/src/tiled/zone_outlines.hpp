#pragma once

#include <span>
#include <vector>

#include "wendgate/tilemap/map.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::formats {

/// A closed line, measured in cells. A cell is in a zone if an odd number of the zone's outlines
/// go round its centre, so a hole is one more outline.
struct ZoneOutline {
  world::ZoneMark mark = 0;
  std::vector<tilemap::Spot> corners;
};

std::vector<ZoneOutline> trace_zones(const Grid<world::ZoneMark>& zones);

/// The reverse, for outlines of any shape. Throws an Error if they are longer than any tracing's.
Grid<world::ZoneMark> fill_zones(std::span<const ZoneOutline> outlines, Size size);

}  // namespace wendgate::formats
