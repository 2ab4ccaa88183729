#include "plain/kinds.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "object_fields.hpp"
#include "plain/records.hpp"
#include "tiled/read_object.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::formats {
namespace {

using enum FieldSpec::Kind;
using world::ObjectType;
using world::Of;

struct Part {
  std::string_view owner;
  std::string_view member;
  std::string_view type;
  std::string_view layer;
  std::uint32_t colour = 0;
};

constexpr std::array<Part, 14> parts{{
    {"", "people", "person", "people", 0xf2c14e},
    {"person", "round", "stop", "rounds", 0x7fd1b9},
    {"person", "postings", "posting", "rounds", 0x3a9188},
    {"person", "sways", "sway", "dialogue", 0xf49ac1},
    {"person", "topics", "topic", "dialogue", 0xffffff},
    {"", "quests", "quest", "quests", 0xff8c1a},
    {"quest", "steps", "step", "quests", 0xffc48a},
    {"quest", "ends", "quest_end", "quests", 0xb85c00},
    {"", "story", "story", "story", 0x9b5de5},
    {"story", "history", "history", "story", 0x8a7aa8},
    {"story", "steps", "story_step", "story", 0xcdb0f2},
    {"story", "scenes", "scene", "story", 0xd65db1},
    {"story", "endings", "ending", "story", 0x5e2ca5},
    {"", "routes", "route", "routes", 0x4ecdc4},
}};

const Part& part_of(std::string_view owner, std::string_view member) {
  for (const Part& part : parts) {
    if (part.owner == owner && part.member == member) return part;
  }
  throw std::logic_error(std::string(member) + " has no type of object");
}

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

FieldSpec field(std::string_view name, FieldSpec::Kind kind = text) {
  return {std::string(name), kind};
}

template <class Value>
FieldSpec lore_field(std::string_view type, std::string_view name) {
  if constexpr (std::is_enum_v<Value>) {
    const auto names = words(Of<Value>{});
    return {std::string(name), choice, std::string(type).append("_").append(name),
            std::vector<std::string>(names.begin(), names.end())};
  } else if constexpr (std::is_same_v<Value, std::string>) {
    const bool is_word = is_among(name, {"id", "keyword", "pronoun", "temper", "tie", "verb",
                                         "pattern", "hero", "doing", "part_of", "antagonist"});
    return field(name, is_word ? text : prose);
  } else if constexpr (std::is_same_v<Value, logic::Condition>) {
    return field(name);
  } else if constexpr (std::is_same_v<Value, bool>) {
    return field(name, flag);
  } else if constexpr (std::is_same_v<Value, int>) {
    return field(name, integer);
  } else if constexpr (std::is_same_v<Value, std::optional<world::ObjectRef>>) {
    return field(name, link);
  } else {
    return field(name,
                 std::is_same_v<typename Value::value_type, world::ObjectRef> ? links : texts);
  }
}

/// `usual` are the ones that mean something on this type.
void add_holding(ObjectKind& kind, std::initializer_list<std::string_view> usual) {
  for (FieldSpec spec :
       {field("sprite"), field("dweller"), field("level", integer), field("items"), field("price"),
        field("text", prose), field("kind"), field("hidden", flag)}) {
    spec.is_rare = spec.name != "sprite" && !is_among(spec.name, usual);
    kind.fields.push_back(std::move(spec));
  }
}

template <class Record>
void add_parts(std::string_view owner, std::vector<ObjectKind>& kinds);

template <class Record>
void add_record(const Part& part, std::vector<ObjectKind>& kinds) {
  constexpr bool is_person = std::is_same_v<Record, world::Person>;
  ObjectKind kind{std::string(part.type), part.layer, part.colour, !is_person, {}, part.owner};
  if (is_named_by_its_parts(part.owner)) kind.fields.push_back(field(part.owner));
  if (is_numbered<Record>) kind.fields.push_back(field(tie::number, integer));
  if (is_person) {
    kind.fields.push_back(field(tie::id));
    add_holding(kind, {"dweller", "level", "items", "text"});
  }
  fields(Of<Record>{}, [&]<class Value>(std::string_view name, Value Record::* /*member*/) {
    if constexpr (is_field<Value>) {
      if (name != title_member) kind.fields.push_back(lore_field<Value>(part.type, name));
    }
  });
  if (std::is_same_v<Record, world::Posting>) {
    kind.fields.push_back({.name = std::string(tie::nowhere), .kind = flag, .is_rare = true});
  }
  kinds.push_back(std::move(kind));
  add_parts<Record>(part.type, kinds);
}

template <class Record>
void add_parts(std::string_view owner, std::vector<ObjectKind>& kinds) {
  fields(Of<Record>{}, [&]<class Value>(std::string_view name, Value Record::* /*member*/) {
    if constexpr (is_record<Value>) add_record<Value>(part_of(owner, name), kinds);
    if constexpr (is_record_list<Value>) {
      add_record<typename Value::value_type>(part_of(owner, name), kinds);
    }
  });
}

FieldSpec logic_field(const std::string& name) {
  if (name == "to") return field(name, link);
  if (name != "direction") {
    return field(name, std::ranges::count(object_flags, name, &ObjectFlag::name) > 0 ? flag : text);
  }
  FieldSpec spec{name, choice, "gate_direction", {""}};
  for (const Direction way : directions) spec.choices.emplace_back(name_of(way));
  return spec;
}

ObjectKind world_kind(ObjectType type, std::string_view layer, std::uint32_t tint) {
  ObjectKind kind{std::string(name_of(type)), layer, tint, false, {field("title")}};
  for (const std::string& name : logic_property_names(type)) {
    if (name != "collides") kind.fields.push_back(logic_field(name));
  }
  if (type == ObjectType::event) {
    add_holding(kind, {"dweller", "level", "items", "price", "text", "hidden"});
    kind.fields.push_back({.name = std::string(tie::death_of), .is_rare = true});
    kind.fields.push_back({.name = std::string(tie::deed_of), .is_rare = true});
  } else if (type == ObjectType::lair) {
    add_holding(kind, {"dweller", "level", "items"});
  } else {
    add_holding(kind, {"text", type == ObjectType::label ? "kind" : ""});
  }
  return kind;
}

ObjectKind town_kind() {
  ObjectKind kind = world_kind(ObjectType::label, "towns", 0xe9c46a);
  kind.type = "town";
  kind.fields.push_back(field(tie::number, integer));
  kind.fields.push_back({.name = std::string(tie::nowhere), .kind = flag, .is_rare = true});
  return kind;
}

FieldSpec obstacle_choice() {
  FieldSpec spec{"kind", choice, "obstacle_kind"};
  for (int kind = 0; kind <= static_cast<int>(world::Obstacle::Kind::puzzle); ++kind) {
    spec.choices.emplace_back(name_of(static_cast<world::Obstacle::Kind>(kind)));
  }
  return spec;
}

std::vector<ObjectKind> all_kinds() {
  const FieldSpec number = field(tie::number, integer);
  std::vector<ObjectKind> kinds{
      world_kind(ObjectType::start, "objects", 0x2ecc71),
      world_kind(ObjectType::goal, "objects", 0xffd700),
      world_kind(ObjectType::gate, "objects", 0xe63946),
      world_kind(ObjectType::event, "objects", 0x4d96ff),
      world_kind(ObjectType::portal, "objects", 0x00d4ff),
      world_kind(ObjectType::label, "markers", 0xbfc5cc),
      world_kind(ObjectType::lair, "creatures", 0xa4161a),
      world_kind(ObjectType::prop, "objects", 0x90a955),
      town_kind(),
      {"room", "rooms", 0xa8dadc, false, {number, field("role"), field("piece")}},
      {"zone",
       "zones",
       0x80c040,
       true,
       {number, field("biome"), field("colour", colour), field("dungeon"), field("prize")}},
      {"obstacle",
       "obstacles",
       0xff6b6b,
       true,
       {number, obstacle_choice(), field("keys", links), field("guards_x", integer),
        field("guards_y", integer), field("guards_map")}}};
  add_parts<world::Lore>("", kinds);
  return kinds;
}

}  // namespace

