#include <algorithm>
#include <vector>

#include "wendgate/mapgen/heights.hpp"
#include "wendgate/mapgen/limits.hpp"

namespace wendgate::mapgen {
namespace {

/// How many cells have each height.
using Census = std::vector<int>;

Census census_of(const Heights& heights) {
  Census census(top_height + 1);
  for (const std::uint16_t height : heights.cells()) ++census[height];
  return census;
}

/// The land is all the cells above `level`, and `tied_land` of those at it.
struct Coast {
  int level = top_height;
  int tied_land = 0;
};

Coast coast_for(const Census& census, int land) {
  Coast coast{top_height, land};
  while (coast.tied_land > census[coast.level]) coast.tied_land -= census[coast.level--];
  return coast;
}

int land_cells(Size size, int land_percent) {
  require_map_size(size);
  require_between("land_percent", land_percent, {0, 100});
  return static_cast<int>((std::int64_t{size.area()} * land_percent + 50) / 100);
}

/// The new height for each old one. Those at the coast's level go just under the sea.
std::vector<std::uint16_t> rescaling(const Census& census, Coast coast) {
  int lowest = 0;
  while (census[lowest] == 0) ++lowest;
  int highest = top_height;
  while (census[highest] == 0) --highest;
  const int deepest = std::max(coast.level - lowest, 1);
  std::vector<std::uint16_t> rescaled(census.size());
  for (int height = lowest; height <= highest; ++height) {
    const int above = height - coast.level;
    rescaled[height] = above > 0
                           ? sea_level + above * (top_height - sea_level) / (highest - coast.level)
                           : sea_level - 1 + above * (sea_level - 1) / deepest;
  }
  return rescaled;
}

/// Narrows the `tied` cells to those that noise makes highest, with as few over `wanted` as it can.
/// They come first if they are sure of a place.
void rank_by_noise(std::vector<int>& tied, int wanted, Size size) {
  const Heights swell = noise_heights({.size = size}, Random(wanted));
  const std::span<const std::uint16_t> ranks = swell.cells();
  Census census(top_height + 1);
  for (const int cell : tied) ++census[ranks[cell]];
  const int level = coast_for(census, wanted).level;
  std::vector<int> ranked;
  for (const int cell : tied) {
    if (ranks[cell] > level) ranked.push_back(cell);
  }
  for (const int cell : tied) {
    if (ranks[cell] == level) ranked.push_back(cell);
  }
  tied = std::move(ranked);
}

}  // namespace

int sea_level_for(const Heights& heights, int land_percent) {
  const int land = land_cells(heights.size(), land_percent);
  const Census census = census_of(heights);
  const Coast coast = coast_for(census, land);
  return 2 * coast.tied_land >= census[coast.level] ? coast.level : coast.level + 1;
}

void set_land_share(Heights& heights, int land_percent) {
  const int land = land_cells(heights.size(), land_percent);
  const Census census = census_of(heights);
  const Coast coast = coast_for(census, land);
  const std::vector<std::uint16_t> rescaled = rescaling(census, coast);

  const std::span<std::uint16_t> cells = heights.cells();
  std::vector<int> tied;
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    if (cells[cell] == coast.level) tied.push_back(cell);
    cells[cell] = rescaled[cells[cell]];
  }
  // Reading order will do for cells strewn along a contour, but would cut a plain straight across.
  if (tied.size() > cells.size() / 1000) rank_by_noise(tied, coast.tied_land, heights.size());
  for (const int cell : std::span(tied).first(coast.tied_land)) cells[cell] = sea_level;
}

}  // namespace wendgate::mapgen
