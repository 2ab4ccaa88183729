#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "heights/kernels.hpp"

namespace wendgate::mapgen {

/// Draws flat circles. It marks only where each begins and ends on a row, and then sums along the
/// row, so a circle costs its height and not its area.
class Discs {
 public:
  explicit Discs(int map_height) : map_height_(map_height) {}

  /// The band must be all 0, with a spare cell after each row.
  void draw(const Band& band, std::span<const Circle> circles);

 private:
  /// How many cells a circle reaches to each side of its middle, by the rows from its centre.
  std::span<const std::int16_t> half_widths(int radius);

  int map_height_;
  std::vector<std::vector<std::int16_t>> by_radius_;
};

}  // namespace wendgate::mapgen
