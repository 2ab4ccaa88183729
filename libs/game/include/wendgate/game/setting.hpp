#pragma once

#include <memory>
#include <span>

#include "wendgate/game/state.hpp"
#include "wendgate/world/step.hpp"
#include "wendgate/world/survey.hpp"

namespace wendgate::game {

struct Census;

/// The world is divided into blocks of this side, so that what is near can be found at once.
inline constexpr int block_side = 16;

/// How far from its label a town keeps creatures off.
inline constexpr int haven_reach = 9;

inline Position block_of(Position at) {
  return {at.map, {at.cell.x / block_side * block_side, at.cell.y / block_side * block_side}};
}

/// All that play cannot change: a world, its rulebook, and what follows from them. Any number of
/// games, on any threads, can share one.
class Setting {
 public:
  /// What an object's Holding means in this rulebook, and its place in the logic.
  struct Role {
    content::LairId lair;
    CreatureId creature;
    Stacks items;
    Stacks price;
    ObjectRef lock;         ///< The first gate or portal that shares its first crossing.
    int event = -1;         ///< Into the survey's events.
    int person = -1;        ///< Into `people`: whose death it is.
    int speaker = -1;       ///< The same: whose deed it is.
    int reserved_for = -1;  ///< Into the lore's quests, if it is a way in one for a single class.
    int light = 0;          ///< The radius of what it gives.
    bool is_door = false;   ///< It stops sight and creatures until it is entered.
    bool is_haven = false;
    /// An event that costs nothing and can close no way, so that a screen may use it unasked.
    bool is_harmless = false;
  };

  /// `world` must be valid. Throws an Error that names any object that holds what `rules` lack.
  Setting(world::World world, std::shared_ptr<const content::Rulebook> rules);

  const world::World& world() const { return world_; }
  const content::Rulebook& rules() const { return *rules_; }
  const world::Footings& footings() const { return footings_; }
  const world::Survey& survey() const { return survey_; }
  const Role& role(ObjectRef object) const { return roles_[object.map][object.object]; }
  std::uint64_t seed() const { return seed_; }

  /// Those of the lore, and then a plain one for each other mishap that is a friend's death.
  std::span<const world::Person> people() const { return people_; }
  const Census& census() const { return *census_; }
  /// Null unless this is somebody's death.
  const world::Person* person(ObjectRef self) const { return person_at(role(self).person); }
  /// Null unless this is somebody's deed.
  const world::Person* speaker(ObjectRef deed) const { return person_at(role(deed).speaker); }

  /// The objects that overlap the block of a cell or lie beside it, and towns within their reach.
  std::span<const ObjectRef> objects_near(Position at) const;
  /// The events and portals that the player can use from anywhere.
  std::span<const ObjectRef> spells() const { return spells_; }

  /// Whether a cell is in a section where the proof lets this event happen. True for any other
  /// object.
  bool is_on_site(ObjectRef object, Position at) const;

  Position start() const { return start_; }
  /// The portals that the proof has for these, if it has any.
  std::optional<ObjectRef> recall() const { return recall_; }
  std::optional<ObjectRef> defeat() const { return defeat_; }
  /// Without any, there is no food either, and so no hunger.
  bool has_creatures() const { return has_creatures_; }

  bool is_clear(Position at) const;
  /// The radius of the light that a cell's terrain gives.
  int light_from(Position at) const;

 private:
  void cast_role(ObjectRef ref, const world::Object& object);
  const world::Person* person_at(int index) const { return index < 0 ? nullptr : &people_[index]; }
  void cast_people();
  void reserve_quests();
  void find_locks();
  void find_harmless_events();
  void index(ObjectRef ref, const world::Object& object);

  world::World world_;
  std::shared_ptr<const content::Rulebook> rules_;
  world::Footings footings_;
  world::Survey survey_;
  std::uint64_t seed_;
  std::vector<std::vector<Role>> roles_;
  std::vector<Grid<std::vector<ObjectRef>>> blocks_;
  std::vector<world::Person> people_;
  std::shared_ptr<const Census> census_;
  std::vector<ObjectRef> spells_;
  std::vector<bool> opaque_;  ///< By terrain.
  std::vector<int> light_;
  Position start_;
  std::optional<ObjectRef> recall_;
  std::optional<ObjectRef> defeat_;
  bool has_creatures_ = false;
};

}  // namespace wendgate::game
