#include "lore_json.hpp"
#include "tiled/conventions.hpp"
#include "tiled/notes.hpp"
#include "tiled/properties.hpp"
#include "tiled/zone_outlines.hpp"
#include "wendgate/render/scenery.hpp"
#include "world_json.hpp"

namespace wendgate::formats {
namespace {

using render::tile_size;
using Shape = tilemap::Object::Shape;

tilemap::Object point_object(std::string_view type, const std::string& name, Point cell,
                             PropertyWriter& properties) {
  return {.name = name,
          .type = std::string(type),
          .shape = Shape::point,
          .at = {(cell.x + 0.5) * tile_size, (cell.y + 0.5) * tile_size},
          .properties = properties.take()};
}

tilemap::Object zone_object(const world::Zone& zone, int number) {
  PropertyWriter properties;
  properties.integer("number", number).text("biome", zone.biome).colour("colour", zone.colour);
  properties.text("dungeon", zone.dungeon).text("prize", zone.prize);
  return point_object(convention::zone, zone.title, zone.centre, properties);
}

tilemap::Object outline_object(const ZoneOutline& outline) {
  tilemap::Object object{.type = std::string(convention::zone_outline),
                         .shape = Shape::polygon,
                         .properties = PropertyWriter().integer("zone", outline.mark - 1).take()};
  for (const auto [x, y] : outline.corners) object.points.push_back({x * tile_size, y * tile_size});
  return object;
}

tilemap::Object obstacle_object(const world::World& world, int number) {
  const world::Obstacle& obstacle = world.obstacles[number];
  PropertyWriter properties;
  properties.integer("number", number).text("kind", std::string(name_of(obstacle.kind)));
  properties.text("keys", keys_json(world, obstacle));
  properties.text("guards_map", world.maps[obstacle.guards.map].id);
  properties.integer("guards_x", obstacle.guards.cell.x)
      .integer("guards_y", obstacle.guards.cell.y);
  return point_object(convention::obstacle, obstacle.title, obstacle.at.cell, properties);
}

}  // namespace

tilemap::Properties map_notes(const world::World& world, int map) {
  PropertyWriter properties;
  properties.integer(convention::mark, convention::version);
  properties.text("title", world.maps[map].title).flag("outdoors", world.maps[map].outdoors);
  if (!world.maps[map].rooms.empty()) {
    properties.text("rooms", json_list(room_entries(world.maps[map])));
  }
  if (map == 0) {
    if (!world.rerolls.empty()) properties.text("rerolls", texts_json(world.rerolls));
    properties.text("world_title", world.title).text("seed", world.seed);
    properties.text("recipe", world.recipe).text("generator", world.generator);
    properties.text("towns", texts_json(world.towns));
    properties.text("terrain", json_list(terrain_entries(world)));
    if (world.lore != world::Lore{}) properties.text("lore", lore_json(world, 0));
  }
  return properties.take();
}

std::vector<tilemap::Object> note_objects(const world::World& world, int map) {
  std::vector<tilemap::Object> objects;
  for (int zone = 0; map == 0 && zone < std::ssize(world.zones); ++zone) {
    objects.push_back(zone_object(world.zones[zone], zone));
  }
  for (const ZoneOutline& outline : trace_zones(world.maps[map].zones)) {
    objects.push_back(outline_object(outline));
  }
  for (int number = 0; number < std::ssize(world.obstacles); ++number) {
    if (world.obstacles[number].at.map == map) objects.push_back(obstacle_object(world, number));
  }
  return objects;
}

}  // namespace wendgate::formats
