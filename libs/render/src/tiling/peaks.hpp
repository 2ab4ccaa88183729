#pragma once

#include <vector>

#include "tiling/ground_plan.hpp"
#include "tiling/tile_store.hpp"

namespace wendgate::render {

/// A tile, and the index of the cell that it lies in.
struct Placed {
  int cell = 0;
  Stamp stamp = blank;
};

/// Stands peaks on the grounds that have them, as large as will fit. The result is in order of
/// cells, and from far to near within each.
std::vector<Placed> raise_peaks(const Art& art, const GroundPlan& plan, TileStore& store);

}  // namespace wendgate::render
