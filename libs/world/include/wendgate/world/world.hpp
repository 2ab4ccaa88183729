#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/content/terrain.hpp"
#include "wendgate/core/grid.hpp"
#include "wendgate/logic/rule.hpp"
#include "wendgate/world/lore.hpp"

namespace wendgate::world {

using content::Terrain;
using content::TerrainId;

enum class ObjectType : std::uint8_t {
  start,   ///< Where the player begins.
  goal,    ///< Any of its cells wins, once `rule.needs` holds.
  gate,    ///< `rule.needs` is tested on every step onto it; the effects happen on the first.
  event,   ///< Used by choice, from its cells or, if `solid`, from beside them.
  portal,  ///< A one-way move, by choice, to `target`.
  label,   ///< Names a town, a building or a landmark. It has no part in the logic.
  lair,    ///< Where creatures live, from when `rule.needs` holds. Nor has it.
  prop,    ///< Something to see, while `rule.needs` holds. Nor has it, so it never blocks.
};

std::string_view name_of(ObjectType type);
std::optional<ObjectType> object_type_named(std::string_view name);

/// What an object holds for the game, by the ids of a rulebook. The proof never reads it.
struct Holding {
  /// For a lair, its kind. For an event, the creature whose death it is.
  std::string dweller;
  int level = 0;      ///< How dangerous that is, from 1.
  std::string items;  ///< In a chest, on a body or at a lair, as amounts: `gold 50, bread`.
  /// What using an event costs, in the same form. It must then be a mishap, since the proof counts
  /// no coins and so cannot count on it.
  std::string price;
  std::string text;     ///< What is read or told on using an event, or on looking at anything else.
  std::string kind;     ///< Of a label: "tavern", "home", "lost_town".
  bool hidden = false;  ///< An event or its creature is there only while the event can be used.

  friend bool operator==(const Holding&, const Holding&) = default;
};

struct Object {
  ObjectType type = ObjectType::label;
  std::string name;    ///< Unique in the world, and its id in the gate graph.
  std::string title;   ///< What a player would call it: "the boss key".
  std::string sprite;  ///< Empty for none. An object that has one covers one cell.
  Rect area;
  logic::Rule rule;
  std::string lock;                    ///< Gates.
  std::optional<Direction> direction;  ///< Gates: every step onto or off it goes this way.
  ObjectRef target;                    ///< Portals.
  bool repeat = false;                 ///< Events.
  bool solid = false;                  ///< Events.
  bool mishap = false;                 ///< Events and portals.
  bool anywhere = false;               ///< Events and portals.
  Holding holding;                     ///< Events, lairs, labels and props.

  friend bool operator==(const Object&, const Object&) = default;
};

/// 0 is no zone; any other value is one more than an index into World::zones.
using ZoneMark = std::uint8_t;

/// A chamber of a dungeon's floor, for programs that take the world. The proof never reads it.
struct Room {
  Rect area;          ///< Around its open cells, so those of caves may overlap.
  std::string role;   ///< What it is for: "entrance", "boss".
  std::string piece;  ///< The id of the set piece that it is, if any.

  friend bool operator==(const Room&, const Room&) = default;
};

struct Map {
  std::string id;  ///< Unique; of `a-z`, `0-9`, `-` and `_`, so that it can name a file.
  std::string title;
  bool outdoors = false;
  Grid<TerrainId> ground;  ///< A cell whose ground and cover are both `nothing` is blocked.
  Grid<TerrainId> cover;
  Grid<ZoneMark> zones;  ///< On a dungeon floor, every cell has the mark of the zone above.
  std::vector<Object> objects;
  std::vector<Room> rooms;

  friend bool operator==(const Map&, const Map&) = default;
};

struct Zone {
  std::string title;
  std::string biome;
  std::uint32_t colour = 0;  ///< 0xRRGGBB, for overlays.
  Point centre;              ///< On the first map.
  std::string dungeon;       ///< Its dungeon's title.
  std::string prize;         ///< The title of what that dungeon holds.

  friend bool operator==(const Zone&, const Zone&) = default;
};

/// Something that the generator put in the player's way. It explains the world to people and to
/// tests; the proof never reads it.
struct Obstacle {
  enum class Kind : std::uint8_t {
    barrier,   ///< The way into a zone.
    bypass,    ///< A barrier between two zones that a later ability makes a shortcut.
    cache,     ///< A ring of barrier around a chest.
    lock,      ///< A door that takes a small key.
    boss,      ///< The door to a dungeon's prize.
    shortcut,  ///< A gate that opens from its far side.
    vault,     ///< A gate in a set piece, whose key lies in another.
    puzzle,    ///< A gate that takes seals, a switch or an ability.
  };

  Kind kind = Kind::lock;
  std::string title;
  Position at;
  std::vector<ObjectRef> keys;  ///< The events meant to open it. All are needed.
  Position guards;              ///< A cell that cannot be reached until it opens.

  friend bool operator==(const Obstacle&, const Obstacle&) = default;
};

std::string_view name_of(Obstacle::Kind kind);
std::optional<Obstacle::Kind> obstacle_kind_named(std::string_view name);

/// A finished world. Its logic is all here: proving it needs no pack.
struct World {
  std::string title;
  std::string seed;
  std::string recipe;     ///< The preset's name, or the recipe file's without its folder.
  std::string generator;  ///< The version that made it.
  std::vector<std::string> rerolls;  ///< The dungeons and towns remade since, in order.
  logic::Names names;
  std::vector<Terrain> terrain;  ///< The first entry is `nothing`, with an empty id.
  logic::Amounts inventory;
  logic::Amounts limits;
  std::vector<Map> maps;
  std::vector<Zone> zones;
  std::vector<std::string> towns;
  std::vector<Obstacle> obstacles;
  Lore lore;

  const Object& operator[](ObjectRef ref) const { return maps[ref.map].objects[ref.object]; }
  Object& operator[](ObjectRef ref) { return maps[ref.map].objects[ref.object]; }
  bool has(ObjectRef ref) const {
    return ref.map >= 0 && ref.map < std::ssize(maps) && ref.object >= 0 &&
           ref.object < std::ssize(maps[ref.map].objects);
  }
  bool has(Position at) const {
    return at.map >= 0 && at.map < std::ssize(maps) && maps[at.map].ground.contains(at.cell);
  }
  /// The top-left cell of an object.
  Position position_of(ObjectRef ref) const { return {ref.map, (*this)[ref].area.corner()}; }
};

/// Visits every object, as `visit(ObjectRef, const Object&)`.
template <class Visit>
void for_each_object(const World& world, const Visit& visit) {
  for (int map = 0; map < std::ssize(world.maps); ++map) {
    for (int object = 0; object < std::ssize(world.maps[map].objects); ++object) {
      visit(ObjectRef{map, object}, world.maps[map].objects[object]);
    }
  }
}

/// Whether a prop, a lair or an unused event is there to be seen, for these counts.
inline bool is_shown(const Object& object, std::span<const logic::Count> counts) {
  const bool comes_and_goes =
      object.holding.hidden || object.type == ObjectType::prop || object.type == ObjectType::lair;
  return !comes_and_goes || object.rule.needs.holds(counts);
}

/// Throws an Error that names the map and object, unless the world is fit to survey and draw: grids
/// of one size a map, every index and area in range, unique ids and names, one start, a goal,
/// and no overlapping gates. Every reader calls it.
void validate(const World& world);

/// Covers everything in the world, and does not depend on the order of `names`.
std::uint64_t hash_of(const World& world);

}  // namespace wendgate::world
