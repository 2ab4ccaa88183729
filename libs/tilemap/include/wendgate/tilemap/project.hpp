#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>

#include "wendgate/tilemap/map.hpp"

namespace wendgate::tilemap {

/// The classes of a Tiled project. Tiled leaves their default values out of every map.
class Project {
 public:
  Project() = default;
  /// Reads the `.tiled-project` in the nearest folder at or above `file` that has one. Throws an
  /// Error if that folder has two that disagree.
  static Project around(const std::filesystem::path& file);

  bool has_class(const std::string& name) const { return classes_.contains(name); }
  /// Adds the members of a class that are in neither `own` nor `inherited`.
  void add_defaults(const std::string& class_name, Properties& own,
                    const Properties& inherited = {}) const;

 private:
  std::map<std::string, Properties> classes_;
};

/// As `read_map`, with the defaults of its layers', tiles' and objects' classes.
Map read_map(const std::filesystem::path& path, const Project& project);

/// The tilesets' files that the last map named, since the next most likely shares some.
struct RecentTilesets {
  /// By the map's orientation, its folder, and the path from there.
  std::map<std::array<std::string, 3>, Tileset> files;
};

/// The same, for each of many maps in turn.
Map read_map(const std::filesystem::path& path, const Project& project, RecentTilesets* recent);

}  // namespace wendgate::tilemap
