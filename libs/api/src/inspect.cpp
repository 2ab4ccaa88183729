#include "wendgate/inspect.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "level_file.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/tilemap/ldtk.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate {
namespace {

void add_tiles(Inspection& found, const std::string& layer, std::int64_t count) {
  found.maps.back().layers.push_back({layer, "tiles", count});
  found.tiles += count;
}

void add_objects(Inspection& found, const std::string& layer, std::int64_t count) {
  found.maps.back().layers.push_back({layer, "objects", count});
  found.objects += count;
}

std::string type_of(const tilemap::Object& object, const tilemap::Map& map) {
  std::string own = folded(object.type);
  if (!own.empty() || object.gid == 0) return own;
  return within(fmt::format("object {}", object.id),
                [&] { return folded(map.tile(object.gid).type); });
}

void add_layers(Inspection& found, const tilemap::Map& map,
                const std::vector<tilemap::Layer>& layers, const std::string& groups) {
  using enum tilemap::Layer::Kind;
  // Cut short, since every layer of a group repeats the group's name.
  constexpr std::size_t longest_prefix = 200;
  const auto is_drawn = [](tilemap::Gid gid) { return tilemap::without_flips(gid) != 0; };
  for (const tilemap::Layer& layer : layers) {
    const std::string name = groups + layer.name;
    switch (layer.kind) {
      case tiles:
        add_tiles(found, name, std::ranges::count_if(layer.tiles.cells(), is_drawn));
        break;
      case objects:
        add_objects(found, name, std::ssize(layer.objects));
        for (const tilemap::Object& object : layer.objects) ++found.types[type_of(object, map)];
        break;
      case image: found.maps.back().layers.push_back({name, "image"}); break;
      case group: add_layers(found, map, layer.layers, name.substr(0, longest_prefix) + "/"); break;
    }
  }
}

Inspection inspect_tiled(const std::filesystem::path& path) {
  Inspection found;
  for (const std::filesystem::path& file : tilemap::map_files(path)) {
    const tilemap::Map map = tilemap::read_map(file);
    found.maps.push_back(
        {file.filename().string(), map.orientation, map.size.width, map.size.height});
    within(file.string(), [&] { add_layers(found, map, map.layers, ""); });
  }
  return found;
}

Inspection inspect_ldtk(const std::filesystem::path& path) {
  Inspection found;
  const tilemap::LdtkProject project = tilemap::read_ldtk(path);
  for (const tilemap::LdtkLevel& level : project.levels) {
    const Size size = level.size_in(project.default_grid);
    found.maps.push_back({level.name, "orthogonal", size.width, size.height});
    for (const tilemap::LdtkLayer& layer : level.layers) {
      if (layer.holds_entities) {
        add_objects(found, layer.name, std::ssize(layer.entities));
        for (const auto& entity : layer.entities) ++found.types[folded(entity.object.type)];
      } else {
        add_tiles(found, layer.name, layer.count_cells());
      }
    }
  }
  return found;
}

Inspection inspect_world(const world::World& world) {
  const auto is_drawn = [](world::TerrainId id) { return id != content::nothing; };
  Inspection found;
  for (const world::Map& map : world.maps) {
    found.maps.push_back({map.id, "orthogonal", map.ground.width(), map.ground.height()});
    add_tiles(found, "ground", std::ranges::count_if(map.ground.cells(), is_drawn));
    add_tiles(found, "cover", std::ranges::count_if(map.cover.cells(), is_drawn));
    add_objects(found, "objects", std::ssize(map.objects));
    for (const world::Object& object : map.objects) {
      ++found.types[std::string(name_of(object.type))];
    }
  }
  return found;
}

}  // namespace

Inspection inspect(const std::filesystem::path& path) {
  const LevelFile level = find_level(path);
  if (level.kind == LevelFile::Kind::tiled) return inspect_tiled(level.path);
  if (level.kind == LevelFile::Kind::ldtk) return inspect_ldtk(level.path);
  if (level.kind == LevelFile::Kind::world) return inspect_world(read_world(level.path));
  throw Error(path.string(), "it is not a world, a Tiled map or an LDtk project, or is damaged");
}

}  // namespace wendgate
