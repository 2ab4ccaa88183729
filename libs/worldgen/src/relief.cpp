#include <algorithm>
#include <numeric>
#include <utility>

#include "island.hpp"
#include "wendgate/mapgen/heights.hpp"
#include "wendgate/mapgen/rivers.hpp"

namespace wendgate::worldgen {
namespace {

using mapgen::Feature;
using mapgen::Heights;

/// Each zone should have its own hills and hollows, so features are about half a zone wide.
constexpr int feature_width = 26;

Heights heights_of(content::Relief relief, Size size, const Random& random) {
  const int features = std::max(size.area() / (feature_width * feature_width), 1);
  switch (relief) {
    case content::Relief::growth:
      return mapgen::grown_heights(
          {.size = size,
           .land_percent = 80,
           .seeds = std::clamp(features / 3, 5, 1000),
           .span = std::clamp(std::max(size.width, size.height) / 3, 8, 512)},
          random);
    case content::Relief::circles:
      return mapgen::circle_heights(
          {.size = size, .count = features * 14, .radius = Range{4, feature_width * 2 / 3}},
          random);
    case content::Relief::fractal:
      return mapgen::fractal_heights({.size = size, .persistence = 80}, random);
    default:
      return mapgen::noise_heights({.size = size, .period = feature_width, .octaves = 3}, random);
  }
}

/// Ranks each cell within its own zone, so that every zone has the share of hills that its biome
/// asks.
Grid<std::uint8_t> rank_by_zone(const Heights& heights, const Grid<mapgen::Owner>& owners,
                                int zones) {
  constexpr int shift = 7;
  constexpr int bins = (mapgen::top_height >> shift) + 1;
  const std::span<const std::uint16_t> values = heights.cells();
  const std::span<const mapgen::Owner> owner = owners.cells();
  const auto bin_of = [&](std::size_t i) { return owner[i] * bins + (values[i] >> shift); };
  std::vector<int> ranks(static_cast<std::size_t>(zones + 1) * bins);
  for (std::size_t i = 0; i < values.size(); i += 3) ++ranks[bin_of(i)];
  for (int zone = 0; zone <= zones; ++zone) {
    const std::span<int> counts =
        std::span(ranks).subspan(static_cast<std::size_t>(zone) * bins, bins);
    const std::int64_t total = std::accumulate(counts.begin(), counts.end(), 1);
    std::int64_t lower = 0;
    for (int& count : counts) {
      const int here = std::exchange(count, static_cast<int>((lower + count / 2) * 100 / total));
      lower += here;
    }
  }
  Grid<std::uint8_t> result(heights.size());
  const std::span<std::uint8_t> cells = result.cells();
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = ranks[bin_of(i)];
  return result;
}

/// The land slopes to the sea, to its rivers and to its barriers, and brooks end in any of them.
void add_brooks(mapgen::ZoneMap& zones, const Grid<std::uint8_t>& ranks, Heights heights,
                int rivers) {
  const std::span<Feature> features = zones.features.cells();
  const std::span<std::uint16_t> levels = heights.cells();
  for (std::size_t i = 0; i < levels.size(); ++i) {
    const bool is_dry = features[i] == Feature::land || features[i] == Feature::shore;
    levels[i] = is_dry && ranks.cells()[i] > 1 ? std::max<int>(levels[i], 1) : 0;
  }
  const mapgen::Waters waters = mapgen::find_waters(
      heights,
      {.sea_level = 1, .catchment = 320 - 2 * rivers, .widest = 1, .least_lake = 1'000'000});
  Grid<Feature> before = zones.features;
  for (std::size_t i = 0; i < levels.size(); ++i) {
    if (waters.kinds.cells()[i] == mapgen::Water::river) features[i] = Feature::fresh_water;
  }
  for (const mapgen::Border& border : zones.borders) {
    if (!border.crossing) continue;
    for (const Point landing : {border.crossing->from, border.crossing->to})
      zones.features[landing] = before[landing];
  }
}

}  // namespace

Grid<std::uint8_t> raise_land(mapgen::ZoneMap& zones, content::Relief relief, int rivers,
                              const Random& random) {
  Heights heights = heights_of(relief, zones.owners.size(), random);
  mapgen::smooth(heights, 2);
  Grid<std::uint8_t> ranks =
      rank_by_zone(heights, zones.owners, static_cast<int>(zones.centres.size()));
  if (rivers > 0) add_brooks(zones, ranks, std::move(heights), rivers);
  return ranks;
}

}  // namespace wendgate::worldgen
