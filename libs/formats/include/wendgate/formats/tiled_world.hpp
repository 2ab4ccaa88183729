#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "wendgate/formats/output_folder.hpp"
#include "wendgate/formats/own_names.hpp"
#include "wendgate/formats/reader_notes.hpp"
#include "wendgate/render/scenery.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::formats {

enum class TiledSyntax : std::uint8_t {
  json,  ///< `.tmj`, with the tilesets embedded.
  xml,   ///< `.tmx`, with the tilesets in `.tsx` files.
};

/// `world.world`, a project, the tilesets and a file a map. The writers refer to `world` and
/// `scenery`.
/// Given the `art` that `scenery` was composed from, and no skin, each map's ground gets an image
/// of its own and a Wang set, for Tiled's terrain brush.
std::vector<OutputFile> tiled_files(const world::World& world, const render::Scenery& scenery,
                                    const content::PackFiles* art = nullptr,
                                    TiledSyntax syntax = TiledSyntax::json);

/// Reads a Tiled `.world` or map, and every map that its portals lead to, as a valid world.
/// An Error names the file, the place and the cause.
world::World read_tiled(const std::filesystem::path& world_or_map);

/// The same, for a project that has names of its own. It adds to `notes`. `home` is where the file
/// belongs, if it is a copy, since the Tiled project around it gives its classes.
world::World read_tiled(const std::filesystem::path& world_or_map, const OwnNames& names,
                        ReaderNotes& notes, const std::filesystem::path& home = {});

}  // namespace wendgate::formats
