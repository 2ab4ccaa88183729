#pragma once

#include <algorithm>
#include <set>
#include <string>

#include "wendgate/core/error.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/world/lore_fields.hpp"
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

/// Sets `world.lore`. The world has its maps and objects already. Returns the names that it lacks.
std::set<std::string> read_lore(const JsonValue& json, world::World& world, Strays strays);

inline constexpr int largest_lore_number = 10'000;

/// Ignores letter case and stray spaces. Throws an Error for any other word.
template <class Enum>
Enum parse_word(std::string_view word) {
  const auto names = words(world::Of<Enum>{});
  const auto found = std::ranges::find(names, folded(word));
  if (found == names.end()) {
    throw Error(unknown_name("word", word, std::vector<std::string>(names.begin(), names.end())));
  }
  return static_cast<Enum>(found - names.begin());
}

}  // namespace wendgate::formats
