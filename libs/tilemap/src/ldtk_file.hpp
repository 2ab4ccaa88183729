#pragma once

#include <array>
#include <filesystem>
#include <vector>

#include "wendgate/core/json.hpp"
#include "wendgate/tilemap/ldtk.hpp"

namespace wendgate::tilemap {

inline constexpr std::array<std::string_view, 2> ldtk_tile_keys{"gridTiles", "autoLayerTiles"};
/// A sum of a few such places still fits an int.
inline constexpr int farthest_ldtk_pixel = 1 << 28;

/// The JSON of a project or a level. A tile takes eleven values there and a level may have
/// millions, so lists of them are lifted out of the text before it is parsed.
struct LdtkJson {
  /// A list that was lifted has its index in its place. One that is empty or odd in any way stays.
  JsonValue root;
  std::vector<std::vector<LdtkLayer::Stamp>> lifted;
};

/// An Error names the file.
LdtkJson read_ldtk_json(const std::filesystem::path& path);

}  // namespace wendgate::tilemap
