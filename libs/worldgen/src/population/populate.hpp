#pragma once

#include "adventure.hpp"
#include "wendgate/content/rulebook.hpp"

namespace wendgate::worldgen {

/// Adds lairs, bosses and people, and fills the chests. It changes no cell, and its one change to
/// the logic is that each prize needs its boss dead.
void populate(world::World& world, const content::Pack& pack, const content::Rulebook& rules,
              const Outline& outline, const Random& random);

}  // namespace wendgate::worldgen
