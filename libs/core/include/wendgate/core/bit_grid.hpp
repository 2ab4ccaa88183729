#pragma once

#include <bit>
#include <cstdint>

#include "wendgate/core/grid.hpp"

namespace wendgate {

/// A rectangle of bits, all false at first, whose rows are searched 64 cells at a time.
class BitGrid {
 public:
  explicit BitGrid(Size size) : size_(size), words_({size.width / 64 + 1, size.height}) {}

  Size size() const { return size_; }

  bool operator[](Point cell) const { return (words_[word_of(cell)] & bit_of(cell)) != 0; }

  void set(Point cell, bool value) {
    std::uint64_t& word = words_[word_of(cell)];
    word = value ? word | bit_of(cell) : word & ~bit_of(cell);
  }

  /// The first x from `from.x` to `last` that holds `value` in row `from.y`, or else some x past
  /// `last`. `from` may lie just past the row's end.
  int find(bool value, Point from, int last) const {
    const std::uint64_t flip = value ? 0 : ~std::uint64_t{0};
    Point word = word_of(from);
    std::uint64_t bits = (words_[word] ^ flip) & ~(bit_of(from) - 1);
    while (bits == 0) {
      if (++word.x * 64 > last) return last + 1;
      bits = words_[word] ^ flip;
    }
    return word.x * 64 + std::countr_zero(bits);
  }

 private:
  static Point word_of(Point cell) { return {cell.x >> 6, cell.y}; }
  static std::uint64_t bit_of(Point cell) { return std::uint64_t{1} << (cell.x & 63); }

  Size size_;
  Grid<std::uint64_t> words_;
};

}  // namespace wendgate
