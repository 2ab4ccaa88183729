#pragma once

#include <cstdint>
#include <optional>

#include "wendgate/core/grid.hpp"
#include "wendgate/core/random.hpp"

// Every generator sets every cell, and stretches the heights to run from 0 to `top_height`. A size
// or an option outside its limits gets an Error that names both.

namespace wendgate::mapgen {

using Heights = Grid<std::uint16_t>;

inline constexpr int top_height = 65535;

/// After `set_land_share`, a cell is land if it is at least this high.
inline constexpr int sea_level = 32768;

struct GrowthOptions {
  Size size{257, 257};
  int land_percent = 45;  ///< 1 to 99. Growth stops when this share stands at `sea_level` or above.
  int seeds = 5;          ///< 1 to 1,000 spots raised in each round. More make smaller islands.
  /// 8 to 512. A map with more cells than this along a side is grown at half the scale, or a
  /// quarter and so on, and then enlarged with detail. Less makes larger islands.
  int span = 64;
};

/// Islands that rise from random spots and spread, round by round.
Heights grown_heights(const GrowthOptions& options, Random random);

enum class CircleShape : std::uint8_t {
  flat,   ///< All of the circle moves by the same amount, which leaves terraces.
  domed,  ///< The middle moves most, and the rim meets the ground smoothly.
};

struct CircleOptions {
  Size size{257, 257};
  CircleShape shape = CircleShape::domed;
  /// 1 to 1,000,000, or as many as cover a million million cells. By default they lie 24 deep.
  std::optional<int> count;
  std::optional<Range> radius;  ///< 1 to 16,385. By default, up to a quarter of the longer side.
  /// Whether small circles outnumber large ones so far as to cover as much ground. If not, every
  /// radius is as common as any other.
  bool mostly_small = true;
};

/// Level ground, raised or lowered inside random circles. Larger circles move it further.
Heights circle_heights(const CircleOptions& options, Random random);

struct FractalOptions {
  Size size{257, 257};
  int roughness_x = 100;  ///< 0 to 100: how far the midpoints of east-west edges move.
  int roughness_y = 100;  ///< The same for north-south edges.
  int persistence = 55;   ///< 0 to 100: the percentage of that movement kept as edges halve.
  /// Whether a midpoint starts on a curve through four points. On the straight line between two,
  /// it leaves creases along the first edges.
  bool curved = true;
};

/// Midpoint displacement.
Heights fractal_heights(const FractalOptions& options, Random random);

struct NoiseHeightOptions {
  Size size{257, 257};
  /// 2 to 16,385: the width of the largest features. By default, a third of the longer side.
  std::optional<int> period;
  /// 1 to 12 layers, each about half as wide and high as the last. By default, all that can show.
  std::optional<int> octaves;
};

/// Octaves of gradient noise.
Heights noise_heights(const NoiseHeightOptions& options, Random random);

/// Sets each cell to the rounded mean of the nine around it, `passes` times (0 or more). Cells
/// beyond the edge count as the nearest on it.
void smooth(Heights& heights, int passes = 1);

/// The level that comes nearest to having `land_percent` (0 to 100) of the cells at or above it.
/// It is `top_height` + 1 if only that will do.
int sea_level_for(const Heights& heights, int land_percent);

/// Rescales the heights so that `land_percent` (0 to 100) of them, to the nearest cell, are at
/// `sea_level` or above. No cell ends up above one that was higher. A plain at just the height of
/// the coast is parted along a winding line.
void set_land_share(Heights& heights, int land_percent);

}  // namespace wendgate::mapgen
