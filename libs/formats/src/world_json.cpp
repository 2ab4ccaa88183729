#include "world_json.hpp"

#include <array>
#include <limits>

#include <fmt/core.h>

#include "object_fields.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/tilemap/map.hpp"

namespace wendgate::formats {

std::vector<std::string> terrain_entries(const world::World& world) {
  std::vector<std::string> entries;
  for (const world::Terrain& terrain : std::span(world.terrain).subspan(1)) {
    JsonFields json;
    json.text("id", terrain.id);
    if (terrain.solid) json.flag("solid", *terrain.solid);
    if (!terrain.needs.is_always()) json.text("needs", terrain.needs.text(world.names));
    entries.push_back(json.line());
  }
  return entries;
}

std::vector<world::Terrain> read_terrain(const JsonValue& list, logic::Names& names) {
  constexpr std::size_t most = std::numeric_limits<world::TerrainId>::max();
  if (list.items().size() > most) list.fail(fmt::format("it has more than {} entries", most));
  std::vector<world::Terrain> all(1);
  for (const JsonValue& json : list.items()) {
    world::Terrain& terrain = all.emplace_back();
    terrain.id = within("terrain", [&] { return json["id"].text(); });
    within(fmt::format(R"(terrain "{}")", terrain.id), [&] {
      json.allow_only(std::array<std::string, 3>{"id", "solid", "needs"});
      if (const JsonValue* solid = json.find("solid")) terrain.solid = solid->flag();
      terrain.needs = read_needs(json, names);
    });
  }
  return all;
}

std::string texts_json(std::span<const std::string> texts) {
  std::vector<std::string> quoted;
  for (const std::string& text : texts) quoted.push_back(json_quoted(text));
  return json_list(quoted);
}

std::vector<std::string> read_texts(std::span<const JsonValue> list) {
  std::vector<std::string> texts;
  for (const JsonValue& item : list) texts.push_back(item.text());
  return texts;
}

std::string keys_json(const world::World& world, const world::Obstacle& obstacle) {
  std::vector<std::string> keys;
  keys.reserve(obstacle.keys.size());
  for (const world::ObjectRef key : obstacle.keys) keys.push_back(world[key].name);
  return texts_json(keys);
}

std::string zone_json(const world::Zone& zone) {
  JsonFields json;
  json.text("title", zone.title).text("biome", zone.biome).text("colour", colour_text(zone.colour));
  json.number("x", zone.centre.x).number("y", zone.centre.y);
  return json.text("dungeon", zone.dungeon).text("prize", zone.prize).line();
}

std::vector<std::string> room_entries(const world::Map& map) {
  std::vector<std::string> entries;
  entries.reserve(map.rooms.size());
  for (const auto& [area, role, piece] : map.rooms) {
    JsonFields json;
    json.text("role", role).number("x", area.x).number("y", area.y);
    json.number("width", area.width).number("height", area.height);
    if (!piece.empty()) json.text("piece", piece);
    entries.push_back(json.line());
  }
  return entries;
}

std::vector<world::Room> read_rooms(std::span<const JsonValue> list) {
  const std::array<std::string, 6> keys{"role", "x", "y", "width", "height", "piece"};
  std::vector<world::Room> rooms;
  rooms.reserve(list.size());
  for (const JsonValue& json : list) {
    within(fmt::format("room {}", rooms.size()), [&] {
      json.allow_only(keys);
      const auto number = [&](std::string_view key, int least) {
        return json[key].integer(least, tilemap::longest_side);
      };
      rooms.push_back({{number("x", 0), number("y", 0), number("width", 1), number("height", 1)},
                       json.text_or("role"),
                       json.text_or("piece")});
    });
  }
  return rooms;
}

std::string amounts_json(const logic::Amounts& amounts, const logic::Names& names) {
  JsonFields json;
  for (const auto [name, count] : amounts) json.number(names[name], count);
  return json.line();
}

JsonFields object_fields(const world::World& world, const world::Object& object) {
  JsonFields json;
  json.text("type", name_of(object.type)).text("name", object.name);
  json.number("x", object.area.x).number("y", object.area.y);
  if (object.area.width != 1) json.number("width", object.area.width);
  if (object.area.height != 1) json.number("height", object.area.height);
  if (!object.title.empty()) json.text("title", object.title);
  if (!object.sprite.empty()) json.text("sprite", object.sprite);

  const logic::Rule& rule = object.rule;
  if (!rule.needs.is_always()) json.text("needs", rule.needs.text(world.names));
  if (!rule.spends.empty()) json.raw("spends", amounts_json(rule.spends, world.names));
  if (!rule.gives.empty()) json.raw("gives", amounts_json(rule.gives, world.names));
  if (!rule.toggles.empty()) json.raw("toggles", texts_json(toggle_names(rule, world.names)));

  if (!object.lock.empty()) json.text("lock", object.lock);
  if (object.direction) json.text("direction", name_of(*object.direction));
  if (object.type == world::ObjectType::portal) json.text("to", world[object.target].name);
  for (const auto [name, member] : object_flags) {
    if (object.*member) json.flag(name, true);
  }

  const auto& [dweller, level, items, price, text, kind, hidden] = object.holding;
  if (!dweller.empty()) json.text("dweller", dweller);
  if (level != 0) json.number("level", level);
  if (!items.empty()) json.text("items", items);
  if (!price.empty()) json.text("price", price);
  if (!text.empty()) json.text("text", text);
  if (!kind.empty()) json.text("kind", kind);
  if (hidden) json.flag("hidden", true);
  return json;
}

logic::Condition read_needs(const JsonValue& owner, logic::Names& names) {
  const std::string text = owner.text_or("needs");
  return within(R"("needs")", [&] { return logic::Condition::parse(text, names); });
}

}  // namespace wendgate::formats
