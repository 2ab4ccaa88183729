#pragma once

#include "draft.hpp"
#include "wendgate/content/recipe.hpp"

namespace wendgate::worldgen {

// Each fills an empty world with maps, and returns where the player starts.

/// An island of zones, each with its dungeon.
Position add_adventure(world::World& world, const content::Pack& pack,
                       const content::Recipe& recipe, const Random& random);

/// One dungeon and nothing else.
Position add_lone_dungeon(world::World& world, const content::Pack& pack,
                          const content::Recipe& recipe, const Random& random);

}  // namespace wendgate::worldgen
