#pragma once

#include "wendgate/core/random.hpp"
#include "wendgate/mapgen/walls.hpp"

namespace wendgate::mapgen {

/// Fills the pockets of under `least_area` cells, though never the largest, and digs the shortest
/// tunnels that join the rest. A map of solid rock gets one winding tunnel.
void join_pockets(Grid<Tile>& tiles, int least_area, Random random);

}  // namespace wendgate::mapgen
