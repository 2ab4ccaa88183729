#include <algorithm>
#include <vector>

#include "heights/midpoints.hpp"
#include "heights/relief.hpp"
#include "wendgate/mapgen/heights.hpp"
#include "wendgate/mapgen/limits.hpp"

// Land spreads by at most a cell a round, so the rounds would grow with the side of the map, and
// the work with its cube. A large map is therefore grown small and then enlarged.

namespace wendgate::mapgen {
namespace {

/// Taking the mean of nine cells, where an eighth of their sum would compound without bound, a
/// round adds only a few units to a peak.
Heights grow(Size size, int seeds, int risen_percent, Random& random) {
  constexpr int most_rounds = 2000;
  Heights heights(size);
  int risen = 0;
  for (int round = 0; round < most_rounds && risen * 100 < size.area() * risen_percent; ++round) {
    for (int seed = 0; seed < seeds; ++seed) {
      const Point spot = random.in(heights.bounds());
      heights[spot] += random.between(5, 10);
    }
    smooth(heights);
    risen = 0;
    for (std::uint16_t& height : heights.cells()) {
      if (height == 0) continue;
      height += random.below(3);
      ++risen;
    }
  }
  return heights;
}

constexpr int lattice_peak = 20000;

/// Smooths once more, now with the precision to show it.
Grid<std::int16_t> as_lattice(Heights heights) {
  const int peak = std::max<int>(std::ranges::max(heights.cells()), 1);
  for (std::uint16_t& height : heights.cells()) height = height * 2 * lattice_peak / peak;
  smooth(heights);
  Grid<std::int16_t> lattice(heights.size());
  std::ranges::transform(heights.cells(), lattice.cells().begin(),
                         [](int height) { return height - lattice_peak; });
  return lattice;
}

}  // namespace

Heights grown_heights(const GrowthOptions& options, Random random) {
  require_map_size(options.size);
  require_between("land_percent", options.land_percent, {1, 99});
  require_between("seeds", options.seeds, {1, 1000});
  require_between("span", options.span, {8, 512});

  int doublings = 0;
  while (longer_side(options.size) > options.span << doublings) ++doublings;
  const Size small = lattice_for(options.size, doublings);
  std::vector<Point> reaches;
  for (int reach = 2 * lattice_peak / longer_side(small); std::ssize(reaches) < doublings;
       reach = reach * 52 / 100) {
    reaches.push_back({reach, reach});
  }
  // Growing on past the share of land gives the coasts a shelf.
  const int risen_percent = (options.land_percent + 100) / 2;
  const Grid<std::int16_t> lattice = as_lattice(grow(small, options.seeds, risen_percent, random));
  Heights heights = displace_midpoints(lattice, options.size, reaches, true, random);
  set_land_share(heights, options.land_percent);
  return heights;
}

}  // namespace wendgate::mapgen
