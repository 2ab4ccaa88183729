#include "tiled/world_maps.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "tiled/conventions.hpp"
#include "tiled/properties.hpp"
#include "tiled/skin_brushes.hpp"
#include "tiled/zone_outlines.hpp"

namespace wendgate::formats {
namespace {

using tilemap::Layer;
using tilemap::Spot;
using Shape = tilemap::Object::Shape;
using Type = tilemap::Property::Type;

class ObjectMaker {
 public:
  ObjectMaker(const world::World& world, const render::Scenery& scenery, int map,
              const Spelling& spelling)
      : world_(&world),
        scene_(&scenery.scenes[map]),
        cell_(scenery.tileset.cell),
        map_(map),
        spelling_(&spelling) {}

  tilemap::Properties properties_of(const std::vector<PlainField>& fields) const {
    tilemap::Properties properties;
    properties.reserve(fields.size());
    for (const auto& [spec, value, links] : fields) {
      std::string text = value;
      if (spec->kind == FieldSpec::Kind::colour) text.insert(1, "ff");
      if (spec->name == "to") {
        const std::string& id = world_->maps[links.front().map].id;
        text = links.front().map == map_ ? "#" + value
                                         : fmt::format("{}{}#{}", id, spelling_->extension, value);
      }
      properties.push_back({spec->name, property_type(*spec), spelling_->escape(text)});
    }
    return properties;
  }

  tilemap::Object object_of(const PlainObject& plain) const {
    tilemap::Object object{.name = spelling_->escape(plain.name),
                           .type = plain.kind->type,
                           .gid = plain.shows ? scene_->objects[*plain.shows] : tilemap::Gid{0},
                           .properties = properties_of(plain.fields)};
    if (plain.kind->is_point) {
      object.shape = Shape::point;
      object.at = pixels(plain.spot.x, plain.spot.y);
      return object;
    }
    const Rect area = plain.area;
    object.at = pixels(area.x, object.gid == 0 ? area.y : area.bottom());
    const Spot size = pixels(area.width, area.height);
    object.width = size.x;
    object.height = size.y;
    return object;
  }

  tilemap::Object object_of(const ZoneOutline& outline) const {
    tilemap::Object object{.type = std::string(convention::zone_outline),
                           .shape = Shape::polygon,
                           .properties = PropertyWriter().integer("zone", outline.mark).take()};
    object.points.reserve(outline.corners.size());
    for (const auto [x, y] : outline.corners) object.points.push_back(pixels(x, y));
    return object;
  }

 private:
  Spot pixels(double x, double y) const { return {x * cell_.width, y * cell_.height}; }

  const world::World* world_;
  const render::Scene* scene_;
  Size cell_;
  int map_;
  const Spelling* spelling_;
};

/// Ids keep the order of the objects, whichever layers they are on.
void add_object_layers(const ObjectMaker& maker, const world::Map& map, const PlainMap& plain,
                       std::vector<Layer>& layers) {
  std::map<std::string_view, std::vector<tilemap::Object>> by_layer;
  int id = 0;
  const auto add = [&](std::string_view layer, tilemap::Object object) {
    object.id = ++id;
    // Tiled would draw the outline of one that has no tile.
    const bool is_shown = std::ranges::find(plain_layers(), layer, &PlainLayer::name)->is_shown;
    by_layer[is_shown && object.gid == 0 ? "markers" : layer].push_back(std::move(object));
  };
  for (const PlainObject& object : plain.objects) add(object.layer, maker.object_of(object));
  for (const ZoneOutline& outline : trace_zones(map.zones)) add("zones", maker.object_of(outline));
  for (const auto& [name, is_shown, is_usual] : plain_layers()) {
    if (!is_usual && !by_layer.contains(name)) continue;
    layers.push_back({.kind = Layer::Kind::objects,
                      .name = std::string(name),
                      .visible = is_shown,
                      .objects = std::move(by_layer[name])});
  }
}

}  // namespace

Type property_type(const FieldSpec& spec) {
  switch (spec.kind) {
    case FieldSpec::Kind::integer: return Type::integer;
    case FieldSpec::Kind::flag: return Type::flag;
    case FieldSpec::Kind::colour: return Type::colour;
    default: return Type::text;
  }
}

tilemap::Tileset tileset_of(const world::World& world, const render::Tileset& tiles) {
  const Size pixels = tiles.pixel_size();
  tilemap::Tileset tileset{.name = "wendgate",
                           .tile_size = tiles.cell,
                           .count = pixels.height / tiles.cell.height * tiles.columns,
                           .columns = tiles.columns,
                           .image = std::string(tileset_image),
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

tilemap::Tileset tileset_of(const world::World& world, const render::Scenery& scenery) {
  tilemap::Tileset tileset = tileset_of(world, scenery.tileset);
  add_skin_brushes(world, scenery.tileset, tileset);
  for_each_object(world, [&](world::ObjectRef ref, const world::Object& object) {
    const render::TileId shown = scenery.scenes[ref.map].objects[ref.object];
    if (shown == 0 || tileset.tiles.contains(shown - 1)) return;
    tileset.tiles[shown - 1].properties = PropertyWriter().text("sprite", object.sprite).take();
  });
  return tileset;
}

std::vector<Layer> tile_layers_of(const world::Map& map, const render::Scene& scene) {
  std::vector<Layer> layers;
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
  if (has_spilt) {
    layers.push_back({.name = std::string(convention::void_layer),
                      .visible = false,
                      .properties = PropertyWriter().flag("solid", true).take(),
                      .tiles = std::move(spilt)});
  }
  return layers;
}

tilemap::Map map_of(const world::World& world, const render::Scenery& scenery, int index,
                    const PlainMap& plain, const Spelling& spelling) {
  const ObjectMaker maker(world, scenery, index, spelling);
  tilemap::Map map{.size = world.maps[index].ground.size(),
                   .tile_size = scenery.tileset.cell,
                   .properties = maker.properties_of(plain.fields),
                   .layers = tile_layers_of(world.maps[index], scenery.scenes[index])};
  add_object_layers(maker, world.maps[index], plain, map.layers);
  return map;
}

}  // namespace wendgate::formats
