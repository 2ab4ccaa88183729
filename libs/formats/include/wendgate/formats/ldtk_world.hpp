#pragma once

#include <filesystem>

#include "wendgate/formats/own_names.hpp"
#include "wendgate/formats/reader_notes.hpp"

namespace wendgate::formats {

/// Reads an LDtk project as a valid world, in which levels that touch share a map. `notes` gets a
/// sheet for each level. An Error names the file, the place and the cause.
world::World read_ldtk(const std::filesystem::path& project, const OwnNames& names,
                       ReaderNotes& notes);

}  // namespace wendgate::formats
