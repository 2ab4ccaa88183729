#pragma once

#include <cstdint>

#include "wendgate/core/grid.hpp"
#include "wendgate/core/random.hpp"

namespace wendgate::mapgen {

struct NoiseOptions {
  int period = 32;  ///< The width of the largest features, in cells.
  int octaves = 3;  ///< Each has about half the period and half the strength of the last.
};

/// Noise stays within plus and minus this, and mostly within a third of it.
inline constexpr int noise_bound = 8192;

/// Gradient noise, in integers.
Grid<std::int16_t> noise(Size size, NoiseOptions options, Random random);

/// Each cell's rank from 0 to 99, so that about n percent of the cells are below n.
Grid<std::uint8_t> percentiles(const Grid<std::int16_t>& field);

}  // namespace wendgate::mapgen
