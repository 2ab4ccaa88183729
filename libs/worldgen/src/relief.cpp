#include <algorithm>
#include <numeric>
#include <utility>

#include "island.hpp"
#include "wendgate/mapgen/heights.hpp"
#include "wendgate/mapgen/noise.hpp"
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

/// So that brooks curve round a site.
void raise_knoll(Heights& bed, Rect site) {
  constexpr int steepness = 1500;
  const int radius = (site.width + site.height) / 3 + 3;
  for_each_cell(Rect::of(site.centre()).grown(radius).clipped(bed.bounds()), [&](Point cell) {
    const int rise =
        std::max(radius * radius - squared_length(cell - site.centre()), 0) * steepness / radius;
    bed[cell] = std::min(bed[cell] + rise, mapgen::top_height);
  });
}

}  // namespace

void raise_land(Island& island, content::Relief relief, const Random& random) {
  const mapgen::ZoneMap& zones = island.zones;
  island.heights = heights_of(relief, zones.owners.size(), random);
  mapgen::smooth(island.heights, 2);
  island.ranks = rank_by_zone(island.heights, zones.owners, static_cast<int>(zones.centres.size()));
}

void add_brooks(Island& island, const Sites& sites, int rivers, const Random& random) {
  if (rivers == 0) return;
  // On a smooth slope, water that steps only north, south, east or west would run dead straight.
  const Grid<std::int16_t> bumps = mapgen::noise(island.heights.size(), {5, 1}, random);
  Heights bed = island.heights;
  const std::span<std::uint16_t> levels = bed.cells();
  const std::span<const Claim> claims = sites.claims.cells();
  for (std::size_t i = 0; i < levels.size(); ++i) {
    levels[i] = levels[i] / 3 + bumps.cells()[i] + mapgen::noise_bound + 1;
  }
  for (const Site& site : sites.sites) {
    if (!site.is_in_town()) raise_knoll(bed, site.area);
  }
  for (const TownLayout& town : sites.towns) raise_knoll(bed, town.bounds());
  for (std::size_t i = 0; i < levels.size(); ++i) {
    // Brooks end in the sea, a river, a barrier or the deepest hollows.
    if (claims[i] == Claim::unfit || (claims[i] == Claim::none && island.ranks.cells()[i] < 2)) {
      levels[i] = 0;
    }
  }
  const mapgen::Waters waters = mapgen::find_waters(
      bed, {.sea_level = 1, .catchment = 320 - 2 * rivers, .widest = 1, .least_lake = 1'000'000});
  for (std::size_t i = 0; i < levels.size(); ++i) {
    if (waters.kinds.cells()[i] == mapgen::Water::river && claims[i] == Claim::none) {
      island.zones.features.cells()[i] = Feature::fresh_water;
    }
  }
}

}  // namespace wendgate::worldgen
