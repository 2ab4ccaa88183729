#pragma once

#include "wendgate/mapgen/rivers.hpp"

namespace wendgate::mapgen {

/// Works out the surface, and the way and the amount that every cell drains. The only water marked
/// is where the rain ends up: the sea, or failing that one cell of lake.
Waters drain(const Heights& heights, int sea_below);

}  // namespace wendgate::mapgen
