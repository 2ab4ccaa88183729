#include <limits>

#include <fmt/core.h>

#include "lore_json.hpp"
#include "object_fields.hpp"
#include "tiled/conventions.hpp"
#include "tiled/notes.hpp"
#include "tiled/zone_outlines.hpp"
#include "wendgate/core/error.hpp"
#include "world_json.hpp"

namespace wendgate::formats {
namespace {

/// Gives the JSON in a property to `read`. A missing property is an empty list.
template <class Read>
auto read_json_property(const PropertyReader& properties, std::string_view name, const Read& read) {
  const std::string text = properties.text(name);
  return within(property_place(name),
                [&] { return read(JsonValue::parse(text.empty() ? "[]" : text)); });
}

std::vector<std::string> read_text_list(const PropertyReader& properties, std::string_view name) {
  return read_json_property(properties, name,
                            [](const JsonValue& list) { return read_texts(list.items()); });
}

void read_world_notes(const PropertyReader& properties, world::World& world) {
  world.title = properties.text("world_title");
  world.seed = properties.text("seed");
  world.recipe = properties.text("recipe");
  world.generator = properties.text("generator");
  world.rerolls = read_text_list(properties, "rerolls");
  world.towns = read_text_list(properties, "towns");
  world.terrain = read_json_property(properties, "terrain", [&](const JsonValue& list) {
    return read_terrain(list, world.names);
  });
}

world::Zone read_zone(const PlacedObject& placed) {
  const PropertyReader properties = placed.properties();
  return {.title = placed.object->name,
          .biome = properties.text("biome"),
          .colour = parse_colour(properties.text("colour")),
          .centre = placed.nearest_cell(),
          .dungeon = properties.text("dungeon"),
          .prize = properties.text("prize")};
}

ZoneOutline read_outline(const PlacedObject& placed, world::ZoneMark mark) {
  ZoneOutline outline{.mark = mark};
  const Size tile = placed.map->tile_size;
  for (const tilemap::Spot point : placed.object->points) {
    const tilemap::Spot corner = placed.offset + placed.object->at + point;
    outline.corners.push_back({corner.x / tile.width, corner.y / tile.height});
  }
  return outline;
}

template <class Visit>
void for_each_of_type(const std::vector<PlacedObject>& objects, std::string_view type,
                      const Visit& visit) {
  for (const PlacedObject& placed : objects) {
    if (placed.type == type) within(placed.place(), [&] { visit(placed); });
  }
}

}  // namespace

bool is_export(const tilemap::Map& map) {
  const PropertyReader properties(map.properties);
  if (!properties.find(convention::mark)) return false;
  if (properties.integer(convention::mark) > convention::version) {
    throw Error("a newer Wendgate exported it; use that to read it");
  }
  return true;
}

void NoteReader::read(const tilemap::Map& map, const std::vector<PlacedObject>& objects,
                      world::World& world) {
  const int index = static_cast<int>(world.maps.size()) - 1;
  const PropertyReader properties(map.properties);
  world.maps[index].title = properties.text("title");
  world.maps[index].outdoors = properties.flag("outdoors").value_or(false);
  world.maps[index].rooms = read_json_property(
      properties, "rooms", [](const JsonValue& list) { return read_rooms(list.items()); });
  if (index == 0) {
    if (properties.find("terrain")) read_world_notes(properties, world);
    lore_ = properties.text("lore");
    for_each_of_type(objects, convention::zone, [&](const PlacedObject& placed) {
      if (world.zones.size() == std::numeric_limits<world::ZoneMark>::max()) {
        throw Error(fmt::format("the limit is {} zones", world.zones.size()));
      }
      world.zones.push_back(read_zone(placed));
      zone_marks_.emplace(placed.properties().integer("number"), world.zones.size());
    });
  }

  std::vector<ZoneOutline> outlines;
  for_each_of_type(objects, convention::zone_outline, [&](const PlacedObject& placed) {
    const auto mark = zone_marks_.find(placed.properties().integer("zone"));
    if (mark != zone_marks_.end()) outlines.push_back(read_outline(placed, mark->second));
  });
  world.maps[index].zones = fill_zones(outlines, map.size);

  for_each_of_type(objects, convention::obstacle,
                   [&](const PlacedObject& placed) { read_obstacle(placed, index); });
}

void NoteReader::read_obstacle(const PlacedObject& placed, int map) {
  const PropertyReader properties = placed.properties();
  const Point guarded{properties.integer("guards_x"), properties.integer("guards_y")};
  PendingObstacle pending{.obstacle = {.kind = parse_obstacle_kind(properties.text("kind")),
                                       .title = placed.object->name,
                                       .at = {map, placed.nearest_cell()},
                                       .guards = {.cell = guarded}},
                          .guarded_map = properties.text("guards_map"),
                          .keys = read_text_list(properties, "keys")};
  obstacles_.emplace(properties.integer("number"), std::move(pending));
}

void NoteReader::finish(world::World& world) {
  std::map<std::string_view, world::ObjectRef> events;
  for_each_object(world, [&](world::ObjectRef ref, const world::Object& object) {
    if (object.type == world::ObjectType::event) events.emplace(object.name, ref);
  });
  std::map<std::string_view, int> maps;
  for (int map = 0; map < std::ssize(world.maps); ++map) maps.emplace(world.maps[map].id, map);

  for (auto& entry : obstacles_) {
    auto& [obstacle, guarded_map, keys] = entry.second;
    const auto guarded = maps.find(guarded_map);
    if (guarded == maps.end()) continue;
    obstacle.guards.map = guarded->second;
    if (!world.maps[guarded->second].ground.contains(obstacle.guards.cell)) continue;
    for (const std::string& key : keys) {
      if (events.contains(key)) obstacle.keys.push_back(events[key]);
    }
    if (obstacle.keys.size() == keys.size()) world.obstacles.push_back(std::move(obstacle));
  }
  if (lore_.empty()) return;
  within(property_place("lore"), [&] { read_lore(JsonValue::parse(lore_), world, Strays::drop); });
}

}  // namespace wendgate::formats
