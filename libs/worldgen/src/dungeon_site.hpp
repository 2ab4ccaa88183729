#pragma once

#include <map>

#include "dungeon.hpp"
#include "interior.hpp"
#include "set_pieces.hpp"

namespace wendgate::worldgen {

/// A dungeon's maps while things are being put on them.
class DungeonSite {
 public:
  /// Adds the maps to `world`, which must gain no others while this lives.
  DungeonSite(world::World& world, const content::Pack& pack, const DungeonBrief& brief,
              const DungeonLayout& layout, const Random& random);

  world::World& world() const { return *world_; }
  const DungeonLayout& layout() const { return *layout_; }
  int theme() const { return theme_; }
  int map_of(int section) const { return first_map_ + layout_->sections[section].floor; }
  Interior& interior_of(int section) { return interiors_[layout_->sections[section].floor]; }
  std::span<Interior> interiors() { return interiors_; }

  struct Doorway {
    Position at;
    Direction through = Direction::north;
  };
  /// The door of a gate that is no staircase, as it is passed from one of its sections.
  Doorway doorway(int gate, int from) const;

  /// "chest_3_2": the second chest of the third dungeon.
  std::string next_name(std::string_view kind);
  /// A count that belongs to this dungeon alone.
  logic::NameId own_count(std::string_view kind) const;

  void keep_slot(Cargo cargo, Position slot) { slots_[cargo] = slot; }
  /// The slot that a piece keeps for this, or else a cell of the section.
  Position place_for(Cargo cargo, int section, Interior::Spot spot);
  std::optional<Position> furniture_place(int section, std::optional<Point> near = std::nullopt);

 private:
  world::World* world_;
  const DungeonLayout* layout_;
  int number_;
  int theme_;
  int first_map_;
  std::vector<Interior> interiors_;
  std::map<std::string, int, std::less<>> counts_;
  std::map<Cargo, Position> slots_;
};

/// Paints the pieces, adds their gates, events and chests, and keeps their slots.
void build_set_pieces(DungeonSite& site, const SetPieces& pieces,
                      const content::DungeonRecipe& recipe, Random random);

/// Adds stairs, doors, keys and levers.
void build_gates(DungeonSite& site, const plot::LockPlan& plan, Random random);

/// Lists the rooms of a finished dungeon on its maps: a floor's chambers in their order, and then
/// its side rooms.
void note_rooms(world::World& world, const Dungeon& dungeon, const SetPieces& pieces);

}  // namespace wendgate::worldgen
