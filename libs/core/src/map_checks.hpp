#pragma once

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/geometry.hpp"

namespace wendgate {

/// Up to this, a cell's index fits an int and its coordinates fit 16 bits.
inline constexpr int longest_side = 32'768;

inline Size checked_size(Size size) {
  if (std::min(size.width, size.height) < 0 || std::max(size.width, size.height) > longest_side) {
    throw Error(fmt::format("a map of {}x{}", size.width, size.height),
                fmt::format("each side must be from 0 to {}", longest_side));
  }
  return size;
}

inline void check_on_map(Point cell, Rect map) {
  if (!map.contains(cell)) {
    throw Error(fmt::format("cell {},{}", cell.x, cell.y),
                fmt::format("it is off the {}x{} map", map.width, map.height));
  }
}

}  // namespace wendgate
