#include "object_fields.hpp"
#include "tiled/conventions.hpp"
#include "tiled/holding.hpp"
#include "tiled/notes.hpp"
#include "tiled/properties.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::formats {
namespace {

using render::tile_size;
using tilemap::Layer;

constexpr std::string_view image_name = "tileset.png";

std::string file_name(const world::Map& map) { return map.id + ".tmj"; }

/// Every map lists every tile's rules, so that a tile painted in later brings them along.
tilemap::Tileset tileset_of(const world::World& world, const render::Tileset& tiles) {
  const Size pixels = tiles.pixel_size();
  tilemap::Tileset tileset{.name = "wendgate",
                           .tile_size = {tile_size, tile_size},
                           .count = pixels.height / tile_size * tiles.columns,
                           .columns = tiles.columns,
                           .image = std::string(image_name),
                           .image_size = pixels};
  for (int tile = 0; tile < tiles.count(); ++tile) {
    if (tiles.terrain[tile] == content::nothing) continue;
    const world::Terrain& terrain = world.terrain[tiles.terrain[tile]];
    PropertyWriter properties;
    properties.text("terrain", terrain.id).needs(terrain.needs, world.names);
    if (terrain.solid) properties.flag("solid", *terrain.solid);
    tileset.tiles[tile].properties = properties.take();
  }
  return tileset;
}

void add_tile_layers(const world::Map& map, const render::Scene& scene,
                     std::vector<Layer>& layers) {
  Grid<tilemap::Gid> spilt(map.ground.size());
  bool has_spilt = false;
  for (const render::Layer& drawn : scene.layers) {
    const Grid<render::TileId>& tiles = drawn.tiles;
    Layer& layer =
        layers.emplace_back(Layer{.name = drawn.name, .tiles = Grid<tilemap::Gid>(tiles.size())});
    for_each_cell(tiles.bounds(), [&](Point cell) {
      layer.tiles[cell] = tiles[cell];
      if (tiles[cell] != 0 && map.ground[cell] == content::nothing &&
          map.cover[cell] == content::nothing) {
        spilt[cell] = tiles[cell];
        has_spilt = true;
      }
    });
  }
  if (!has_spilt) return;
  layers.push_back({.name = std::string(convention::void_layer),
                    .visible = false,
                    .properties = PropertyWriter().flag("solid", true).take(),
                    .tiles = std::move(spilt)});
}

tilemap::Properties properties_of(const world::World& world, world::ObjectRef ref) {
  const world::Object& object = world[ref];
  const logic::Names& names = world.names;
  PropertyWriter properties;
  properties.text("title", object.title).text("sprite", object.sprite);
  properties.needs(object.rule.needs, names);
  properties.text("spends", amounts_text(object.rule.spends, names));
  properties.text("gives", amounts_text(object.rule.gives, names));
  logic::Amounts toggles;
  for (const logic::NameId name : object.rule.toggles) toggles.push_back({name});
  properties.text("toggles", amounts_text(toggles, names)).text("lock", object.lock);
  if (object.direction) properties.text("direction", std::string(name_of(*object.direction)));
  for (const auto [name, member] : object_flags) {
    if (object.*member) properties.flag(name, true);
  }
  write_holding(object.holding, properties);
  if (object.type == world::ObjectType::start) {
    properties.text("inventory", amounts_text(world.inventory, names));
    properties.text("limits", amounts_text(world.limits, names));
  } else if (object.type == world::ObjectType::portal) {
    const int map = object.target.map;
    const std::string file = map == ref.map ? "" : file_name(world.maps[map]);
    properties.text("to", file + "#" + world[object.target].name);
  }
  return properties.take();
}

/// Objects with no sprite go on a hidden layer, since Tiled would draw their outlines. Ids keep the
/// order of the two layers' objects.
void add_object_layers(const world::World& world, int map, const render::Scene& scene,
                       std::vector<Layer>& layers) {
  Layer sprites{.kind = Layer::Kind::objects, .name = "objects"};
  Layer markers{.kind = Layer::Kind::objects, .name = "markers", .visible = false};
  int id = 0;
  for (const world::Object& object : world.maps[map].objects) {
    const world::ObjectRef ref{map, id++};
    const tilemap::Gid gid = scene.objects[ref.object];
    const Rect area = object.area;
    const auto pixels = [](int cells) { return static_cast<double>(cells * tile_size); };
    (gid == 0 ? markers : sprites)
        .objects.push_back({.id = id,
                            .name = object.name,
                            .type = std::string(name_of(object.type)),
                            .at = {pixels(area.x), pixels(gid == 0 ? area.y : area.bottom())},
                            .width = pixels(area.width),
                            .height = pixels(area.height),
                            .gid = gid,
                            .properties = properties_of(world, ref)});
  }
  Layer notes{.kind = Layer::Kind::objects,
              .name = "notes",
              .visible = false,
              .objects = note_objects(world, map)};
  for (tilemap::Object& note : notes.objects) note.id = ++id;
  for (Layer* layer : {&sprites, &markers, &notes}) layers.push_back(std::move(*layer));
}

tilemap::Map tiled_map(const world::World& world, const render::Scenery& scenery, int index) {
  tilemap::Map map{.size = world.maps[index].ground.size(),
                   .tile_size = {tile_size, tile_size},
                   .properties = map_notes(world, index)};
  map.tilesets.push_back(tileset_of(world, scenery.tileset));
  add_tile_layers(world.maps[index], scenery.scenes[index], map.layers);
  add_object_layers(world, index, scenery.scenes[index], map.layers);
  return map;
}

std::vector<tilemap::Placement> placements_of(const world::World& world) {
  const std::vector<Point> corners = render::lay_out(world);
  std::vector<tilemap::Placement> placements;
  for (const world::Map& map : world.maps) {
    const Size pixels{map.ground.width() * tile_size, map.ground.height() * tile_size};
    placements.push_back(
        {file_name(map), Rect::of(corners[placements.size()] * tile_size, pixels)});
  }
  return placements;
}

}  // namespace

std::vector<OutputFile> tiled_files(const world::World& world, const render::Scenery& scenery) {
  std::vector<OutputFile> files{
      {"world.world", [&](std::ostream& out) { write_placements(placements_of(world), out); }},
      {std::string(image_name), [&](std::ostream& out) { write_tileset_png(scenery, out); }}};
  for (int map = 0; map < std::ssize(world.maps); ++map) {
    files.push_back({file_name(world.maps[map]), [&world, &scenery, map](std::ostream& out) {
                       write_map(tiled_map(world, scenery, map), out);
                     }});
  }
  return files;
}

}  // namespace wendgate::formats
