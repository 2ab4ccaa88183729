#include "lore_json.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/tilemap/map.hpp"
#include "wendgate/world/lore_fields.hpp"

namespace wendgate::formats {
namespace {

using world::LoreRecord;
using world::ObjectRef;
using world::Of;
using world::Position;

class Writer {
 public:
  explicit Writer(const world::World& world) : world_(&world) {}

  /// Lists of records are spread over lines while `indent` is not negative.
  template <LoreRecord T>
  std::string json(const T& record, int indent) const {
    constexpr bool is_spread = std::is_same_v<T, world::Lore> || std::is_same_v<T, world::Story>;
    const T usual{};
    JsonFields members;
    fields(Of<T>{}, [&](std::string_view name, auto member) {
      const auto& value = record.*member;
      constexpr bool is_needed = std::is_same_v<decltype(value), const ObjectRef&>;
      if (is_needed || value != usual.*member) {
        members.raw(name, json(value, is_spread ? indent + 2 : -1));
      }
    });
    return is_spread ? members.lines(indent) : members.line();
  }

 private:
  static std::string json(bool flag, int /*indent*/) { return flag ? "true" : "false"; }
  static std::string json(int number, int /*indent*/) { return std::to_string(number); }
  static std::string json(const std::string& text, int /*indent*/) { return json_quoted(text); }
  std::string json(ObjectRef ref, int /*indent*/) const { return json_quoted((*world_)[ref].name); }
  std::string json(const std::optional<ObjectRef>& ref, int indent) const {
    return ref ? json(*ref, indent) : "null";
  }
  std::string json(Position at, int /*indent*/) const {
    return fmt::format("[{}, {}, {}]", json_quoted(world_->maps[at.map].id), at.cell.x, at.cell.y);
  }
  std::string json(const logic::Condition& condition, int /*indent*/) const {
    return json_quoted(condition.text(world_->names));
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  static std::string json(Enum value, int /*indent*/) {
    return json_quoted(words(Of<Enum>{})[static_cast<int>(value)]);
  }

  template <class T>
  std::string json(const std::vector<T>& items, int indent) const {
    std::vector<std::string> texts;
    texts.reserve(items.size());
    for (const T& item : items) texts.push_back(json(item, -1));
    return indent < 0 ? json_list(texts) : json_lines(texts, indent);
  }

  const world::World* world_;
};

/// Each `read` returns false if its value names something that is gone.
class Reader {
 public:
  Reader(world::World& world, Strays strays) : world_(&world), strays_(strays) {
    for (int map = 0; map < std::ssize(world.maps); ++map) maps_.emplace(world.maps[map].id, map);
    for_each_object(world, [&](ObjectRef ref, const world::Object& object) {
      objects_.emplace(object.name, ref);
    });
  }

  template <LoreRecord T>
  bool read(const JsonValue& json, T& record) {
    std::vector<std::string> keys;
    fields(Of<T>{}, [&](std::string_view name, auto) { keys.emplace_back(name); });
    json.allow_only(keys);
    bool is_whole = true;
    fields(Of<T>{}, [&](std::string_view name, auto member) {
      constexpr bool is_needed = std::is_same_v<decltype(record.*member), ObjectRef&>;
      const JsonValue* value = is_needed ? &json[name] : json.find(name);
      if (value == nullptr) return;
      // Without its deed, a topic would be offered at any time.
      const bool is_spare = std::is_same_v<decltype(record.*member), std::optional<ObjectRef>&> &&
                            !std::is_same_v<T, world::Topic>;
      const bool is_found =
          within(fmt::format(R"("{}")", name), [&] { return read(*value, record.*member); });
      is_whole = is_whole && (is_found || is_spare);
    });
    return is_whole;
  }

  const std::set<std::string>& gone() const { return gone_; }

 private:
  template <class Value>
  bool look_up(const std::map<std::string_view, Value>& names, std::string_view kind,
               const JsonValue& name, Value& value) {
    if (const auto found = names.find(name.text()); found != names.end()) {
      value = found->second;
      return true;
    }
    if (strays_ == Strays::refuse) throw Error(unknown_name(kind, name.text(), {}));
    gone_.insert(name.text());
    return false;
  }

  static bool read(const JsonValue& json, bool& flag) {
    flag = json.flag();
    return true;
  }
  static bool read(const JsonValue& json, int& number) {
    number = json.integer(-largest_lore_number, largest_lore_number);
    return true;
  }
  static bool read(const JsonValue& json, std::string& text) {
    text = json.text();
    return true;
  }
  bool read(const JsonValue& json, logic::Condition& condition) {
    condition = logic::Condition::parse(json.text(), world_->names);
    return true;
  }
  bool read(const JsonValue& json, ObjectRef& ref) {
    return look_up(objects_, "object", json, ref);
  }
  bool read(const JsonValue& json, std::optional<ObjectRef>& ref) {
    if (!read(json, ref.emplace())) ref.reset();
    return ref.has_value();
  }
  bool read(const JsonValue& json, Position& at) {
    const std::span<const JsonValue> parts = json.items();
    if (parts.size() != 3) throw Error(R"(expected ["map", x, y])");
    at.cell.x = parts[1].integer(0, tilemap::longest_side - 1);
    at.cell.y = parts[2].integer(0, tilemap::longest_side - 1);
    return look_up(maps_, "map", parts[0], at.map) &&
           (strays_ == Strays::refuse || world_->maps[at.map].ground.contains(at.cell));
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  static bool read(const JsonValue& json, Enum& value) {
    value = parse_word<Enum>(json.text());
    return true;
  }

  template <class T>
  bool read(const JsonValue& json, std::vector<T>& items) {
    int index = 0;
    for (const JsonValue& entry : json.items()) {
      T item{};
      if (within(fmt::format("item {}", index++), [&] { return read(entry, item); })) {
        items.push_back(std::move(item));
      }
    }
    return true;
  }

  world::World* world_;
  Strays strays_;
  std::map<std::string_view, int> maps_;
  std::map<std::string_view, ObjectRef> objects_;
  std::set<std::string> gone_;
};

}  // namespace

std::string lore_json(const world::World& world, int indent) {
  return Writer(world).json(world.lore, indent);
}

std::set<std::string> read_lore(const JsonValue& json, world::World& world, Strays strays) {
  Reader reader(world, strays);
  reader.read(json, world.lore);
  return reader.gone();
}

}  // namespace wendgate::formats
