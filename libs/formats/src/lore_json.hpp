#pragma once

#include <string>

#include "wendgate/core/json.hpp"
#include "wendgate/world/world.hpp"

// A world's lore as JSON, which names objects and maps, and leaves out what has its default value.

namespace wendgate::formats {

/// A person, a quest or a passage a line, for an object that starts at `indent`.
std::string lore_json(const world::World& world, int indent);

/// What to do about a name that the world lacks.
enum class Strays : std::uint8_t {
  refuse,
  drop,  ///< With the least that holds it, as after an edit by hand.
};

/// Sets `world.lore`. The world has its maps and objects already.
void read_lore(const JsonValue& json, world::World& world, Strays strays);

}  // namespace wendgate::formats
