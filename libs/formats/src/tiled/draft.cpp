#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "tiled/glossary.hpp"
#include "tiled/placed_object.hpp"
#include "tiled/unique_names.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/formats/tiled_draft.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::formats {
namespace {

template <class Visit>
void for_each_layer(const std::vector<tilemap::Layer>& layers, const Visit& visit) {
  for (const tilemap::Layer& layer : layers) {
    visit(layer);
    for_each_layer(layer.layers, visit);
  }
}

/// The first tile of a class that would pass no property on to an object, or 0.
tilemap::Gid tile_of_class(const tilemap::Map& map, std::string_view type) {
  // The reader numbers the tilesets that only templates name from the top down.
  constexpr tilemap::Gid highest_listed = 1U << 27U;
  for (const tilemap::Tileset& tileset : map.tilesets) {
    for (const auto& [id, tile] : tileset.tiles) {
      if (tileset.first_gid < highest_listed && folded(tile.type) == type &&
          tile.properties.empty()) {
        return tileset.first_gid + id;
      }
    }
  }
  return 0;
}

tilemap::Object object_on(const tilemap::Map& map, Point cell, std::string_view look) {
  tilemap::Object object{.width = 1.0 * map.tile_size.width,
                         .height = 1.0 * map.tile_size.height,
                         .gid = tile_of_class(map, look)};
  const Point anchor = object.gid == 0 ? Point{} : map.tileset_of(object.gid).object_anchor;
  object.at = {(cell.x + map.origin.x + anchor.x / 2.0) * object.width,
               (cell.y + map.origin.y + anchor.y / 2.0) * object.height};
  return object;
}

/// Whether the reader made `object` of this one. It keeps a name, or makes one from the id.
bool is_source_of(const PlacedObject& placed, const world::Map& map, const world::Object& object) {
  return placed.type == name_of(object.type) &&
         (placed.object->name == object.name ||
          object.name.starts_with(fmt::format("{}#{}", map.id, placed.object->id)));
}

}  // namespace

TiledDraft::TiledDraft(std::filesystem::path world_or_map, OwnNames own_names)
    : root_(std::move(world_or_map)),
      own_names_(own_names),
      world_(read_tiled(root_, own_names_, notes_)),
      sources_(world_.maps.size()) {
  // The listed maps come first, and each other one after a map with a portal to it.
  const std::vector<std::filesystem::path> listed = tilemap::map_files(root_);
  for (std::size_t map = 0; map < listed.size(); ++map) sources_.at(map).path = listed[map];
  for (int map = 0; map < std::ssize(sources_); ++map) read_source(map);
}

void TiledDraft::read_source(int map) {
  Source& source = sources_[map];
  source.map = tilemap::read_map(source.path);
  UniqueNames layer_names;
  for_each_layer(source.map.layers, [&](const tilemap::Layer& layer) {
    layer_names.claim(names_.emplace_back(layer.name));
  });
  source.edits.layer_name = layer_names.claim("keys");

  std::map<const tilemap::Object*, int> indices;
  for (const tilemap::Object* object : objects_in_order(source.map)) {
    indices.emplace(object, indices.size());
    names_.push_back(object->name);
  }
  Glossary(own_names_).translate(source.map);

  // Both lists are in the order of ids.
  const std::vector<PlacedObject> all = placed_objects(source.map);
  auto next = all.begin();
  for (const world::Object& object : world_.maps[map].objects) {
    int& index = source.objects.emplace_back();
    if (object.type != world::ObjectType::gate && object.type != world::ObjectType::portal) {
      continue;
    }
    next = std::find_if(next, all.end(), [&](const PlacedObject& placed) {
      return is_source_of(placed, world_.maps[map], object);
    });
    if (next == all.end()) throw Error(source.path.string(), "it changed while it was being read");
    const PlacedObject& placed = *next++;
    index = indices.at(placed.object);
    if (object.type != world::ObjectType::portal) continue;

    const tilemap::Property& to = *placed.properties().find("to");
    const std::size_t hash = to.value.find('#');
    std::string file = to.value.substr(0, hash);
    if (hash == std::string::npos || folded(file).empty()) continue;
    std::ranges::replace(file, '\\', '/');
    std::filesystem::path& target = sources_[object.target.map].path;
    if (target.empty()) target = (source.path.parent_path() / file).lexically_normal();
    source.links.push_back({index, object.target.map, to.value.substr(hash),
                            to.type == tilemap::Property::Type::file ? "" : to.value});
  }
}

std::string TiledDraft::place_of(world::Position at) const {
  const Address address = notes_.address_of(world_, at);
  return fmt::format("{} {},{}", address.map, address.cell.x, address.cell.y);
}

Grid<std::uint8_t> TiledDraft::clutter(int map) const {
  const tilemap::Map& tiled = sources_[map].map;
  Grid<std::uint8_t> clutter(tiled.size);
  const auto add = [&](Point cell) {
    if (clutter[cell] < std::numeric_limits<std::uint8_t>::max()) ++clutter[cell];
  };
  for_each_layer(tiled.layers, [&](const tilemap::Layer& layer) {
    for_each_cell(layer.tiles.bounds(), [&](Point cell) {
      if (layer.tiles[cell] != 0) add(cell);
    });
  });
  for (const PlacedObject& placed : placed_objects(tiled)) {
    const tilemap::Object& object = *placed.object;
    if (object.gid != 0 && object.rotation == 0 &&
        object.shape == tilemap::Object::Shape::rectangle) {
      for_each_cell(placed.cells(), add);
    }
  }
  return clutter;
}

void TiledDraft::set_needs(world::ObjectRef gate, const std::string& needs) {
  Source& source = sources_[gate.map];
  source.edits.settings[source.objects[gate.object]] = {.name = "needs", .value = needs};
}

void TiledDraft::add_pickup(world::Position at, const std::string& name, std::string_view look) {
  Source& source = sources_[at.map];
  tilemap::Object& object = source.edits.objects.emplace_back(object_on(source.map, at.cell, look));
  object.name = name;
  object.type = name_of(world::ObjectType::event);
  object.properties = PropertyWriter().text("gives", name).take();
}

void TiledDraft::add_picture(world::Position at, std::string_view look) {
  Source& source = sources_[at.map];
  tilemap::Object object = object_on(source.map, at.cell, look);
  object.type = ignored_type;
  if (object.gid != 0) source.edits.objects.push_back(std::move(object));
}

}  // namespace wendgate::formats
