#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "wendgate/mapgen/heights.hpp"

namespace wendgate::mapgen {

/// Gathers a generator's signed rows, from the north, and makes heights that use the whole range.
class Relief {
 public:
  explicit Relief(Size size);

  /// Overwrites the rest of the row's last block.
  void append(std::int16_t* row);

  Heights finish() &&;

 private:
  Size size_;
  Range range_{std::numeric_limits<int>::max(), std::numeric_limits<int>::min()};
  std::vector<std::uint16_t> cells_;
};

constexpr int longer_side(Size size) { return std::max(size.width, size.height); }

}  // namespace wendgate::mapgen
