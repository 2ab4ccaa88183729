#include <fmt/core.h>

#include "lore_json.hpp"
#include "wendgate/formats/world_file.hpp"
#include "world_file/letter_grid.hpp"
#include "world_json.hpp"

namespace wendgate::formats {
namespace {

/// Letters that make the rows read as a picture: capitals and `#` block the way.
std::string letters_for(const world::Terrain& terrain) {
  if (!terrain.needs.is_always()) return "~^%&";
  if (!terrain.solid.value_or(false)) return "." + terrain.id;
  std::string letters = "#";
  for (const char letter : terrain.id) {
    if (letter >= 'a' && letter <= 'z') letters += static_cast<char>(letter - 'a' + 'A');
  }
  return letters;
}

struct Legends {
  std::vector<LegendEntry> terrain{{"null", " "}};
  std::vector<LegendEntry> zones{{"null", " "}};
};

Legends legends_of(const world::World& world) {
  Legends legends;
  for (const world::Terrain& terrain : std::span(world.terrain).subspan(1)) {
    legends.terrain.push_back({json_quoted(terrain.id), letters_for(terrain)});
  }
  for (int zone = 0; zone < std::ssize(world.zones); ++zone) {
    legends.zones.push_back({std::to_string(zone), zone < 10 ? std::to_string(zone) : ""});
  }
  return legends;
}

std::string map_json(const world::World& world, const world::Map& map, const Legends& legends) {
  std::vector<std::string> objects;
  objects.reserve(map.objects.size());
  for (const world::Object& object : map.objects) {
    objects.push_back(object_fields(world, object).line());
  }
  JsonFields json;
  json.text("id", map.id).text("title", map.title).flag("outdoors", map.outdoors);
  json.number("width", map.ground.width()).number("height", map.ground.height());
  json.raw("objects", json_lines(objects, 6));
  if (!map.rooms.empty()) json.raw("rooms", json_lines(room_entries(map), 6));
  json.raw("ground", letter_grid_text(map.ground, legends.terrain, 6));
  json.raw("cover", letter_grid_text(map.cover, legends.terrain, 6));
  json.raw("zones", letter_grid_text(map.zones, legends.zones, 6));
  return json.lines(4);
}

std::string position_json(const world::World& world, world::Position at) {
  return fmt::format("[{}, {}, {}]", json_quoted(world.maps[at.map].id), at.cell.x, at.cell.y);
}

std::string obstacle_json(const world::World& world, const world::Obstacle& obstacle) {
  JsonFields json;
  json.text("kind", name_of(obstacle.kind)).text("title", obstacle.title);
  json.raw("at", position_json(world, obstacle.at)).raw("keys", keys_json(world, obstacle));
  return json.raw("guards", position_json(world, obstacle.guards)).line();
}

}  // namespace

std::string world_text(const world::World& world) {
  const Legends legends = legends_of(world);
  JsonFields json;
  json.text("format", world_format).number("version", world_version);
  json.text("title", world.title).text("seed", world.seed);
  json.text("recipe", world.recipe).text("generator", world.generator);
  if (!world.rerolls.empty()) json.raw("rerolls", texts_json(world.rerolls));
  json.raw("inventory", amounts_json(world.inventory, world.names));
  json.raw("limits", amounts_json(world.limits, world.names));
  json.raw("towns", texts_json(world.towns));
  json.raw("zones", json_lines_of(world.zones, zone_json));
  json.raw("obstacles", json_lines_of(world.obstacles, [&](const world::Obstacle& obstacle) {
             return obstacle_json(world, obstacle);
           }));
  if (world.lore != world::Lore{}) json.raw("lore", lore_json(world, 2));
  json.raw("terrain", json_lines(terrain_entries(world), 2));
  json.raw("maps", json_lines_of(world.maps, [&](const world::Map& map) {
             return map_json(world, map, legends);
           }));
  return json.lines(0) + "\n";
}

}  // namespace wendgate::formats
