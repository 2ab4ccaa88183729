#pragma once

#include <string_view>

#include "wendgate/core/geometry.hpp"
#include "wendgate/core/random.hpp"

namespace wendgate::mapgen {

/// The cells that a map may measure each way.
inline constexpr int least_map_side = 5;
inline constexpr int most_map_side = 16385;
inline constexpr Range map_sides{least_map_side, most_map_side};

/// Throws an Error that names `option` and its limits, unless `value` is within them.
void require_between(std::string_view option, int value, Range limits);

/// The same for both ends of `values`, which must also be in order.
void require_between(std::string_view option, Range values, Range limits);

/// Throws an Error unless the width and the height are both within `map_sides`.
void require_map_size(Size size);

}  // namespace wendgate::mapgen
