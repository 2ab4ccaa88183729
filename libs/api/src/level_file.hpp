#pragma once

#include <filesystem>
#include <functional>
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

/// The same, but a logic file is refused.
world::World read_maps(const std::filesystem::path& path, const Aliases& aliases,
                       formats::ReaderNotes& notes);

/// Gives `warn`, if it is set, the reader's warnings; and, for a world that `is_redrawn`, what the
/// files hold that a copy of it will lack.
void tell_warnings(const formats::ReaderNotes& notes, bool is_redrawn,
                   const std::function<void(std::string_view)>& warn);

}  // namespace wendgate
