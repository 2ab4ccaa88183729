#pragma once

#include "wendgate/mapgen/chambers.hpp"

namespace wendgate::mapgen {

/// Chooses the chamber's room inside its plot, and digs it.
void dig_room(Grid<FloorCell>& cells, Chamber& chamber, Random& random);

/// Sets the chamber's `cells` from those of its plot.
void list_room_cells(const Grid<FloorCell>& cells, Chamber& chamber);

}  // namespace wendgate::mapgen
