#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "wendgate/tilemap/map.hpp"

// Changes to a user's own Tiled files. Their text is edited, so all that the model lacks is kept.

namespace wendgate::tilemap {

/// The objects of all layers, in the order of the file.
std::vector<const Object*> objects_in_order(const Map& map);

struct MapEdits {
  /// By an index into `objects_in_order`: a text property to set, whose name is in lower case.
  std::map<int, Property> settings;
  /// Rectangles or tiles with text properties, for a new top layer. They are given new ids.
  std::vector<Object> objects;
  std::string layer_name;
};

bool is_xml_file(const std::filesystem::path& path);

/// The map at `path`, which `read_map` must accept, as it should read once it is in `folder`.
std::string edited_map(const std::filesystem::path& path, const MapEdits& edits,
                       const std::filesystem::path& folder);

/// The same for a `.world`. `rename` gives the new entry for each map that it lists.
std::string edited_world(const std::filesystem::path& path,
                         const std::function<std::string(const std::string&)>& rename,
                         const std::filesystem::path& folder);

}  // namespace wendgate::tilemap
