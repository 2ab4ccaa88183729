#pragma once

#include <cstdint>

#include "wendgate/render/picture.hpp"

namespace wendgate::render {

/// From all `a` to all `b`, both 0xRRGGBB, as `share` goes from 0 to 1,000.
constexpr std::uint32_t mixed(std::uint32_t a, std::uint32_t b, int share) {
  std::uint32_t mix = 0;
  for (const int shift : {0, 8, 16}) {
    mix |= ((a >> shift & 0xff) * (1000 - share) + (b >> shift & 0xff) * share) / 1000 << shift;
  }
  return mix;
}

/// `rgb` in warm sunlight, up to 1,000, or in cool shade, down to -1,000.
constexpr Colour lit(std::uint32_t rgb, int light) {
  rgb = light < 0 ? mixed(rgb, 0x120c30, -light) : mixed(rgb, 0xfff6d0, light);
  return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
          static_cast<std::uint8_t>(rgb), 255};
}

}  // namespace wendgate::render
