#include "wendgate/mapgen/limits.hpp"

#include <fmt/core.h>

#include "wendgate/core/error.hpp"

namespace wendgate::mapgen {

void require_between(std::string_view option, int value, Range limits) {
  if (value >= limits.least && value <= limits.most) return;
  throw Error(option,
              fmt::format("must be from {} to {}, not {}", limits.least, limits.most, value));
}

void require_between(std::string_view option, Range values, Range limits) {
  require_between(option, values.least, limits);
  require_between(option, values.most, limits);
  if (values.least <= values.most) return;
  throw Error(option,
              fmt::format("the least, {}, is more than the most, {}", values.least, values.most));
}

void require_map_size(Size size) {
  require_between("width", size.width, map_sides);
  require_between("height", size.height, map_sides);
}

}  // namespace wendgate::mapgen
