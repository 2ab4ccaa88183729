#include "heights/discs.hpp"

#include <algorithm>
#include <cstdlib>

namespace wendgate::mapgen {

std::span<const std::int16_t> Discs::half_widths(int radius) {
  if (radius >= std::ssize(by_radius_)) by_radius_.resize(radius + 1);
  std::vector<std::int16_t>& halves = by_radius_[radius];
  if (halves.empty()) {
    halves.resize(std::min(radius, map_height_));
    for (Point rim{radius, 0}; rim.y < std::ssize(halves); ++rim.y) {
      while (squared_length(rim) >= radius * radius) --rim.x;
      halves[rim.y] = rim.x;
    }
  }
  return halves;
}

void Discs::draw(const Band& band, std::span<const Circle> circles) {
  const int bottom = std::min(band.top + band_rows, map_height_);
  for (const auto [centre, radius, lift, to_radii] : circles) {
    const std::span<const std::int16_t> halves = half_widths(radius);
    const int end = std::min(centre.y + radius, bottom);
    for (int y = std::max(centre.y - radius + 1, band.top); y < end; ++y) {
      std::int16_t* row = band.cells + (y - band.top) * band.stride;
      const int half = halves[std::abs(y - centre.y)];
      row[std::max(centre.x - half, 0)] += lift;
      row[std::min(centre.x + half + 1, band.width)] -= lift;
    }
  }
  for (int y = 0; y < bottom - band.top; ++y) {
    chosen_kernels()->running_sum(band.cells + y * band.stride, band.width);
  }
}

}  // namespace wendgate::mapgen
