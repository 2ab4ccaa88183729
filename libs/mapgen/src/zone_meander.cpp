#include <algorithm>
#include <bit>

#include "wendgate/mapgen/noise.hpp"
#include "zone_steps.hpp"

namespace wendgate::mapgen {
namespace {

/// `bend(x, y)` moves a cell's place on the sketch, in parts of RoomFrame::unit.
template <class Bend>
ZoneMap sample(const Grid<SketchCell>& sketch, const RoomFrame& frame, Size size,
               const Bend& bend) {
  const int open_sea = std::clamp(std::min(size.width, size.height) / 32, 1, 3);
  ZoneMap map{.owners = Grid<Owner>(size), .features = Grid<Feature>(size, Feature::sea)};
  const std::span<const SketchCell> from = sketch.cells();
  const Size limit = sketch.size();
  std::vector<Point> columns(size.width);
  for (int x = 0; x < size.width; ++x) columns[x] = frame.column_place(x, size.width);
  std::vector<int> sources(size.width);
  for (int y = open_sea; y < size.height - open_sea; ++y) {
    const Point row = frame.row_place(y, size.height);
    for (int x = 0; x < size.width; ++x) {
      // The edge of the sketch is sea, so clamping to it extends the sea.
      const Point at = row + columns[x] + bend(Point{x, y});
      sources[x] = std::clamp(at.y / RoomFrame::unit, 0, limit.height - 1) * limit.width +
                   std::clamp(at.x / RoomFrame::unit, 0, limit.width - 1);
    }
    const std::span<Owner> owners = map.owners.row(y);
    for (int x = open_sea; x < size.width - open_sea; ++x) owners[x] = from[sources[x]];
    const std::span<Feature> features = map.features.row(y);
    for (int x = 0; x < size.width; ++x) {
      const Feature dry = owners[x] == no_zone ? Feature::sea : Feature::land;
      features[x] = (owners[x] & wet) != 0 ? Feature::fresh_water : dry;
      owners[x] &= ~wet;
    }
  }
  return map;
}

}  // namespace

ZoneMap lay_over(const Grid<SketchCell>& sketch, const RoomFrame& frame, Size size) {
  return sample(sketch, frame, size, [](Point) { return Point{}; });
}

ZoneMap meander(const Grid<SketchCell>& sketch, const RoomFrame& frame, Size size,
                const Random& random) {
  // Mostly under 7 cells of the plan: gentle enough that the bent map seldom folds over.
  constexpr int period = 40;
  const int enlarged = std::max(period * size.width / frame.plan().width,
                                period * size.height / frame.plan().height);
  const NoiseOptions bends{std::max(enlarged, 4),
                           3 + static_cast<int>(std::bit_width(enlarged / (2U * period)))};
  const Grid<std::int16_t> east = noise(size, bends, random.stream("meander east"));
  const Grid<std::int16_t> south = noise(size, bends, random.stream("meander south"));
  return sample(sketch, frame, size, [&](Point cell) { return Point{east[cell], south[cell]}; });
}

}  // namespace wendgate::mapgen
