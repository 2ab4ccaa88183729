#pragma once

#include <string>
#include <vector>

#include "wendgate/tilemap/map.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::formats {

/// Version 1 of the export, which Wendgate 0.3 wrote. It numbered zones and obstacles from 0, and
/// had JSON for an obstacle's keys, and for the towns and the lore on its first map.
class OldExport {
 public:
  /// Makes a map's objects those of today, and takes its JSON.
  void upgrade(tilemap::Map& map, const std::string& file);
  /// Adds the towns and the lore to a world that is otherwise whole.
  void finish(world::World& world, std::vector<std::string>& warnings) const;

 private:
  std::string file_;
  std::vector<std::string> towns_;
  std::string lore_;
};

}  // namespace wendgate::formats
