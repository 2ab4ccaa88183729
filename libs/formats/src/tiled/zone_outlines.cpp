#include "tiled/zone_outlines.hpp"

#include <algorithm>
#include <cmath>

#include "wendgate/core/error.hpp"

namespace wendgate::formats {
namespace {

/// Where each side of a cell starts, going clockwise round it. Sides are in the order of Direction.
constexpr std::array<Point, 4> side_starts{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

/// Follows a border clockwise from the north side of `first`, and marks the north sides it passes.
ZoneOutline trace_from(Point first, const Grid<world::ZoneMark>& zones,
                       Grid<std::uint8_t>& traced) {
  ZoneOutline outline{.mark = zones[first]};
  const auto is_inside = [&](Point cell) { return zones.value_or(cell, 0) == outline.mark; };
  Point cell = first;
  int side = 0;
  do {
    if (side == 0) traced[cell] = 1;
    const int along = (side + 1) % 4;
    const Point ahead = cell + sides[along];
    const Point end = cell + side_starts[along];
    const int before = side;
    if (!is_inside(ahead)) {
      side = along;
    } else if (is_inside(ahead + sides[side])) {
      cell = ahead + sides[side];
      side = (side + 3) % 4;
    } else {
      cell = ahead;
    }
    if (side != before) {
      outline.corners.push_back({static_cast<double>(end.x), static_cast<double>(end.y)});
    }
  } while (cell != first || side != 0);
  return outline;
}

/// The first of `count` cells whose centre is at or past `place`.
int first_centre_from(double place, int count) {
  return static_cast<int>(std::clamp<double>(std::ceil(place - 0.5), 0, count));
}

}  // namespace

std::vector<ZoneOutline> trace_zones(const Grid<world::ZoneMark>& zones) {
  std::vector<ZoneOutline> outlines;
  Grid<std::uint8_t> traced(zones.size());
  for_each_cell(zones.bounds(), [&](Point cell) {
    if (zones[cell] != 0 && traced[cell] == 0 &&
        zones.value_or(cell + sides[0], 0) != zones[cell]) {
      outlines.push_back(trace_from(cell, zones, traced));
    }
  });
  return outlines;
}

Grid<world::ZoneMark> fill_zones(std::span<const ZoneOutline> outlines, Size size) {
  std::vector<std::array<int, 3>> crossings;  // Of an outline with a row: mark, y and x.
  for (const auto& [mark, corners] : outlines) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const auto [top, bottom] =
          std::ranges::minmax(corners[i], corners[(i + 1) % corners.size()], {}, &tilemap::Spot::y);
      const int end = first_centre_from(bottom.y, size.height);
      for (int y = first_centre_from(top.y, size.height); y < end; ++y) {
        const double x = top.x + (bottom.x - top.x) * (y + 0.5 - top.y) / (bottom.y - top.y);
        crossings.push_back({mark, y, first_centre_from(x, size.width)});
      }
      if (std::ssize(crossings) > std::int64_t{2} * size.area()) {
        throw Error("the outlines of its zones are too long");
      }
    }
  }
  std::ranges::sort(crossings);
  Grid<world::ZoneMark> zones(size);
  for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
    const auto [mark, y, x] = crossings[i];
    zones.fill({x, y, crossings[i + 1][2] - x, 1}, static_cast<world::ZoneMark>(mark));
  }
  return zones;
}

}  // namespace wendgate::formats
