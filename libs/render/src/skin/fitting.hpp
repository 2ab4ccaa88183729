#pragma once

#include <span>
#include <vector>

#include "skin/skin_parts.hpp"

// Choosing among tiles by their marks. `own` is the look of the cell that is being drawn.

namespace wendgate::render {

/// The tiles with just the `wanted` marks. Those that leave fewest places open come before others,
/// and those of no weight count only if there are no others.
FitList exact_fits(std::span<const FittedTile> fits, const FitList& among, const Marks& wanted);

/// A cell's tile where none fits exactly: each quarter comes from the tile that suits it best.
Image from_quarters(std::span<const FittedTile> fits, const FitList& among, const Marks& wanted,
                    LookId own);

/// The tiles for a point between four cells that are nearest to `wanted`, as seen from the cell at
/// `corner`, which is an odd index into the marks.
FitList nearest_cornered(std::span<const FittedTile> fits, const FitList& among,
                         const Marks& wanted, int corner, LookId own);

/// A cell's tile from those for the points at its corners, clockwise from the top right. Each is
/// centred on its point.
Image between_corners(const std::array<const Image*, 4>& tiles);

}  // namespace wendgate::render
