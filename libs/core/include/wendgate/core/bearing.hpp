#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "wendgate/core/geometry.hpp"

namespace wendgate {

/// The nearest of the eight points of the compass: "north-east". `aim` is not zero.
inline std::string_view bearing_of(Point aim) {
  constexpr std::array<std::string_view, 8> names{"north", "north-east", "east", "south-east",
                                                  "south", "south-west", "west", "north-west"};
  const auto lean = [](int part, int other) {
    if (5 * std::abs(part) < 2 * std::abs(other)) return 0;
    return part > 0 ? 1 : -1;
  };
  const Point way{lean(aim.x, aim.y), lean(aim.y, aim.x)};
  return names[std::ranges::find(around, way) - around.begin()];
}

}  // namespace wendgate
