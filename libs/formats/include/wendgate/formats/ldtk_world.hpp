#pragma once

#include <filesystem>
#include <vector>

#include "wendgate/formats/output_folder.hpp"
#include "wendgate/formats/own_names.hpp"
#include "wendgate/formats/reader_notes.hpp"
#include "wendgate/render/scenery.hpp"

namespace wendgate::formats {

/// `world.ldtk`, the tileset's image and, for a large world, one `.ldtkl` a map. The writers refer
/// to `scenery`, which was composed of `art`. Throws an Error if the tiles are not square, or the
/// world is too large for LDtk.
std::vector<OutputFile> ldtk_files(const world::World& world, const render::Scenery& scenery,
                                   const content::PackFiles& art);

/// Reads an LDtk project as a valid world, in which levels that touch share a map. `notes` gets a
/// sheet for each level. An Error names the file, the place and the cause.
world::World read_ldtk(const std::filesystem::path& project, const OwnNames& names,
                       ReaderNotes& notes);

}  // namespace wendgate::formats
