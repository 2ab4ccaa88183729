#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "heights/kernels.hpp"

namespace wendgate::mapgen {

/// Working rows for the kernels, all 0 at first. Each starts on a cache line, and has room to
/// overrun by two blocks after it and by one before.
template <class T = std::int16_t>
class Rows {
 public:
  explicit Rows(Size size)
      : size_(size),
        stride_(whole_blocks(size.width) + 3 * block_cells),
        store_(static_cast<std::size_t>(stride_) * size.height + 2 * block_cells) {
    void* first = store_.data() + block_cells;
    std::size_t slack = block_cells * sizeof(T);
    first_ = static_cast<T*>(std::align(block_cells * sizeof(T), 1, first, slack));
  }
  Rows(Rows&&) noexcept = default;
  Rows& operator=(Rows&&) noexcept = default;

  Size size() const { return size_; }
  int stride() const { return stride_; }

  /// The rows form a ring: any `y` from 0 up is good.
  T* operator[](int y) { return first_ + y % size_.height * stride_; }

 private:
  Size size_;
  int stride_;
  std::vector<T> store_;
  T* first_;
};

}  // namespace wendgate::mapgen
