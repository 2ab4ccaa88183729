#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <ostream>
#include <span>
#include <vector>

#include "wendgate/tilemap/map.hpp"

namespace wendgate::tilemap {

inline constexpr std::uintmax_t largest_tiled_file = std::uintmax_t{256} << 20;
inline constexpr std::size_t most_maps = 4096;

/// Reads a map with its tilesets and templates, each in JSON or XML, but no image. An infinite map
/// gets the size that holds its chunks and cell 0, 0. An Error names the file, the place and the
/// cause.
Map read_map(const std::filesystem::path& path);

/// Reads a `.tsx` or `.tsj` by itself, but no image. The paths in it are relative to its folder.
/// Unlike `read_map`, it throws an Error for a Tileset::art_fault too.
Tileset read_tileset(const std::filesystem::path& path);

/// Reads a `.world`: the maps that it lists, then the files beside it that its patterns match.
std::vector<Placement> read_placements(const std::filesystem::path& path);

/// The map at `path`, or each map of the `.world` there, once. Throws an Error if there is none.
std::vector<std::filesystem::path> map_files(const std::filesystem::path& path);

/// Writes JSON that engines load too: tiles in plain arrays, and tilesets embedded. The map is
/// written as finite, so its `origin` must be 0, 0.
void write_map(const Map& map, std::ostream& out);

/// Gives a row of a layer's tiles, as wide as the map.
using TileRows = std::function<std::span<const Gid>(const Layer& layer, int y)>;

/// The same, for a map too large to hold: its tiles come from `rows`, and not from its layers.
void write_map(const Map& map, const TileRows& rows, std::ostream& out);

void write_placements(std::span<const Placement> placements, std::ostream& out);

}  // namespace wendgate::tilemap
