#include "tiled/doubts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "tiled/read_object.hpp"

namespace wendgate::formats {
namespace {

bool is_set(const tilemap::Property& property) {
  const std::string value = folded(property.value);
  return property.type == tilemap::Property::Type::compound ||
         (!value.empty() && value != "false" && value != "0");
}

bool is_of_the_logic(const tilemap::Property& property) {
  static const std::vector<std::string> names = logic_property_names();
  return std::ranges::count(names, folded(property.name)) > 0;
}

/// As when `walkable=open` is true of floors, and walls do not have it at all.
bool only_opens(const world::World& world) {
  const auto opens = [](const world::Terrain& terrain) { return terrain.solid == false; };
  const auto bars = [](const world::Terrain& terrain) {
    return terrain.is_solid() || !terrain.needs.is_always();
  };
  return std::ranges::any_of(world.terrain, opens) && std::ranges::none_of(world.terrain, bars);
}

}  // namespace

bool sounds_solid(std::string_view name) {
  constexpr std::array<std::string_view, 12> blocking{
      "wall",    "walls",     "solid",      "solids",   "block",    "blocks",
      "blocked", "collision", "collisions", "collides", "obstacle", "obstacles"};
  return std::ranges::count(blocking, folded(name)) > 0;
}

void Doubts::note_object(const PlacedObject& placed, const std::string& title,
                         const world::Object* read) {
  // A gate with no properties at all is an ordinary doorway.
  const bool is_open_gate = read != nullptr && read->type == world::ObjectType::gate &&
                            read->rule == logic::Rule{} && !read->direction;
  const auto note = [&](const tilemap::Properties& properties) {
    for (const tilemap::Property& property : properties) {
      if (!is_set(property) || folded(property.name) == "name") continue;
      if (is_open_gate) names_[open_gates].insert(title);
      if (read && !is_of_the_logic(property)) names_[object_properties].insert(property.name);
      if (placed.type.empty() && (is_of_the_logic(property) || property.name == "sprite")) {
        names_[untyped_objects].insert(title);
      }
    }
  };
  note(placed.object->properties);
  if (placed.tile) note(placed.tile->properties);
}

void Doubts::note_tile(const tilemap::Properties& properties) {
  for (const tilemap::Property& property : properties) {
    if (is_set(property)) names_[tile_properties].insert(property.name);
  }
}

void Doubts::note_layer(const tilemap::Layer& layer) {
  const tilemap::Property* needs = find_property(layer.properties, "needs");
  if (needs && is_set(*needs)) names_[layers_with_needs].insert(layer.name);
}

std::vector<std::string> Doubts::warnings(const world::World& world) const {
  constexpr std::array<std::string_view, kinds> texts{
      "these properties of objects take no part in the verdict: {}; say what each is with "
      "--property NAME=MEANING, or NAME=ignore",
      R"(these gates are always open: {}; one that is locked has "needs" or "spends")",
      "these objects have no type, so their properties neither block nor do anything: {}; make "
      "each a gate or an event",
      "these properties of tiles block nothing: {}; say what each is with --property NAME=MEANING, "
      "or NAME=ignore",
      "the player can walk over tiles of these layers: {}; if they are walls, pass --layer "
      "NAME=collision",
      R"(a layer's "needs" is not read: {}; set it on the tiles)"};
  std::vector<std::string> found;
  for (std::size_t kind = 0; kind < kinds; ++kind) {
    if (names_[kind].empty()) continue;
    found.push_back(fmt::format(fmt::runtime(texts[kind]), quoted_list(names_[kind])));
  }
  if (only_opens(world)) {
    found.emplace_back(
        "some tiles are marked as open, but none as solid, and a tile with no mark is open too");
  }
  return found;
}

}  // namespace wendgate::formats
