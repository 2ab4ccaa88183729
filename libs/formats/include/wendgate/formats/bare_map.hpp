#pragma once

#include <cstdint>
#include <filesystem>
#include <ostream>
#include <vector>

#include "wendgate/formats/output_folder.hpp"
#include "wendgate/render/chart.hpp"

// A grid with no objects and no logic, as text, a grey map, a Tiled map or a picture. Each is
// written a row at a time.

namespace wendgate::formats {

struct BareMap {
  render::Chart chart;
  const Grid<std::uint16_t>* heights = nullptr;  ///< Without them, a `.pgm` has the keys' greys.
  FileWriter write_picture;
};

enum class BareMapType : std::uint8_t { png, tmj, txt, pgm };

/// By the extension, in any case. An Error names the nearest that is known.
BareMapType bare_map_type(const std::filesystem::path& file);

/// The file of this name and, for a Tiled map, its tileset's image. The writers refer to `map`.
std::vector<OutputFile> bare_map_files(const BareMap& map, const std::filesystem::path& name);

}  // namespace wendgate::formats
