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

/// Picks which of the cells at the coast's level become land. Reading order will do for cells
/// strewn along a contour, but would cut a plain straight across, so there noise ranks them first.
class TieBreaker {
 public:
  TieBreaker(const Heights& heights, Coast coast, int tied) : cut_{0, coast.tied_land} {
    if (tied <= heights.size().area() / 1000) return;
    swell_ = noise_heights({.size = heights.size()}, Random(coast.tied_land));
    Census ranks(top_height + 1);
    for (int cell = 0; cell < heights.size().area(); ++cell) {
      if (heights.cells()[cell] == coast.level) ++ranks[swell_.cells()[cell]];
    }
    cut_ = coast_for(ranks, coast.tied_land);
  }

  /// Ask once about each tied cell.
  bool is_land(std::size_t cell) {
    const int rank = swell_.cells().empty() ? 0 : swell_.cells()[cell];
    return rank > cut_.level || (rank == cut_.level && cut_.tied_land-- > 0);
  }

 private:
  Heights swell_;
  Coast cut_;
};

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

  TieBreaker ties(heights, coast, census[coast.level]);
  const std::span<std::uint16_t> cells = heights.cells();
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const bool rises = cells[cell] == coast.level && ties.is_land(cell);
    cells[cell] = rises ? sea_level : rescaled[cells[cell]];
  }
}

}  // namespace wendgate::mapgen
