#include "heights/relief.hpp"

#include <algorithm>
#include <utility>

#include "heights/kernels.hpp"
#include "wendgate/core/large.hpp"

namespace wendgate::mapgen {

Relief::Relief(Size size) : size_(size) { reserve_large(cells_, whole_blocks(size.area())); }

void Relief::append(std::int16_t* row) {
  const int padded = whole_blocks(size_.width);
  std::fill(row + size_.width, row + padded, row[0]);
  const Range range = chosen_kernels()->extremes(row, padded);
  range_ = {std::min(range_.least, range.least), std::max(range_.most, range.most)};
  const auto* bits = reinterpret_cast<const std::uint16_t*>(row);
  cells_.insert(cells_.end(), bits, bits + size_.width);
}

Heights Relief::finish() && {
  assert(std::ssize(cells_) == size_.area());
  cells_.resize(whole_blocks(size_.area()));
  chosen_kernels()->stretch(cells_.data(), size_.area(), range_);
  cells_.resize(size_.area());
  return Heights::of(size_, std::move(cells_));
}

}  // namespace wendgate::mapgen
