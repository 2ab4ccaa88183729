#include <algorithm>
#include <utility>

#include "heights/octaves.hpp"
#include "heights/relief.hpp"
#include "wendgate/mapgen/heights.hpp"
#include "wendgate/mapgen/limits.hpp"

namespace wendgate::mapgen {
namespace {

constexpr int most_octaves = 12;

/// Features under four cells wide are only speckle.
int octaves_that_show(int period) {
  int octaves = 1;
  while ((period = next_period(period)) >= 4) ++octaves;
  return std::min(octaves, most_octaves);
}

}  // namespace

Heights noise_heights(const NoiseHeightOptions& options, Random random) {
  require_map_size(options.size);
  const int period = options.period.value_or(std::max(longer_side(options.size) / 3, 4));
  require_between("period", period, {2, most_map_side});
  const int count = options.octaves.value_or(octaves_that_show(period));
  require_between("octaves", count, {1, most_octaves});

  Octaves octaves(options.size.width, {period, count}, almost_one, random);
  Relief relief(options.size);
  for (int y = 0; y < options.size.height; ++y) relief.append(octaves.next_row());
  return std::move(relief).finish();
}

}  // namespace wendgate::mapgen
