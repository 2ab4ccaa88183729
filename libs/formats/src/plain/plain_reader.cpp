#include "plain/plain_reader.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/core.h>

#include "object_fields.hpp"
#include "plain/escapes.hpp"
#include "tiled/conventions.hpp"
#include "tiled/read_object.hpp"
#include "world_json.hpp"

namespace wendgate::formats {
namespace {

constexpr int most_zones = std::numeric_limits<world::ZoneMark>::max();
constexpr int largest_number = 1'000'000'000;

bool is_read(const ObjectKind& kind, const tilemap::Property& property) {
  // LDtk's entities have their names in a field, and the logic's are read or refused elsewhere.
  static const std::vector<std::string> of_the_logic = logic_property_names();
  const std::string name = folded(property.name);
  return kind.find(name) != nullptr || name == "name" ||
         (kind.find("title") != nullptr && std::ranges::count(of_the_logic, name) > 0);
}

}  // namespace

int export_version(const tilemap::Properties& map_fields) {
  const PropertyReader properties(map_fields);
  if (!properties.find(convention::mark)) return 0;
  const int version = properties.integer(convention::mark);
  if (version > convention::version) {
    throw Error("a newer Wendgate exported it; use that to read it");
  }
  return std::max(version, 1);
}

void PlainReader::read_map_fields(const tilemap::Properties& properties) {
  const PropertyReader fields(properties);
  world::Map& map = world_->maps.back();
  if (fields.find(convention::mark) || fields.find("title")) map.title = fields.text("title");
  map.outdoors = fields.flag("outdoors").value_or(false);
  for (const tilemap::Property& property : properties) {
    if (!is_read(map_kind(), property)) notes_->extras.properties.insert(property.name);
  }
  const std::string terrain = fields.text("terrain");
  if (terrain.empty() || std::exchange(has_world_fields_, true)) return;
  world_->title = fields.text("world_title");
  world_->seed = fields.text("seed");
  world_->recipe = fields.text("recipe");
  world_->generator = fields.text("generator");
  if (const tilemap::Property* rerolls = fields.find("rerolls")) {
    world_->rerolls = list_items(rerolls->value);
  }
  if (world_->maps.size() > 1) return;  // Cells have been read, with the terrain of their tiles.
  world_->terrain = within(property_place("terrain"),
                           [&] { return read_terrain(JsonValue::parse(terrain), world_->names); });
}

void PlainReader::add(const PlacedObject& placed, Card card, const std::string& id) {
  using enum tilemap::Object::Shape;
  card.name = placed.object->name;
  card.properties = placed.object->properties;
  if (const tilemap::Property* sprite = placed.properties().find("sprite");
      sprite != nullptr && card.fields().find("sprite") == nullptr) {
    card.properties.push_back(*sprite);
  }
  const bool is_drawn = placed.object->shape != rectangle && placed.object->shape != point;
  card.area = card.kind->is_point && is_drawn ? Rect::of(placed.nearest_cell()) : placed.cells();
  card.at.cell = card.area.empty() ? placed.nearest_cell() : card.area.corner();
  if (card.kind->find(tie::number)) {
    card.number = card.fields().integer_within(tie::number, 0, largest_number);
  }
  for (const tilemap::Property& property : placed.object->properties) {
    if (is_read(*card.kind, property)) continue;
    unread_.insert(fmt::format("{}.{}", card.kind->type, property.name));
    notes_->extras.properties.insert(property.name);
  }
  cards_.add(std::move(card), id);
}

void PlainReader::finish() {
  if (cards_.all().empty()) return;
  for (const Card& card : cards_.all()) {
    if (card.object) notes_->homes.emplace((*world_)[*card.object].name, card.file);
  }
  settle_owners(cards_);
  read_lore(cards_);
  read_zones();
  read_towns();
  read_rooms();
  for (const Card* card : in_order(cards_.of_type("obstacle"))) {
    within(card->where(), [&] { read_obstacle(*card); });
  }
  for (const Card& card : cards_.all()) {
    if (card.id.empty()) continue;
    notes_->homes[card.id] = card.where();
    if (card.object) notes_->homes[(*world_)[cards_.now_at(*card.object)].name] = card.where();
  }
  cards_.warn_of_losses();
  if (unread_.empty()) return;
  cards_.warn(
      fmt::format("these properties are not read: {}; if one is your own, pass --property "
                  "NAME=ignore",
                  quoted_list(unread_)));
}

void PlainReader::read_zones() {
  std::array<world::ZoneMark, most_zones + 1> marks{};  // By number.
  const Size size = world_->maps.front().ground.size();
  for (const Card* card : in_order(cards_.of_type("zone"))) {
    within(card->where(), [&] {
      if (world_->zones.size() == most_zones) {
        throw Error(fmt::format("the limit is {} zones", most_zones));
      }
      const PropertyReader fields = card->fields();
      const std::string colour = fields.text("colour");
      world_->zones.push_back({.title = card->name,
                               .biome = fields.text("biome"),
                               .colour = colour.empty() ? 0 : parse_colour(colour),
                               .centre = {std::min(card->at.cell.x, size.width - 1),
                                          std::min(card->at.cell.y, size.height - 1)},
                               .dungeon = fields.text("dungeon"),
                               .prize = fields.text("prize")});
      const int number = fields.integer_within(tie::number, 0, most_zones);
      if (number > 0 && marks[number] == 0) {
        marks[number] = static_cast<world::ZoneMark>(world_->zones.size());
      }
    });
  }
  std::array<bool, most_zones + 1> is_used{};
  for (world::Map& map : world_->maps) {
    for (world::ZoneMark& mark : map.zones.cells()) {
      is_used[mark] = true;
      mark = marks[mark];
    }
  }
  for (int number = 1; number <= most_zones; ++number) {
    if (!is_used[number] || marks[number] != 0) continue;
    cards_.warn(fmt::format("there is no zone {}, so its cells are in no zone", number));
  }
}

void PlainReader::read_towns() {
  for (const Card* card : in_order(cards_.of_type("town"))) {
    std::string title = within(card->where(), [&] { return card->fields().text("title"); });
    if (title.empty()) title = card->name;
    if (card->object) (*world_)[cards_.now_at(*card->object)].title = title;
    world_->towns.push_back(std::move(title));
  }
}

void PlainReader::read_rooms() {
  for (const Card* card : in_order(cards_.of_type("room"))) {
    if (card->area.empty()) {
      cards_.lose("there are no cells outside a map", *card);
      continue;
    }
    within(card->where(), [&] {
      world_->maps[card->at.map].rooms.push_back(
          {card->area, card->fields().text("role"), card->fields().text("piece")});
    });
  }
}

void PlainReader::read_obstacle(const Card& card) {
  const PropertyReader fields = card.fields();
  const std::string kind = folded(fields.text("kind"));
  world::Obstacle obstacle{
      .kind = kind.empty() ? world::Obstacle::Kind{} : parse_obstacle_kind(kind),
      .title = card.name,
      .at = card.at,
      .guards = {card.at.map,
                 {fields.integer_within("guards_x", -largest_number, largest_number),
                  fields.integer_within("guards_y", -largest_number, largest_number)}}};
  if (const std::string map = fields.text("guards_map"); map.empty()) {
    obstacle.guards.cell = obstacle.guards.cell + card.at.cell;
  } else {
    const auto found = std::ranges::find(world_->maps, map, &world::Map::id);
    if (found == world_->maps.end()) {
      cards_.lose(fmt::format(R"(there is no map "{}")", map), card);
      return;
    }
    obstacle.guards.map = static_cast<int>(found - world_->maps.begin());
  }
  if (card.area.empty() || !world_->has(obstacle.guards)) {
    cards_.lose("there are no cells outside a map", card);
  } else if (auto keys = cards_.linked(card, "keys", true)) {
    obstacle.keys = *std::move(keys);
    world_->obstacles.push_back(std::move(obstacle));
  }
}

}  // namespace wendgate::formats
