#pragma once

#include <algorithm>
#include <utility>

#include "heights/kernels.hpp"
#include "wendgate/mapgen/heights.hpp"
#include "wendgate/mapgen/limits.hpp"
#include "wendgate/testing/properties.hpp"

namespace wendgate::mapgen::heights_testing {

using testing::any_of;
using testing::any_random;

/// Either end of the range as often as all that lies between.
inline int any_or_extreme(int least, int most) {
  const int choice = any_of(0, 3);
  if (choice > 1) return any_of(least, most);
  return choice == 0 ? least : most;
}

/// Mostly small, and now and then as long and thin as a map can be.
inline Size any_size() {
  const int shape = any_of(0, 39);
  if (shape == 0) return {least_map_side, most_map_side};
  if (shape == 1) return {most_map_side, least_map_side};
  const int width = any_or_extreme(least_map_side, 100);
  return {width, any_or_extreme(least_map_side, 70)};
}

/// Terrain or white noise, with anything from one level to all of them.
inline Heights any_heights() {
  Random random = any_random();
  Heights heights = noise_heights({.size = any_size()}, random);
  const bool speckled = any_of(0, 2) == 0;
  const int coarseness = any_or_extreme(0, 16);
  for (std::uint16_t& height : heights.cells()) {
    height = (speckled ? random.below(top_height + 1) : height) >> coarseness << coarseness;
  }
  return heights;
}

inline int cells_from(const Heights& heights, int level) {
  return static_cast<int>(
      std::ranges::count_if(heights.cells(), [&](int height) { return height >= level; }));
}

inline int share_of(Size size, int percent) { return (size.area() * percent + 50) / 100; }

/// Runs `check` with each instruction set that this processor has.
template <class Check>
void on_every_target(const Check& check) {
  struct Restore {
    const Kernels* usual = chosen_kernels();
    ~Restore() { chosen_kernels() = usual; }
  } const restore;
  for (const Kernels* kernels : supported_kernels()) {
    SCOPED_TRACE(kernels->name);
    chosen_kernels() = kernels;
    check(*kernels);
  }
}

}  // namespace wendgate::mapgen::heights_testing
