#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "wendgate/core/grid.hpp"

namespace wendgate {

/// A set of cells, held as a word for each block of 8 by 8, inside a border of empty blocks.
class BlockSet {
 public:
  explicit BlockSet(Size size) : blocks_({(size.width + 7) / 8 + 2, (size.height + 7) / 8 + 2}) {}

  void toggle(Point cell) { blocks_.cells()[block_of(cell)] ^= bit_of(cell); }

  const Grid<std::uint64_t>& blocks() const { return blocks_; }
  int block_of(Point cell) const { return blocks_.index_of({(cell.x + 8) / 8, (cell.y + 8) / 8}); }
  static std::uint64_t bit_of(Point cell) {
    return std::uint64_t{1} << ((cell.y & 7) * 8 + (cell.x & 7));
  }

 private:
  Grid<std::uint64_t> blocks_;
};

/// Breadth-first search by four-way steps, which moves all of its front in a block at once.
class Ripple {
 public:
  /// Appends a shortest walk within `open` to `steps`, or returns false. Both ends must be open.
  bool walk(const BlockSet& open, Point start, Point goal, std::vector<Point>& steps);

 private:
  struct Block {
    std::uint64_t seen = 0;
    std::array<std::uint64_t, 2> front{};  ///< By whether the step that reached it is odd.

    /// By the second bit of that step's number. Neighbours are always one step apart, so this tells
    /// a step back from a step on.
    std::array<std::uint64_t, 2> passed{};
  };

  /// Moves the front on by one step. It lies in the last `count` blocks of `visits_`.
  std::size_t spread(const BlockSet& open, int step, std::size_t count);

  std::vector<Block> blocks_;
  std::vector<int> visits_;  ///< The blocks of every front so far, and then spare room.
  std::size_t visited_ = 0;
};

}  // namespace wendgate
