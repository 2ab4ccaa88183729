#include "tiled/terrain_brush.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "tiled/conventions.hpp"
#include "tiled/world_maps.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::formats {
namespace {

tilemap::WangColour colour_of(const world::World& world, const render::Paint& paint) {
  const std::string name = spelt_out(world.terrain[paint.terrain].id);
  const render::Colour swatch = paint.swatch;
  return {paint.in_caves ? fmt::format("cave wall ({})", name) : name,
          fmt::format("#{:02x}{:02x}{:02x}", swatch.red, swatch.green, swatch.blue), paint.tile};
}

/// A side or a corner has a terrain's colour where that terrain runs on through it. Wherever two
/// terrains meet it has one more colour, the same for all. So 47 tiles a terrain are complete for
/// any mix of them, where tiles for each pair would never cover the places where three meet.
tilemap::WangSet wang_set_of(const world::World& world, const render::GroundSheet& sheet) {
  std::vector<tilemap::WangColour> by_paint;
  by_paint.reserve(sheet.paints.size());
  for (const render::Paint& paint : sheet.paints) by_paint.push_back(colour_of(world, paint));
  std::vector<int> order(by_paint.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int paint) { return by_paint[paint].name; });

  tilemap::WangSet set{.name = "Ground", .kind = tilemap::WangSet::Kind::mixed};
  std::vector<std::uint8_t> numbers(order.size());
  for (const int paint : order) {
    set.colours.push_back(by_paint[paint]);
    numbers[paint] = static_cast<std::uint8_t>(set.colours.size());
  }
  set.colours.push_back({.name = "(where terrains meet)", .colour = "#ff00ff"});
  const auto edge = static_cast<std::uint8_t>(set.colours.size());

  for (int tile = 0; tile < std::ssize(sheet.fits); ++tile) {
    const render::Fit fit = sheet.fits[tile];
    tilemap::WangId& id = set.tiles[tile];
    for (std::size_t way = 0; way < id.size(); ++way) {
      id[way] = fit.paint >= 0 && (fit.links >> way & 1) != 0 ? numbers[fit.paint] : edge;
    }
  }
  return set;
}

tilemap::Layer layer_of(const Grid<std::uint32_t>& ids, tilemap::Gid first) {
  tilemap::Layer layer{.tiles = ids};
  for (tilemap::Gid& gid : layer.tiles.cells()) {
    if (gid != 0) gid += first - 1;
  }
  return layer;
}

std::string image_name(const world::Map& map) { return map.id + ".ground.png"; }

}  // namespace

BrushTiles::BrushTiles(const world::World& world, const render::Scenery& scenery,
                       const content::PackFiles* art)
    : world_(&world), whole_(&scenery) {
  if (art != nullptr && !scenery.tileset.is_skinned()) {
    paintable_ = std::make_shared<render::PaintableScenery>(make_paintable(world, *art, scenery));
  }
}

std::optional<tilemap::Tileset> BrushTiles::ground_tileset(int index) const {
  if (!paintable_) return std::nullopt;
  const render::GroundSheet& sheet = paintable_->sheets[index];
  tilemap::Tileset tileset = tileset_of(*world_, sheet.tileset);
  tileset.name = world_->maps[index].id + " ground";
  tileset.image = image_name(world_->maps[index]);
  for (auto& [id, tile] : tileset.tiles) {
    tile.type = convention::ground_class;
    if (!sheet.fits[id].is_laid) tile.probability = 0;
  }
  tileset.wang_sets.push_back(wang_set_of(*world_, sheet));
  return tileset;
}

void BrushTiles::add_ground(int index, tilemap::Map& map) const {
  std::optional<tilemap::Tileset> found = ground_tileset(index);
  if (!found) return;
  tilemap::Tileset& tileset = *found;
  tileset.first_gid = map.tilesets.back().first_gid + map.tilesets.back().count;
  const render::GroundSheet& sheet = paintable_->sheets[index];
  std::vector<tilemap::Layer>& layers = map.layers;
  if (sheet.underlay.width() > 0) {
    layers.insert(layers.begin(), layer_of(sheet.underlay, tileset.first_gid));
  }
  layers.front().name = "underlay";
  auto cover = layers.begin();
  // Tiled opens a map on its lowest layer, where a stroke would go unseen.
  for (; cover->name != convention::cover_layer; ++cover) cover->locked = true;
  layers.insert(cover, layer_of(sheet.ground, tileset.first_gid))->name = "ground";
  map.tilesets.push_back(std::move(tileset));
}

std::vector<OutputFile> BrushTiles::images() const {
  std::vector<OutputFile> files{{std::string(tileset_image), [*this](std::ostream& out) {
                                   write_tileset_png(scenery(), out);
                                 }}};
  for (std::size_t map = 0; paintable_ && map < world_->maps.size(); ++map) {
    files.push_back({image_name(world_->maps[map]), [*this, map](std::ostream& out) {
                       write_tileset_png(paintable_->sheets[map].tileset, out);
                     }});
  }
  return files;
}

}  // namespace wendgate::formats
