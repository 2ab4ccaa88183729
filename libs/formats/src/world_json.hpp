#pragma once

#include <span>
#include <string>
#include <vector>

#include "wendgate/core/json.hpp"
#include "wendgate/world/world.hpp"

// The JSON that `world.json` shares with the Tiled export and the report.
namespace wendgate::formats {

/// A list with one item a line, as a member of a file's outermost object.
template <class Item, class ToJson>
std::string json_lines_of(const std::vector<Item>& items, const ToJson& to_json) {
  std::vector<std::string> lines;
  lines.reserve(items.size());
  for (const Item& item : items) lines.push_back(to_json(item));
  return json_lines(lines, 2);
}

/// One object for each terrain but `nothing`.
std::vector<std::string> terrain_entries(const world::World& world);
/// The reverse, with `nothing` put first.
std::vector<world::Terrain> read_terrain(const JsonValue& list, logic::Names& names);

std::string texts_json(std::span<const std::string> texts);
std::vector<std::string> read_texts(std::span<const JsonValue> list);

std::string amounts_json(const logic::Amounts& amounts, const logic::Names& names);

/// The names of its keys.
std::string keys_json(const world::World& world, const world::Obstacle& obstacle);

std::string zone_json(const world::Zone& zone);

/// One object for each room.
std::vector<std::string> room_entries(const world::Map& map);
std::vector<world::Room> read_rooms(std::span<const JsonValue> list);

/// Its fields in the order of the file. Those that have their default value are left out.
JsonFields object_fields(const world::World& world, const world::Object& object);

/// The member's condition, or `true` if it is missing.
logic::Condition read_needs(const JsonValue& owner, logic::Names& names);

}  // namespace wendgate::formats
