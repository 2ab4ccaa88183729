#include <limits>
#include <map>

#include <fmt/core.h>

#include "lore_json.hpp"
#include "object_fields.hpp"
#include "wendgate/content/rulebook.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/formats/world_file.hpp"
#include "wendgate/tilemap/map.hpp"
#include "world_file/letter_grid.hpp"
#include "world_json.hpp"

namespace wendgate::formats {
namespace {

using tilemap::longest_side;

// A key that is not known is refused, because a misspelt "needs" would change the verdict.
struct KnownKeys {
  std::vector<std::string> world{
      "format", "version", "title",     "seed",    "recipe", "generator", "inventory", "limits",
      "towns",  "zones",   "obstacles", "terrain", "maps",   "lore",      "rerolls",   "$schema"};
  std::vector<std::string> map{"id",      "title",  "outdoors", "width", "height",
                               "objects", "ground", "cover",    "zones", "rooms"};
  std::vector<std::string> object{"type",     "name",      "x",     "y",      "width", "height",
                                  "title",    "sprite",    "needs", "spends", "gives", "toggles",
                                  "lock",     "direction", "to",    "repeat", "solid", "mishap",
                                  "anywhere", "dweller",   "level", "items",  "price", "text",
                                  "kind",     "hidden"};
  std::vector<std::string> zone{"title", "biome", "colour", "x", "y", "dungeon", "prize"};
  std::vector<std::string> obstacle{"kind", "title", "at", "keys", "guards"};
};

/// What the names in the file stand for.
template <class Value>
class Directory {
 public:
  explicit Directory(std::string_view kind) : kind_(kind) {}

  void add(const std::string& name, Value value) {
    if (!values_.emplace(name, value).second) {
      throw Error(fmt::format(R"(a second {} is named "{}")", kind_, name));
    }
  }

  Value operator[](const JsonValue& name) const {
    const auto found = values_.find(name.text());
    if (found != values_.end()) return found->second;
    constexpr std::size_t longest_compared = 100;
    std::vector<std::string> known;
    if (name.text().size() <= longest_compared) {
      for (const auto& entry : values_) known.push_back(entry.first);
    }
    name.fail(unknown_name(kind_, name.text(), known));
  }

 private:
  std::string_view kind_;
  std::map<std::string, Value> values_;
};

Point read_cell(const JsonValue& x, const JsonValue& y) {
  return {x.integer(0, longest_side - 1), y.integer(0, longest_side - 1)};
}

void check_format(const JsonValue& json) {
  if (json.type() != JsonValue::Type::object || json.text_or("format") != world_format) {
    throw Error(fmt::format(R"(it is not a world: its "format" is not "{}")", world_format));
  }
  const int version = json["version"].integer(1, std::numeric_limits<int>::max());
  if (version > world_version) {
    throw Error(
        fmt::format("it has version {}, and this Wendgate reads up to version {}; use a "
                    "newer Wendgate",
                    version, world_version));
  }
}

class WorldReader {
 public:
  world::World read(const JsonValue& json) {
    json.allow_only(keys_.world);
    world_.title = json.text_or("title");
    world_.seed = json.text_or("seed");
    world_.recipe = json.text_or("recipe");
    world_.generator = json.text_or("generator");
    world_.rerolls = within(R"("rerolls")", [&] { return read_texts(json.items_of("rerolls")); });
    world_.inventory = read_amounts(json, "inventory", 0);
    world_.limits = read_amounts(json, "limits", 0);
    world_.towns = within(R"("towns")", [&] { return read_texts(json.items_of("towns")); });
    world_.terrain = read_terrain(json["terrain"], world_.names);
    for (int id = 1; id < std::ssize(world_.terrain); ++id) {
      terrain_.add(world_.terrain[id].id, static_cast<world::TerrainId>(id));
    }
    for (const JsonValue& zone : json.items_of("zones")) {
      within(fmt::format("zone {}", world_.zones.size()), [&] { read_zone(zone); });
    }
    for (const JsonValue& map : json["maps"].items()) read_map(map);
    for (const auto& [portal, to] : portals_) {
      world::Object& object = world_[portal];
      const JsonValue& name = *to;
      object.target =
          within(fmt::format(R"(object "{}")", object.name), [&] { return objects_[name]; });
    }
    for (const JsonValue& obstacle : json.items_of("obstacles")) {
      within(fmt::format("obstacle {}", world_.obstacles.size()), [&] { read_obstacle(obstacle); });
    }
    if (const JsonValue* lore = json.find("lore")) {
      within(R"("lore")", [&] { read_lore(*lore, world_, Strays::refuse); });
    }
    return std::move(world_);
  }

 private:
  logic::Amounts read_amounts(const JsonValue& owner, std::string_view key, int least = 1) {
    logic::Amounts amounts;
    const JsonValue* json = owner.find(key);
    if (!json) return amounts;
    for (const JsonValue& amount : json->members()) {
      within(fmt::format(R"("{}")", key), [&] {
        logic::check_count_name(amount.key());
        amounts.push_back(
            {world_.names.intern(amount.key()), amount.integer(least, logic::largest_number)});
      });
    }
    return amounts;
  }

