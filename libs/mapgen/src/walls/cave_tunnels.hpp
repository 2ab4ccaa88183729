#pragma once

#include "wendgate/core/random.hpp"
#include "wendgate/mapgen/walls.hpp"

namespace wendgate::mapgen {

/// Joins all the pockets of floor by winding tunnels, through the thinnest rock first.
void join_pockets(Grid<Tile>& tiles, Random random);

}  // namespace wendgate::mapgen
