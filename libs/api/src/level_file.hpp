#pragma once

#include <filesystem>
#include <variant>
#include <vector>

#include "wendgate/aliases.hpp"
#include "wendgate/formats/reader_notes.hpp"
#include "wendgate/logic/graph.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate {

inline constexpr std::string_view world_file_name = "world.json";

/// `path` is a world's folder, or the `world.json` in it.
world::World read_world(const std::filesystem::path& path);

struct LevelFile {
  enum class Kind : std::uint8_t { logic, world, tiled, ldtk };

  Kind kind = Kind::logic;
  std::filesystem::path path;
};

/// Finds which kind of level is at `path`, which may be a folder.
LevelFile find_level(const std::filesystem::path& path);

/// Reads whichever kind of level is there. `notes` gets the warnings, and the editor's own places.
std::variant<logic::Graph, world::World> read_level(const std::filesystem::path& path,
                                                    const Aliases& aliases = {},
                                                    formats::ReaderNotes* notes = nullptr);

}  // namespace wendgate
