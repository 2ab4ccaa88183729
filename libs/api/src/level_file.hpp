#pragma once

#include <filesystem>
#include <variant>

#include "wendgate/logic/graph.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate {

inline constexpr std::string_view world_file_name = "world.json";

/// `path` is a world's folder, or the `world.json` in it.
world::World read_world(const std::filesystem::path& path);

/// Reads whichever kind of level is there.
std::variant<logic::Graph, world::World> read_level(const std::filesystem::path& path);

}  // namespace wendgate
