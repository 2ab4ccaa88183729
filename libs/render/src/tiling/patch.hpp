#pragma once

#include "art/art.hpp"
#include "tiling/stencil.hpp"

namespace wendgate::render {

/// One ground's part in a cell's picture.
struct Patch {
  Block shape = whole_block;  ///< The cells of the ground's level.
  Block own = whole_block;    ///< Those that are not given over to a lower ground of that level.
  bool odd = false;           ///< The cell's colour on a chessboard.
  int variant = 0;
  bool confined = false;  ///< A rounded edge stays within the cells of `shape`.
};

/// The tile is clear where the ground and its edge do not reach.
Tile paint(const Ground& ground, const Patch& patch);

}  // namespace wendgate::render
