#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "validate_lore.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::world {
namespace {

void require(bool holds, std::string_view cause) {
  if (!holds) throw Error(std::string(cause));
}

void validate_cells(const World& world, const Map& map) {
  require(!map.id.empty() && map.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") ==
                                 std::string::npos,
          "an id is made of a-z, 0-9, - and _");
  require(!map.ground.bounds().empty(), "it has no cells");
  require(map.cover.size() == map.ground.size() && map.zones.size() == map.ground.size(),
          "its layers differ in size");
  require(std::max(std::ranges::max(map.ground.cells()), std::ranges::max(map.cover.cells())) <
              world.terrain.size(),
          "a cell names terrain that the world lacks");
  require(std::ranges::max(map.zones.cells()) <= world.zones.size(),
          "a cell names a zone that the world lacks");
}

void validate_area(const Map& map, Rect area) {
  const Size size = map.ground.size();
  require(!area.empty() && map.ground.contains(area.corner()) &&
              area.width <= size.width - area.x && area.height <= size.height - area.y,
          "it does not lie on the map");
}

void validate_rooms(const Map& map) {
  for (std::size_t index = 0; index < map.rooms.size(); ++index) {
    within(fmt::format("room {}", index), [&] { validate_area(map, map.rooms[index].area); });
  }
}

void validate_object(const World& world, const Map& map, const Object& object) {
  require(!object.name.empty(), "it has no name");
  validate_area(map, object.area);
  require(object.type != ObjectType::portal || world.has(object.target), "it leads nowhere");
  require(object.type == ObjectType::event || object.rule.toggles.empty(),
          "only an event can toggle");
  require(object.type == ObjectType::event || !object.solid, "only an event can be solid");
  require(object.holding.price.empty() || (object.type == ObjectType::event && object.mishap),
          "the proof counts no coins, so only an event that is a mishap can have a price");
  require(!object.holding.hidden || (object.type == ObjectType::event && !object.solid),
          "only an event that is not solid can be hidden");
}

void validate_gates(const Map& map) {
  Grid<const Object*> gates(map.ground.size());
  for (const Object& object : map.objects) {
    if (object.type != ObjectType::gate) continue;
    for_each_cell(object.area, [&](Point cell) {
      if (gates[cell] != nullptr) {
        throw Error(fmt::format(R"(the gates "{}" and "{}" overlap at {},{})", gates[cell]->name,
                                object.name, cell.x, cell.y));
      }
      gates[cell] = &object;
    });
  }
}

int count_of(const World& world, ObjectType type) {
  int count = 0;
  for_each_object(world,
                  [&](ObjectRef, const Object& object) { count += object.type == type ? 1 : 0; });
  return count;
}

}  // namespace

void validate(const World& world) {
  require(!world.terrain.empty() && world.terrain.front() == Terrain{},
          "the first terrain must be the empty one");
  std::set<std::string_view> ids;
  std::set<std::string_view> names;
  for (const Map& map : world.maps) {
    within(fmt::format(R"(map "{}")", map.id), [&] {
      require(ids.insert(map.id).second, "another map has this id");
      validate_cells(world, map);
      for (const Object& object : map.objects) {
        within(fmt::format(R"({} "{}")", name_of(object.type), object.name), [&] {
          require(names.insert(object.name).second, "another object has this name");
          validate_object(world, map, object);
        });
      }
      validate_gates(map);
      validate_rooms(map);
    });
  }
  const int starts = count_of(world, ObjectType::start);
  require(starts > 0, R"(there is no start; add an object of type "start")");
  require(starts == 1, fmt::format("there are {} starts; keep one", starts));
  require(count_of(world, ObjectType::goal) > 0,
          R"(there is no goal; add an object of type "goal")");

  for (const Obstacle& obstacle : world.obstacles) {
    const auto is_there = [&](auto place) { return world.has(place); };
    require(is_there(obstacle.at) && is_there(obstacle.guards) &&
                std::ranges::all_of(obstacle.keys, is_there),
            fmt::format(R"(the obstacle "{}" names a place that the world lacks)", obstacle.title));
  }
  require(std::ranges::none_of(world.rerolls, &std::string::empty), "a reroll names no place");
  validate_lore(world);
}

}  // namespace wendgate::world
