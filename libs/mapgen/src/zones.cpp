#include "wendgate/mapgen/zones.hpp"

#include <algorithm>

#include "wendgate/core/disjoint_sets.hpp"
#include "wendgate/mapgen/noise.hpp"
#include "zone_steps.hpp"

namespace wendgate::mapgen {
namespace {

constexpr int rooms_per_zone = 16;

/// Turns of 18 to 34 degrees, either way.
constexpr std::array<Point, 6> turns{
    {{243, 79}, {230, 112}, {212, 143}, {243, -79}, {230, -112}, {212, -143}}};

bool are_joined(const ZoneMap& map, int zones) {
  DisjointSets sets(zones);
  int apart = zones;
  for (const Border& border : map.borders) {
    if (border.crossing && sets.join(border.a, border.b)) --apart;
  }
  return apart == 1;
}

}  // namespace

ZoneMap meander(const Grid<SketchCell>& sketch, const RoomFrame& frame, const Random& random) {
  // Mostly under 7 cells: gentle enough that the bent map seldom folds over.
  constexpr NoiseOptions bends{40, 3};
  constexpr int open_sea = 3;
  const Size size = frame.map();
  const Grid<std::int16_t> east = noise(size, bends, random.stream("east"));
  const Grid<std::int16_t> south = noise(size, bends, random.stream("south"));

  ZoneMap map{.owners = Grid<Owner>(size), .features = Grid<Feature>(size, Feature::sea)};
  const std::span<const SketchCell> from = sketch.cells();
  const Size limit = sketch.size();
  const Point step = frame.east();
  std::vector<int> sources(size.width);
  for (int y = open_sea; y < size.height - open_sea; ++y) {
    const std::span<const std::int16_t> dx = east.row(y);
    const std::span<const std::int16_t> dy = south.row(y);
    const Point first = frame.on_sketch({0, y});
    for (int x = 0; x < size.width; ++x) {
      // The edge of the sketch is sea, so clamping to it extends the sea.
      const Point at = first + step * x + Point{dx[x], dy[x]};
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

int most_zones(Size size) { return std::max(island_rooms(size) / rooms_per_zone, 1); }

std::optional<ZoneMap> make_zones(const ZoneOptions& options, const Random& random) {
  const RoomFrame frame(options.size, random.stream("turn").pick(turns));
  const std::optional<Grid<Owner>> rooms =
      grow_zones(frame, options.zones, random.stream("growth"));
  if (!rooms) return std::nullopt;
  Grid<Owner> quads = split_into_quads(*rooms);
  settle_empty_quads(quads, options.lakes, random.stream("gaps"));
  Grid<SketchCell> sketch = sketch_quads(quads, wobble(rooms->size(), random.stream("wobble")));
  round_corners(sketch);
  sketch_waters(sketch, *rooms, quads, options, random.stream("waters"));
  ZoneMap map = meander(sketch, frame, random.stream("meander"));
  draw_borders(map, options.zones, random.stream("borders"));
  if (!are_joined(map, options.zones)) return std::nullopt;
  return map;
}

}  // namespace wendgate::mapgen
