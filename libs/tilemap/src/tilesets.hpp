#pragma once

#include <filesystem>
#include <map>

#include "fields.hpp"
#include "wendgate/tilemap/project.hpp"

namespace wendgate::tilemap {

/// Gathers a map's tilesets: those that it lists, and those that only its templates name.
class TilesetReader {
 public:
  /// Reads those that `json` lists. `map`, `allowance` and any `recent` must outlive this.
  TilesetReader(const JsonValue& json, std::filesystem::path folder, Map& map, Allowance& allowance,
                RecentTilesets* recent);

  /// The map's number for a tile of the tileset at `source`, which is relative to the map.
  Gid gid_of(const std::filesystem::path& source, Gid id);

 private:
  Tileset read_external(const std::filesystem::path& source);
  Gid add_unlisted(const std::filesystem::path& source);

  std::filesystem::path folder_;
  Map* map_;
  Allowance* allowance_;
  RecentTilesets* recent_;
  RecentTilesets earlier_;
  std::map<std::filesystem::path, Gid> first_gids_;
  /// Unlisted tilesets are numbered down from the top, so that no stray tile falls into one.
  std::int64_t lowest_unlisted_ = without_flips(~Gid{0});
};

}  // namespace wendgate::tilemap
