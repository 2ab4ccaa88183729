#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "wendgate/world/world.hpp"

namespace wendgate::formats {

inline constexpr std::string_view world_format = "wendgate-world";
/// The version that is written. This one and all before it are read.
inline constexpr int world_version = 4;
inline constexpr std::size_t largest_world_file = std::size_t{256} << 20;

/// The text of `world.json`. Throws an Error if a text in the world, such as its seed, is not
/// UTF-8.
std::string world_text(const world::World& world);

/// Reads and validates the text of `world.json`. An Error names the place and the cause, not the
/// file.
world::World parse_world(std::string_view json);

}  // namespace wendgate::formats
