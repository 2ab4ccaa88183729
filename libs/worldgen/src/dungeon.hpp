#pragma once

#include "draft.hpp"
#include "dungeon_layout.hpp"
#include "wendgate/content/recipe.hpp"
#include "wendgate/plot/routes.hpp"

namespace wendgate::worldgen {

struct RouteDealer;

struct DungeonBrief {
  int number = 1;
  std::string title;
  int theme = 0;
  world::ZoneMark zone = 0;
  Object prize;                   ///< Goes behind the boss door: an event, or the goal.
  RouteDealer* dealer = nullptr;  ///< Without one, it is a plain tree.
  /// The empty maps that it must fill, if it takes the place of another.
  std::optional<Range> maps;
};

/// What a section's room was made into.
struct Purpose {
  std::string_view id;  ///< Of its piece, or its kind of room.
  bool is_vault = false;
};

/// What a dungeon's routes ask of its population.
struct RouteDangers {
  std::vector<logic::Condition> triggers;  ///< By section: what its creatures wait for.
  std::vector<ObjectRef> wardens;          ///< Events that still need a creature.
  std::vector<const content::GateKeeper*> keepers;
};

struct Dungeon {
  int number = 1;
  int theme = 0;
  Position entrance;  ///< A free cell of its first map, kept for the way in.
  ObjectRef prize;
  DungeonLayout layout;
  plot::LockPlan plan;
  std::vector<Purpose> purposes;  ///< By section.
  plot::RoutePlans routes;
  RouteDangers dangers;
};

/// Adds a dungeon's floors to the world, with their locks, keys and furniture.
Dungeon add_dungeon(world::World& world, const content::Pack& pack,
                    const content::DungeonRecipe& recipe, const DungeonBrief& brief,
                    const Random& random);

}  // namespace wendgate::worldgen
