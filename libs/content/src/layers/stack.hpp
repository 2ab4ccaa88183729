#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "field.hpp"
#include "wendgate/content/pack.hpp"

// How `stacked` keeps many packs in one set of files. The base pack's paths stay as they are, and
// for the first pack over it:
//
//   ~01               its folder
//   ~01/biomes.toml   its TOML, which is merged by entry as it is read
//   art/~01/art/a.txt its art, whose passages are blanked out of earlier files
//   scripts/a.lua     a script or a Tiled file, in the place of any earlier one

namespace wendgate::content {

enum class FileKind : std::uint8_t { toml, art, script, tiled };

/// What a pack's file is for, by its path in any letter case. Nothing if it is not read.
std::optional<FileKind> kind_of_file(std::string_view path);

bool has_layers(const PackFiles& files);

/// Parses a file of the base pack.
Field parse_base(const PackFiles& files, std::string_view path, Audit* audit);

/// The paths, in lower case, of the TOML in this folder of any pack over the base.
std::vector<std::string> layered_paths(const PackFiles& files, std::string_view folder);

/// For each pack over the base, in order: its file of this path, or those in this `folder/`.
std::vector<std::vector<Field>> parse_layered(const PackFiles& files, std::string_view path,
                                              Audit* audit);

}  // namespace wendgate::content
