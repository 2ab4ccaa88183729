#pragma once

#include "wendgate/core/random.hpp"
#include "wendgate/mapgen/walls.hpp"

namespace wendgate::mapgen {

struct CaveOptions {
  Size size{81, 41};
  int floor = 49;     ///< The percentage of cells that start open: 0 to 100. Try 42 to 58.
  int variety = 50;   ///< From 0, alike everywhere, to 100, great halls in thick rock.
  int smoothing = 4;  ///< Generations of the automaton: 0 to 20.
  int pocket = 12;    ///< Pockets of fewer cells are filled, and the rest joined: 0 to 10,000.
};

/// Grows caverns with a cellular automaton, and joins them by winding tunnels.
Grid<Tile> make_cave(const CaveOptions& options, Random random);

}  // namespace wendgate::mapgen
