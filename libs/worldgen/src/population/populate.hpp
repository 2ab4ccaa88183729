#pragma once

#include "adventure.hpp"
#include "wendgate/content/rulebook.hpp"

namespace wendgate::worldgen {

struct DungeonDanger {
  Range levels;  ///< From the first room's to the boss's.
  content::CreatureId boss;
  bool holds_start = false;
};

/// What must be known of a world's population to make a part of it again.
struct Census {
  std::vector<DungeonDanger> dangers;  ///< By the island's zones.
  std::vector<int> first_of_tale;  ///< By map: its objects from here on are the cast's and plot's.
};

/// Adds lairs, bosses and people, and fills the chests. It changes no cell, and its one change to
/// the logic is that each prize needs its boss dead.
Census populate(world::World& world, const content::Pack& pack, const content::Rulebook& rules,
                const Outline& outline, const Random& random);

}  // namespace wendgate::worldgen
