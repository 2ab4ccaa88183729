#include "heights/relief.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "heights/kernels.hpp"

namespace wendgate::mapgen {
namespace {

/// Faulting in a large map 4 KiB at a time takes longer than generating it.
void ask_for_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  constexpr std::size_t huge_page = 2 << 20;
  // The allocator recycles smaller blocks, already faulted in.
  if (bytes >= 16 * huge_page && std::align(huge_page, huge_page, memory, bytes) != nullptr) {
    madvise(memory, bytes / huge_page * huge_page, MADV_HUGEPAGE);
  }
#endif
}

}  // namespace

Relief::Relief(Size size) : size_(size) {
  cells_.reserve(whole_blocks(size.area()));
  ask_for_huge_pages(cells_.data(), cells_.capacity() * sizeof(std::uint16_t));
}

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
