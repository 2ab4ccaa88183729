#pragma once

#include "wendgate/mapgen/chambers.hpp"

namespace wendgate::mapgen {

/// Chooses the chamber's room inside its plot, and digs it.
void dig_room(Grid<FloorCell>& cells, Chamber& chamber, Random& random);

}  // namespace wendgate::mapgen
