#include "tiled/read_object.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "object_fields.hpp"
#include "tiled/holding.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::formats {
namespace {

using enum world::ObjectType;

template <class... Types>
constexpr unsigned set_of(Types... types) {
  return ((1U << static_cast<int>(types)) | ...);
}

/// Each property of the logic, with the types of object that take it.
constexpr std::array<std::pair<std::string_view, unsigned>, 14> takers{{
    {"inventory", set_of(start)},
    {"limits", set_of(start)},
    {"needs", set_of(goal, gate, event, portal, lair, prop)},
    {"spends", set_of(gate, event, portal)},
    {"gives", set_of(gate, event, portal)},
    {"toggles", set_of(event)},
    {"lock", set_of(gate)},
    {"direction", set_of(gate)},
    {"to", set_of(portal)},
    {"repeat", set_of(event)},
    {"solid", set_of(event)},
    {"collides", set_of(event)},
    {"mishap", set_of(event, portal)},
    {"anywhere", set_of(event, portal)},
}};

/// The properties of the logic that an object's type takes. One that it does not take is refused
/// if the object itself sets it, since its author expects an effect; if its tile does, it is left.
tilemap::Properties logic_properties(const PlacedObject& placed, world::ObjectType type) {
  tilemap::Properties taken;
  for (const auto& [name, types] : takers) {
    if ((types & set_of(type)) != 0) {
      if (const tilemap::Property* found = placed.properties().find(name)) taken.push_back(*found);
      continue;
    }
    const tilemap::Property* own = find_property(placed.object->properties, name);
    if (!own) continue;
    const std::string value = folded(own->value);
    if (own->type == tilemap::Property::Type::compound || (!value.empty() && value != "false")) {
      throw Error(
          property_place(name),
          fmt::format("no {} takes it; if it means something else, pass --property {}=ignore",
                      name_of(type), name));
    }
  }
  return taken;
}

logic::Rule read_rule(const PropertyReader& properties, logic::Names& names) {
  logic::Rule rule;
  rule.needs = properties.needs(names);
  rule.spends = properties.amounts("spends", names);
  rule.gives = properties.amounts("gives", names);
  for (const logic::Amount toggled : properties.amounts("toggles", names)) {
    if (toggled.count != 1) throw Error(property_place("toggles"), "it takes names, not amounts");
    rule.toggles.push_back(toggled.name);
  }
  return rule;
}

}  // namespace

std::vector<std::string> logic_property_names(std::optional<world::ObjectType> type) {
  std::vector<std::string> names;
  for (const auto& [name, types] : takers) {
    if (!type || (types & set_of(*type)) != 0) names.emplace_back(name);
  }
  return names;
}

Rect area_on_map(const PlacedObject& placed) {
  const Rect area = placed.cells();
  if (area.empty()) throw Error("it lies outside the map");
  return area;
}

std::optional<world::Object> read_object(const PlacedObject& placed, bool is_export,
                                         world::World& world) {
  const std::optional<world::ObjectType> type = world::object_type_named(placed.type);
  if (!type || (type >= label && !is_export)) return std::nullopt;

  const tilemap::Properties taken = logic_properties(placed, *type);
  const PropertyReader properties(taken);
  world::Object object{.type = *type,
                       .name = placed.object->name,
                       .rule = read_rule(properties, world.names),
                       .lock = properties.text("lock")};
  for (const auto [name, member] : object_flags) {
    object.*member = properties.flag(name).value_or(false);
  }
  object.solid = properties.solid().value_or(false);
  if (const std::string way = properties.text("direction"); !folded(way).empty()) {
    object.direction = parse_direction(way);
  }
  if (type == start) {
    world.inventory = properties.amounts("inventory", world.names);
    world.limits = properties.amounts("limits", world.names);
  }

  // What can be used anywhere may well be parked beside the map.
  const bool is_parked = object.anywhere && !object.solid && placed.cells().empty();
  object.area = is_parked ? Rect::of(placed.nearest_cell()) : area_on_map(placed);
  if (is_export) {
    object.title = placed.properties().text("title");
    object.holding = read_holding(placed.properties());
    if (object.area.area() == 1) object.sprite = placed.properties().text("sprite");
  }
  return object;
}

}  // namespace wendgate::formats
