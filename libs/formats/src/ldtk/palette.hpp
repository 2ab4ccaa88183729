#pragma once

#include <map>
#include <set>
#include <string>

#include "ldtk/terrain_names.hpp"
#include "tiled/glossary.hpp"
#include "wendgate/tilemap/ldtk.hpp"

namespace wendgate::formats {

/// Makes one tileset of what a project's IntGrid values and tiles mean, in Tiled's properties.
class Palette {
 public:
  /// A tile that only says that its cell is there.
  static constexpr tilemap::Gid plain = 1;
  static constexpr tilemap::Gid solid = 2;

  /// All must outlive this. It shows the glossary each name that the project defines. `terrain` is
  /// an export's, and otherwise null.
  Palette(const tilemap::LdtkProject& project, Glossary& glossary, const TerrainNames* terrain);

  /// 0 for a value that is ignored, or whose meaning is unknown.
  tilemap::Gid of_value(const std::string& layer, std::uint32_t number, bool is_collision);
  tilemap::Gid of_tile(int tileset, int tile);

  /// Throws an Error that lists them, if any values that were asked for have no known meaning.
  void check_all_known() const;
  /// Those of the tiles that were asked for.
  const std::set<std::string>& unknown_tags() const { return unknown_tags_; }
  /// What their custom data holds that means nothing here.
  const tilemap::Properties& unread() const { return unread_; }
  const tilemap::Tileset& tileset() const { return tileset_; }

 private:
  tilemap::Gid intern(const tilemap::Properties& properties);
  tilemap::Gid of_terrain(world::TerrainId id);
  tilemap::Properties read_tile(const tilemap::LdtkProject::TileNotes& notes);

  const tilemap::LdtkProject* project_;
  Glossary* glossary_;
  const TerrainNames* terrain_;
  tilemap::Tileset tileset_;
  std::map<std::string, tilemap::Gid> gids_;  ///< By the text of their properties, or by terrain.
  std::map<std::pair<int, int>, tilemap::Gid> tiles_;
  std::set<std::string> unknown_values_;
  std::set<std::string> unknown_tags_;
  tilemap::Properties unread_;
};

}  // namespace wendgate::formats
