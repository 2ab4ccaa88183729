#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/world/world.hpp"

// How the parts of a world are spelt, in every format that holds them.
namespace wendgate::formats {

struct ObjectFlag {
  std::string_view name;
  bool world::Object::* member;
};

inline constexpr std::array<ObjectFlag, 4> object_flags{{{"repeat", &world::Object::repeat},
                                                         {"solid", &world::Object::solid},
                                                         {"mishap", &world::Object::mishap},
                                                         {"anywhere", &world::Object::anywhere}}};

/// Ignores letter case and stray spaces. Throws an Error for any other word.
Direction parse_direction(std::string_view text);

/// Throws an Error for an unknown word.
world::Obstacle::Kind parse_obstacle_kind(std::string_view text);

/// `#rrggbb`.
std::string colour_text(std::uint32_t colour);
/// Also takes `#aarrggbb`, as Tiled writes it, and drops the alpha. Throws an Error on a fault.
std::uint32_t parse_colour(std::string_view text);

std::vector<std::string> toggle_names(const logic::Rule& rule, const logic::Names& names);
/// Adds a name to the `toggles` of `rule`. Throws an Error if it is no name, or is there already.
void add_toggle(logic::Rule& rule, std::string_view name, logic::Names& names);

}  // namespace wendgate::formats
