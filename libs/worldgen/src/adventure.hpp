#pragma once

#include "draft.hpp"
#include "wendgate/content/recipe.hpp"

namespace wendgate::worldgen {

struct Beginning {
  Position start;
  int retries = 0;  ///< Of single stages.
};

// Each fills an empty world with maps.

/// An island of zones, each with its dungeon.
Beginning add_adventure(world::World& world, const content::Pack& pack,
                        const content::Recipe& recipe, const Random& random);

/// One dungeon and nothing else.
Beginning add_lone_dungeon(world::World& world, const content::Pack& pack,
                           const content::Recipe& recipe, const Random& random);

}  // namespace wendgate::worldgen
