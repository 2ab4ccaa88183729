#pragma once

#include <array>
#include <cstdint>

#include "art/art.hpp"

namespace wendgate::render {

/// Some of the nine cells round a cell and including it: a bit for each, in reading order.
using Block = std::uint16_t;
inline constexpr Block whole_block = 0x1ff;
inline constexpr Block middle_cell = 0x010;

constexpr Point block_offset(int bit) { return {bit % 3 - 1, bit / 3 - 1}; }

/// A set of pixels over a block of cells. Points count from the middle cell's corner.
class Stencil {
 public:
  /// The cells as they are.
  static Stencil square(Block cells);
  /// The cells blurred and cut at half strength. That rounds corners and makes a staircase a
  /// slope, and agrees with the stencil of each cell beside. `odd` is the middle cell's colour on a
  /// chessboard, which picks its half of the fringe.
  static Stencil rounded(Block cells, const Fringe& fringe, bool odd);

  bool has(Point pixel) const {
    return (rows_[pixel.y + tile_size] >> (pixel.x + margin) & 1) != 0;
  }

  /// Moved by at most a pixel each way. Each move spoils one more pixel of the block's rim.
  Stencil moved(Point by) const;
  /// Grown by a pixel to each side, and to each corner if `corners`.
  Stencil grown(bool corners) const;

  Stencil operator~() const;
  Stencil operator&(const Stencil& other) const;
  Stencil operator|(const Stencil& other) const;

 private:
  static constexpr int side = 3 * tile_size;
  static constexpr int margin = tile_size + 8;  ///< Centres the block in a row's bits.

  std::array<std::uint64_t, side> rows_{};
};

}  // namespace wendgate::render
