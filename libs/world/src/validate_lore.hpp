#pragma once

#include "wendgate/world/world.hpp"

namespace wendgate::world {

/// Throws an Error that names the person or quest. The world's objects are valid.
void validate_lore(const World& world);

}  // namespace wendgate::world
