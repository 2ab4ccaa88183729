#include <fmt/core.h>

#include "objects.hpp"
#include "tile_layers.hpp"
#include "tiled_words.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/tilemap/project.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::tilemap {
namespace {

std::vector<Layer> read_layers(const JsonValue& owner, TileReader& tiles, ObjectReader& objects,
                               const Project& project) {
  std::vector<Layer> layers;
  for (const JsonValue& json : owner.items_of("layers")) {
    Layer& layer = layers.emplace_back(Layer{.name = json.text_or("name")});
    within(fmt::format(R"(layer "{}")", layer.name), [&] {
      const auto kind = index_in(layer_kinds, json["type"].text());
      if (!kind) throw Error(fmt::format(R"(unknown type "{}")", json["type"].text()));
      layer.kind = static_cast<Layer::Kind>(*kind);
      layer.visible = json.flag_or("visible", true);
      layer.locked = json.flag_or("locked", false);
      layer.offset = read_spot(json, "offsetx", "offsety");
      layer.properties = read_properties(json);
      project.add_defaults(json.text_or("class"), layer.properties);
      if (layer.kind == Layer::Kind::tiles) layer.tiles = tiles.read(json);
      for (const JsonValue& object : json.items_of("objects")) {
        layer.objects.push_back(objects.read(object));
      }
      layer.layers = read_layers(json, tiles, objects, project);
    });
  }
  return layers;
}

/// What an object's tile sets itself comes before the object's class.
void add_object_defaults(std::vector<Layer>& layers, const Map& map, const Project& project) {
  for (Layer& layer : layers) {
    for (Object& object : layer.objects) {
      if (!project.has_class(object.type)) continue;
      project.add_defaults(object.type, object.properties,
                           object.gid == 0 ? Properties{} : map.tile(object.gid).properties);
    }
    add_object_defaults(layer.layers, map, project);
  }
}

}  // namespace

Map read_map(const std::filesystem::path& path) { return read_map(path, {}); }

Map read_map(const std::filesystem::path& path, const Project& project) {
  return read_map(path, project, nullptr);
}

Map read_map(const std::filesystem::path& path, const Project& project, RecentTilesets* recent) {
  Allowance allowance;
  const JsonValue json = read_document(path, allowance);
  return within(path.string(), [&] {
    if (json.find("levels") && json.find("jsonVersion")) {
      throw Error("it is an LDtk project, not a Tiled map");
    }
    if (!json.find("layers") || json.text_or("type", "map") != "map") {
      throw Error("it is not a Tiled map");
    }
    TileReader tiles(json);
    Map map{.orientation = json["orientation"].text(),
            .size = {tiles.bounds().width, tiles.bounds().height},
            .tile_size = read_size(json, "tilewidth", "tileheight"),
            .origin = tiles.bounds().corner(),
            .properties = read_properties(json)};
    TilesetReader tilesets(json, path.parent_path(), map, allowance, recent);
    ObjectReader objects(path.parent_path(), tilesets, allowance);
    map.layers = read_layers(json, tiles, objects, project);
    add_object_defaults(map.layers, map, project);
    for (Tileset& tileset : map.tilesets) {
      for (auto& [id, tile] : tileset.tiles) project.add_defaults(tile.type, tile.properties);
    }
    return map;
  });
}

}  // namespace wendgate::tilemap