const FieldSpec* ObjectKind::find(std::string_view name) const {
  const auto found = std::ranges::find(fields, name, &FieldSpec::name);
  return found == fields.end() ? nullptr : &*found;
}

std::span<const PlainLayer> plain_layers() {
  static constexpr std::array<PlainLayer, 13> layers{{{"objects", true, true},
                                                      {"creatures", true, true},
                                                      {"people", true, true},
                                                      {"zones"},
                                                      {"towns"},
                                                      {"rooms"},
                                                      {"markers", false, true},
                                                      {"obstacles"},
                                                      {"routes"},
                                                      {"rounds"},
                                                      {"dialogue", false, true},
                                                      {"quests"},
                                                      {"story"}}};
  return layers;
}

std::span<const ObjectKind> object_kinds() {
  static const std::vector<ObjectKind> kinds = all_kinds();
  return kinds;
}

const ObjectKind* find_kind(std::string_view type) {
  const std::span<const ObjectKind> kinds = object_kinds();
  const auto found = std::ranges::find(kinds, type, &ObjectKind::type);
  return found == kinds.end() ? nullptr : &*found;
}

const ObjectKind& map_kind() {
  static const ObjectKind kind{
      .type = "map",
      .fields = {field("wendgate", integer), field("title"), field("outdoors", flag),
                 field("world_title"), field("seed"), field("recipe"), field("generator"),
                 field("rerolls", texts), field("terrain", prose)}};
  return kind;
}

std::string_view type_of_part(std::string_view owner, std::string_view member) {
  return part_of(owner, member).type;
}

}  // namespace wendgate::formats
