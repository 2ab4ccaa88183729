#pragma once

#include <vector>

#include "wendgate/mapgen/floor.hpp"

namespace wendgate::mapgen {

/// A straight passage that could be dug between two chambers, with a door in it.
struct Breach {
  Door door;
  Rect cells;
};

/// At most one for each two chambers that no door joins. Any of them can be dug together.
/// On a floor with plots, each door lies in the wall between two, so rooms can still be stamped.
std::vector<Breach> find_breaches(const Floor& floor);

void dig_breach(Floor& floor, const Breach& breach);

}  // namespace wendgate::mapgen
