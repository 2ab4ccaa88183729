#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "wendgate/core/grid.hpp"

namespace wendgate {

/// A rectangle of bits, all false at first, whose rows are searched a word at a time.
class BitGrid {
 public:
  explicit BitGrid(Size size) : size_(size), bytes_({size.width / 8 + word_bytes, size.height}) {}

  Size size() const { return size_; }

  bool operator[](Point cell) const { return (bytes_[byte_of(cell)] & bit_of(cell)) != 0; }

  void set(Point cell, bool value) {
    std::uint8_t& byte = bytes_[byte_of(cell)];
    byte = value ? byte | bit_of(cell) : byte & ~bit_of(cell);
  }

  std::span<const std::uint8_t> row(int y) const { return bytes_.row(y); }

  /// The first x from `first` to `last` that holds `value` in `row`, or else some x past `last`.
  static int find(std::span<const std::uint8_t> row, bool value, int first, int last) {
    static_assert(std::endian::native == std::endian::little);
    constexpr int sure_bits = 56;  // Of a word that starts within a byte.
    for (;; first += sure_bits) {
      std::uint64_t word = 0;
      std::memcpy(&word, &row[first >> 3], word_bytes);
      const std::uint64_t bits = (value ? word : ~word) >> (first & 7);
      const int skipped = std::countr_zero(bits | std::uint64_t{1} << sure_bits);
      if (last - first < sure_bits || skipped < sure_bits) [[likely]] {
        return first + skipped;
      }
    }
  }

 private:
  static constexpr int word_bytes = 8;

  static Point byte_of(Point cell) { return {cell.x >> 3, cell.y}; }
  static int bit_of(Point cell) { return 1 << (cell.x & 7); }

  Size size_;
  Grid<std::uint8_t> bytes_;
};

}  // namespace wendgate
