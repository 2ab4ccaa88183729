#include <bit>
#include <vector>

#include "heights/midpoints.hpp"
#include "heights/relief.hpp"
#include "wendgate/mapgen/heights.hpp"
#include "wendgate/mapgen/limits.hpp"

namespace wendgate::mapgen {

Heights fractal_heights(const FractalOptions& options, Random random) {
  require_map_size(options.size);
  require_between("roughness_x", options.roughness_x, {0, 100});
  require_between("roughness_y", options.roughness_y, {0, 100});
  require_between("persistence", options.persistence, {0, 100});

  // The first square is the largest with a side of a power of two that fits along the map.
  const int doublings = std::bit_width(static_cast<unsigned>(longer_side(options.size) - 1)) - 1;

  // The corners and the rounds share out the range, so that peaks are not cut off.
  constexpr std::int64_t first_share = 1 << 24;
  constexpr std::int64_t corner_share = first_share / 2;
  std::vector<std::int64_t> shares;
  std::int64_t total = corner_share;
  for (std::int64_t share = first_share; std::ssize(shares) < doublings;
       share = share * options.persistence / 100) {
    shares.push_back(share);
    total += share * std::max(options.roughness_x, options.roughness_y) / 100;
  }
  const auto reach_of = [&](std::int64_t share, int percent) {
    return static_cast<int>(share * percent * 28000 / 100 / total);
  };
  std::vector<Point> reaches;
  reaches.reserve(shares.size());
  for (const std::int64_t share : shares) {
    reaches.push_back({reach_of(share, options.roughness_x), reach_of(share, options.roughness_y)});
  }

  Grid<std::int16_t> corners(lattice_for(options.size, doublings));
  const int reach = reach_of(corner_share, 100);
  for (std::int16_t& corner : corners.cells()) corner = random.between(-reach, reach);
  return displace_midpoints(corners, options.size, reaches, options.curved, random);
}

}  // namespace wendgate::mapgen
