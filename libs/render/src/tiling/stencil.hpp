#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "art/art.hpp"

namespace wendgate::render {

/// Some of the cells near one, with a bit for each in reading order:
///
///     0  1  2
///     3 [4] 5     the middle cell
///     6  7  8
///     9 10 11     a wall's top stands on its face, and so lies two cells from the floor
using Block = std::uint16_t;
inline constexpr int block_cells = 12;
inline constexpr Block whole_block = (1U << block_cells) - 1;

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

  bool has(Point pixel) const { return (middle_row(pixel.y) >> pixel.x & 1) != 0; }

  /// Visits the pixels of the set that lie in the middle cell.
  template <class Visit>
  void for_each(const Visit& visit) const {
    for (int y = 0; y < tile_size; ++y) {
      for (unsigned row = middle_row(y); row != 0; row &= row - 1) {
        visit(Point{std::countr_zero(row), y});
      }
    }
  }

  /// Moved by at most a pixel each way. Each move spoils one more pixel of the block's rim.
  Stencil moved(Point by) const;
  /// Grown by a pixel to each side, and to each corner if `corners`.
  Stencil grown(bool corners) const;

  Stencil operator~() const;
  Stencil operator&(const Stencil& other) const;
  Stencil operator|(const Stencil& other) const;

 private:
  static constexpr int width = 3 * tile_size;
  static constexpr int height = 4 * tile_size;
  static constexpr int margin = tile_size + 8;  ///< Centres the block in a row's bits.

  unsigned middle_row(int y) const { return rows_[y + tile_size] >> margin & 0xffff; }
  void join_diagonals(Block cells);

  std::array<std::uint64_t, height> rows_{};
};

}  // namespace wendgate::render
