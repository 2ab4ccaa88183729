#pragma once

#include <map>
#include <set>
#include <string>

#include "tiled/glossary.hpp"
#include "wendgate/tilemap/ldtk.hpp"

namespace wendgate::formats {

/// Makes one tileset of what a project's IntGrid values and tiles mean, in Tiled's properties.
class Palette {
 public:
  /// A tile that only says that its cell is there.
  static constexpr tilemap::Gid plain = 1;
  static constexpr tilemap::Gid solid = 2;

  /// Both must outlive this. It shows the glossary each name that the project defines.
  Palette(const tilemap::LdtkProject& project, Glossary& glossary);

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
  tilemap::Properties read_tile(const tilemap::LdtkProject::TileNotes& notes);

  const tilemap::LdtkProject* project_;
  Glossary* glossary_;
  tilemap::Tileset tileset_;
  std::map<std::string, tilemap::Gid> gids_;  ///< By the text of their properties.
  std::map<std::pair<int, int>, tilemap::Gid> tiles_;
  std::set<std::string> unknown_values_;
  std::set<std::string> unknown_tags_;
  tilemap::Properties unread_;
};

}  // namespace wendgate::formats
