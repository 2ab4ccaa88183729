#pragma once

#include <cstdint>
#include <ostream>

#include "wendgate/core/grid.hpp"
#include "wendgate/render/chart.hpp"

namespace wendgate::render {

struct Relief {
  const Grid<std::uint16_t>* heights = nullptr;
  int sea_level = 0;     ///< Every lower cell is sea.
  CellRows fresh_water;  ///< 1 in rivers and lakes, and 0 elsewhere. Empty if there are none.
};

/// The colour of land, as 0xRRGGBB, from 0 at the coast to 1,000 on the highest peak.
std::uint32_t land_colour(int rise);

/// The same for the sea, from 0 at the coast to 1,000 in the deepest trench.
std::uint32_t sea_colour(int depth);

/// Colours the heights and lights them from the north-west, `scale` pixels to a cell.
void write_relief_png(const Relief& relief, int scale, std::ostream& out);

}  // namespace wendgate::render
