#pragma once

#include "draft.hpp"
#include "wendgate/content/recipe.hpp"

namespace wendgate::worldgen {

struct DungeonBrief {
  int number = 1;
  std::string title;
  int theme = 0;
  world::ZoneMark zone = 0;
  Object prize;  ///< Goes behind the boss door: an event, or the goal.
};

struct Dungeon {
  Position entrance;  ///< A free cell, kept for the way in.
  ObjectRef prize;
};

/// Adds a dungeon's floors to the world, with their locks, keys and furniture.
Dungeon add_dungeon(world::World& world, const content::Pack& pack,
                    const content::DungeonRecipe& recipe, const DungeonBrief& brief,
                    const Random& random);

}  // namespace wendgate::worldgen
