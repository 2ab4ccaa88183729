#pragma once

#include <filesystem>

#include "wendgate/core/json.hpp"
#include "wendgate/tilemap/map.hpp"

// How a tileset is drawn and painted, as against what its tiles mean.
namespace wendgate::tilemap {

/// Adds to a `tileset` that has its tiles' entries. A fault goes in its `art_fault`. `folder` leads
/// from the map to the file that holds `json`.
void read_art(const JsonValue& json, const std::filesystem::path& folder, Tileset& tileset);

/// Each adds the members that differ from Tiled's defaults.
void write_art(const Tileset& tileset, JsonFields& json);
void write_art(const Tile& tile, JsonFields& json);

}  // namespace wendgate::tilemap
