#pragma once

#include <set>
#include <string>

#include "plain/cards.hpp"
#include "tiled/placed_object.hpp"
#include "wendgate/formats/reader_notes.hpp"

namespace wendgate::formats {

/// The version of the export that a map with these fields is of, or 0 if it is anyone's map. Throws
/// an Error if a later Wendgate wrote it.
int export_version(const tilemap::Properties& map_fields);

/// Reads what `plain_maps` gives beyond the world's own objects, as an edit has left it. What an
/// edit has left pointing at nothing is dropped with a warning.
class PlainReader {
 public:
  /// Both must outlive this.
  PlainReader(world::World& world, ReaderNotes& notes)
      : world_(&world), notes_(&notes), cards_(world, notes.warnings) {}

  /// For the last of the world's maps, before any cells are read.
  void read_map_fields(const tilemap::Properties& properties);
  /// `card` has its `kind`, its map, and the names of its place. `id` is the editor's.
  void add(const PlacedObject& placed, Card card, const std::string& id);
  /// Once the objects have their names, and the portals their targets. Till then, a cell's zone
  /// mark is that zone's `number`.
  void finish();

 private:
  void read_zones();
  void read_towns();
  void read_rooms();
  void read_obstacle(const Card& card);

  world::World* world_;
  ReaderNotes* notes_;
  Cards cards_;
  bool has_world_fields_ = false;
  std::set<std::string> unread_;  ///< As `topic.mood`.
};

}  // namespace wendgate::formats
