#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "tiled/placed_object.hpp"
#include "wendgate/world/world.hpp"

// Notes are what a world holds beyond its logic: titles, zones, obstacles and lore. They cannot
// change a verdict, so one that an edit has left pointing at nothing is dropped and not refused.
namespace wendgate::formats {

tilemap::Properties map_notes(const world::World& world, int map);

/// Objects without ids, for the zones and obstacles of a map.
std::vector<tilemap::Object> note_objects(const world::World& world, int map);

/// Whether Wendgate wrote this map. Throws an Error if a later version did.
bool is_export(const tilemap::Map& map);

class NoteReader {
 public:
  /// Takes the notes of an exported map into the last of `world.maps`, whose cells are yet to be
  /// read. The world's own notes are taken from its first map.
  void read(const tilemap::Map& map, const std::vector<PlacedObject>& objects, world::World& world);

  /// Adds the obstacles and the lore, once every map is read.
  void finish(world::World& world);

 private:
  struct PendingObstacle {
    world::Obstacle obstacle;
    std::string guarded_map;
    std::vector<std::string> keys;
  };

  void read_obstacle(const PlacedObject& placed, int map);

  std::multimap<int, PendingObstacle> obstacles_;  ///< By the number in the file.
  std::map<int, world::ZoneMark> zone_marks_;      ///< Likewise.
  std::string lore_;
};

}  // namespace wendgate::formats
