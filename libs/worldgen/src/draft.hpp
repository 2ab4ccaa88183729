#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "wendgate/content/pack.hpp"
#include "wendgate/world/world.hpp"

// What the stages share while a world is being built.

namespace wendgate::worldgen {

using content::TerrainId;
using world::Object;
using world::ObjectRef;
using world::ObjectType;
using world::Obstacle;
using world::Position;

/// Thrown when a stage finds no room for something. The world is then begun again.
class Misfit : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline ObjectRef add_object(world::World& world, Position at, Object object) {
  std::vector<Object>& objects = world.maps[at.map].objects;
  if (object.area.empty()) object.area = Rect::of(at.cell);
  objects.push_back(std::move(object));
  return {at.map, static_cast<int>(objects.size()) - 1};
}

inline logic::Rule gives_one(logic::NameId name) { return {.gives = {{name, 1}}}; }

inline ObjectRef add_chest(world::World& world, Position at, std::string name) {
  return add_object(world, at,
                    {.type = ObjectType::event,
                     .name = std::move(name),
                     .title = "a chest",
                     .sprite = "chest",
                     .rule = gives_one(world.names.intern("treasure")),
                     .solid = true});
}

inline bool is_chest(const Object& object) { return object.solid && object.sprite == "chest"; }

/// The sprite of a gate, which has a second form for a wall that runs north to south.
inline std::string gate_sprite(std::string_view name, Direction through) {
  return std::string(name) + (offset(through).x != 0 ? "_side" : "");
}

/// The sprite of a one-way gate, which has a form for each way.
inline std::string ledge_sprite(std::string_view name, Direction way) {
  return std::string(name).append("_").append(name_of(way));
}

inline bool is_free(const content::Pack& pack, const world::Map& map, Point cell) {
  return pack.terrain[content::deciding(pack.terrain, {map.ground[cell], map.cover[cell]})]
      .is_free();
}

}  // namespace wendgate::worldgen
