#pragma once

#include "wendgate/core/random.hpp"
#include "wendgate/mapgen/walls.hpp"

namespace wendgate::mapgen {

/// The longest way round that is searched for before a wall is opened or a bridge is built.
inline constexpr int most_detour = 100;

struct LoopOptions {
  int loops = 10;     ///< The percentage of walls between two floors that are tried: 0 to 100.
  int detour = 20;    ///< A wall stays if its sides are within this many steps: 0 to `most_detour`.
  int thickness = 1;  ///< The thickest wall that is dug through: 1 to 16.
};

/// Opens gaps one cell wide in the walls of any map, so that there is more than one way through it.
/// Returns how many it opened.
int knock_down_walls(Grid<Tile>& tiles, const LoopOptions& options, Random random);

}  // namespace wendgate::mapgen
