#include "wendgate/mapgen/zones.hpp"

#include <algorithm>

#include "wendgate/core/disjoint_sets.hpp"
#include "wendgate/mapgen/noise.hpp"
#include "zone_steps.hpp"

namespace wendgate::mapgen {
namespace {

constexpr int rooms_per_zone = 18;

bool are_joined(const ZoneMap& map, int zones) {
  DisjointSets sets(zones);
  int apart = zones;
  for (const Border& border : map.borders) {
    if (border.crossing && sets.join(border.a, border.b)) --apart;
  }
  return apart == 1;
}

}  // namespace

ZoneMap meander(const Grid<SketchCell>& sketch, const Random& random) {
  // Up to 16 cells, and mostly under 5: gentle enough that the bent map does not fold over.
  constexpr int shift = 9;
  constexpr NoiseOptions bends{30, 3};
  constexpr int open_sea = 3;
  const Size size = sketch.size();
  const Grid<std::int16_t> east = noise(size, bends, random.stream("east"));
  const Grid<std::int16_t> south = noise(size, bends, random.stream("south"));

  ZoneMap map{.owners = Grid<Owner>(size), .features = Grid<Feature>(size, Feature::sea)};
  const std::span<const SketchCell> from = sketch.cells();
  for (int y = open_sea; y < size.height - open_sea; ++y) {
    const std::span<const std::int16_t> dx = east.row(y);
    const std::span<const std::int16_t> dy = south.row(y);
    const std::span<Owner> owners = map.owners.row(y);
    for (int x = open_sea; x < size.width - open_sea; ++x) {
      owners[x] = from[std::clamp(y + (dy[x] >> shift), 0, size.height - 1) * size.width +
                       std::clamp(x + (dx[x] >> shift), 0, size.width - 1)];
    }
    const std::span<Feature> features = map.features.row(y);
    for (int x = 0; x < size.width; ++x) {
      const Feature dry = owners[x] == no_zone ? Feature::sea : Feature::land;
      features[x] = (owners[x] & wet) != 0 ? Feature::fresh_water : dry;
      owners[x] &= ~wet;
    }
  }
  return map;
}

int most_zones(Size size) { return std::max(island_rooms(rooms_in(size)) / rooms_per_zone, 1); }

std::optional<ZoneMap> make_zones(const ZoneOptions& options, const Random& random) {
  const std::optional<Grid<Owner>> rooms =
      grow_zones(rooms_in(options.size), options.zones, random.stream("growth"));
  if (!rooms) return std::nullopt;
  Grid<Owner> quads = split_into_quads(*rooms);
  settle_empty_quads(quads, options.lakes, random.stream("gaps"));
  Grid<SketchCell> sketch =
      sketch_quads(quads, wobble(rooms->size(), random.stream("wobble")), options.size);
  sketch_waters(sketch, *rooms, quads, options, random.stream("waters"));
  ZoneMap map = meander(sketch, random.stream("meander"));
  draw_borders(map, options.zones, random.stream("borders"));
  if (!are_joined(map, options.zones)) return std::nullopt;
  return map;
}

}  // namespace wendgate::mapgen
