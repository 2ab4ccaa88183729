#pragma once

#include "adventure.hpp"
#include "wendgate/plot/namer.hpp"

namespace wendgate::worldgen {

/// Hides up to `count` towns under the dungeons of an adventure's second half, but not the last.
/// Each is a map of its own after all the floors, with a stair from its dungeon's deepest.
void add_lost_towns(world::World& world, Outline& outline, int count, plot::Namer& namer,
                    const Random& random);

}  // namespace wendgate::worldgen
