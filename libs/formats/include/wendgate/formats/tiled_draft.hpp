#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "wendgate/formats/own_names.hpp"
#include "wendgate/formats/reader_notes.hpp"
#include "wendgate/tilemap/edit.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::formats {

/// A user's Tiled level, and changes to it that are stated in the terms of its world.
class TiledDraft {
 public:
  struct File {
    std::filesystem::path path;
    std::string bytes;
  };

  /// Reads as `read_tiled` does. What `own_names` refers to must outlive this.
  TiledDraft(std::filesystem::path world_or_map, OwnNames own_names);

  /// As it was read.
  const world::World& world() const { return world_; }
  /// Of all objects and layers.
  const std::vector<std::string>& names() const { return names_; }
  const std::vector<std::string>& warnings() const { return notes_.warnings; }
  /// The map's id and Tiled's own coordinates, as in `cellar 4,7`.
  std::string place_of(world::Position at) const;
  /// By cell: how much is drawn there, in tiles and in tile objects.
  Grid<std::uint8_t> clutter(int map) const;

  void set_needs(world::ObjectRef gate, const std::string& needs);
  /// An event that gives its own name. It shows a tile of the class `look`, if the map has one.
  void add_pickup(world::Position at, const std::string& name, std::string_view look);
  /// A tile of the class `look`, with no part in the logic. Nothing, if the map has no such tile.
  void add_picture(world::Position at, std::string_view look);

  /// The level's first file at `out`, and its other maps beside it, unless `out` is that file.
  /// Nothing is written.
  std::vector<File> files(const std::filesystem::path& out) const;
  /// Reads `files` back from drafts.
  world::World read_back(const std::vector<File>& files) const;

 private:
  /// A portal that names a map's file.
  struct Link {
    int object = 0;
    int map = 0;
    std::string target;  ///< From the `#` on.
    std::string text;    ///< As written, if that is sure to stay as it is when the file moves.
  };

  struct Source {
    std::filesystem::path path;
    tilemap::Map map;
    std::vector<int> objects;  ///< By the world's gates and portals: as MapEdits numbers them.
    std::vector<Link> links;
    tilemap::MapEdits edits;
  };

  void read_source(int map);
  bool is_world() const;
  std::vector<std::filesystem::path> destinations(const std::filesystem::path& out) const;
  std::vector<File> files(const std::filesystem::path& out,
                          const std::vector<std::filesystem::path>& maps) const;

  std::filesystem::path root_;
  OwnNames own_names_;
  ReaderNotes notes_;
  world::World world_;
  std::vector<std::string> names_;
  std::vector<Source> sources_;  ///< By map.
};

}  // namespace wendgate::formats