  void read_zone(const JsonValue& json) {
    constexpr std::size_t most = std::numeric_limits<world::ZoneMark>::max();
    if (world_.zones.size() == most) throw Error(fmt::format("the limit is {} zones", most));
    json.allow_only(keys_.zone);
    world_.zones.push_back({.title = json.text_or("title"),
                            .biome = json.text_or("biome"),
                            .colour = parse_colour(json["colour"].text()),
                            .centre = read_cell(json["x"], json["y"]),
                            .dungeon = json.text_or("dungeon"),
                            .prize = json.text_or("prize")});
  }

  void read_map(const JsonValue& json) {
    const int index = static_cast<int>(world_.maps.size());
    world::Map& map = world_.maps.emplace_back();
    map.id = within(fmt::format("map {}", index), [&] { return json["id"].text(); });
    maps_.add(map.id, index);
    within(fmt::format(R"(map "{}")", map.id), [&] {
      json.allow_only(keys_.map);
      map.title = json.text_or("title");
      map.outdoors = json.flag_or("outdoors", false);
      read_grids(json, map);
      map.rooms = read_rooms(json.items_of("rooms"));
      for (const JsonValue& object : json.items_of("objects")) {
        const world::ObjectRef ref{index, static_cast<int>(map.objects.size())};
        const std::string name =
            within(fmt::format("object {}", ref.object), [&] { return object["name"].text(); });
        objects_.add(name, ref);
        within(fmt::format(R"(object "{}")", name),
               [&] { map.objects.push_back(read_object(object, ref)); });
      }
    });
  }

  void read_grids(const JsonValue& json, world::Map& map) const {
    const Size size{json["width"].integer(1, longest_side),
                    json["height"].integer(1, longest_side)};
    const auto read = [&]<class Cell>(std::string_view key, Grid<Cell>& grid, auto value_of) {
      const JsonValue& letters = json[key];
      grid = within(key, [&] {
        return read_letter_grid<Cell>(letters, size, [&](const JsonValue& entry) {
          return static_cast<Cell>(entry.type() == JsonValue::Type::null ? 0 : value_of(entry));
        });
      });
    };
    const auto terrain_id = [&](const JsonValue& entry) { return terrain_[entry]; };
    read("ground", map.ground, terrain_id);
    read("cover", map.cover, terrain_id);
    read("zones", map.zones, [&](const JsonValue& entry) {
      return entry.integer(0, static_cast<int>(world_.zones.size()) - 1) + 1;
    });
  }

  world::Object read_object(const JsonValue& json, world::ObjectRef ref) {
    json.allow_only(keys_.object);
    const auto type = world::object_type_named(folded(json["type"].text()));
    if (!type) throw Error(unknown_name("type", json["type"].text(), {}));
    const auto side = [&](std::string_view key) {
      return json.find(key) ? json[key].integer(1, longest_side) : 1;
    };
    world::Object object{
        .type = *type,
        .name = json["name"].text(),
        .title = json.text_or("title"),
        .sprite = json.text_or("sprite"),
        .area = Rect::of(read_cell(json["x"], json["y"]), {side("width"), side("height")}),
        .lock = json.text_or("lock")};
    object.rule.needs = read_needs(json, world_.names);
    object.rule.spends = read_amounts(json, "spends");
    object.rule.gives = read_amounts(json, "gives");
    for (const JsonValue& name : json.items_of("toggles")) {
      within(R"("toggles")", [&] { add_toggle(object.rule, name.text(), world_.names); });
    }
    if (const JsonValue* way = json.find("direction")) {
      object.direction = parse_direction(way->text());
    }
    for (const auto [name, member] : object_flags) object.*member = json.flag_or(name, false);
    object.holding = {
        .dweller = json.text_or("dweller"),
        .level = json.find("level") ? json["level"].integer(1, content::most_levels) : 0,
        .items = json.text_or("items"),
        .price = json.text_or("price"),
        .text = json.text_or("text"),
        .kind = json.text_or("kind"),
        .hidden = json.flag_or("hidden", false)};
    if (object.type == world::ObjectType::portal) {
      portals_.emplace_back(ref, &json["to"]);
    } else if (json.find("to")) {
      throw Error(R"(only a portal has "to")");
    }
    return object;
  }

  world::Position read_position(const JsonValue& json) const {
    const std::span<const JsonValue> parts = json.items();
    if (parts.size() != 3) json.fail(R"(expected ["map", x, y])");
    return {maps_[parts[0]], read_cell(parts[1], parts[2])};
  }

  void read_obstacle(const JsonValue& json) {
    json.allow_only(keys_.obstacle);
    world::Obstacle obstacle{.kind = parse_obstacle_kind(json["kind"].text()),
                             .title = json.text_or("title"),
                             .at = read_position(json["at"]),
                             .guards = read_position(json["guards"])};
    for (const JsonValue& key : json.items_of("keys")) obstacle.keys.push_back(objects_[key]);
    world_.obstacles.push_back(std::move(obstacle));
  }

  KnownKeys keys_;
  world::World world_;
  Directory<world::TerrainId> terrain_{"terrain"};
  Directory<int> maps_{"map"};
  Directory<world::ObjectRef> objects_{"object"};
  std::vector<std::pair<world::ObjectRef, const JsonValue*>> portals_;
};

}  // namespace

world::World parse_world(std::string_view json) {
  if (json.size() > largest_world_file) {
    throw Error(fmt::format("it has {} bytes; the limit is {}", json.size(), largest_world_file));
  }
  const JsonValue document = JsonValue::parse(json);
  check_format(document);
  world::World world = WorldReader().read(document);
  validate(world);
  return world;
}

}  // namespace wendgate::formats
