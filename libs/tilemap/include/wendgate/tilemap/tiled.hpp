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

/// Reads a JSON map and its tilesets, but no image. An Error names the file, the place and the
/// cause. XML, templates and infinite maps are refused.
Map read_map(const std::filesystem::path& path);

/// Reads a `.world` that lists its maps. One that finds them by a pattern is refused.
std::vector<Placement> read_placements(const std::filesystem::path& path);

/// Writes JSON that engines load too: tiles in plain arrays, and tilesets embedded.
void write_map(const Map& map, std::ostream& out);

/// Gives a row of a layer's tiles, as wide as the map.
using TileRows = std::function<std::span<const Gid>(const Layer& layer, int y)>;

/// The same, for a map too large to hold: its tiles come from `rows`, and not from its layers.
void write_map(const Map& map, const TileRows& rows, std::ostream& out);

void write_placements(std::span<const Placement> placements, std::ostream& out);

}  // namespace wendgate::tilemap
