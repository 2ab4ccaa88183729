#include "wendgate/render/ground_sheet.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "tiling/ground_plan.hpp"
#include "tiling/paint_plan.hpp"
#include "tiling/tile_store.hpp"
#include "wendgate/render/overlay.hpp"

namespace wendgate::render {
namespace {

using content::nothing;

constexpr Links all_links = 0xff;
/// How far a rounded edge is drawn in from its cell's side, in pixels, to leave room for its
/// fringe.
constexpr int inset = 2;

struct Shape {
  Links links = 0;
  Tile pixels{};
};

Block block_of(Links links) {
  Block block = 0;
  for (int bit = 0; bit < block_cells; ++bit) {
    const Point way{block_offset(bit).x, std::min(block_offset(bit).y, 1)};
    const auto index = std::ranges::find(around, way) - around.begin();
    if (way == Point{} || (links >> index & 1) != 0) block |= 1U << bit;
  }
  return block;
}

/// The lone cell first, and each variant of the plain tile last.
std::vector<Shape> shapes_of(Ground ground) {
  if (ground.edge) ground.edge->spread = std::min(ground.edge->spread, 0) - inset;
  std::vector<Shape> shapes;
  for (unsigned bits = 0; bits <= all_links; ++bits) {
    const Links links = tidied(bits);
    if (links != bits) continue;
    for (int variant = 0; variant < (links == all_links ? ground.variant_count() : 1); ++variant) {
      shapes.push_back(
          {links, paint(ground, {.shape = block_of(links), .variant = variant, .confined = true})});
    }
  }
  return shapes;
}

Colour mean_colour(const Tile& tile, const Palette& palette) {
  std::array<int, 4> sums{};
  for (const Pixel pixel : tile) {
    const Colour colour = palette[pixel];
    if (colour.alpha != opaque) continue;
    sums = {sums[0] + colour.red, sums[1] + colour.green, sums[2] + colour.blue, sums[3] + 1};
  }
  const auto mean = [&](int sum) { return static_cast<std::uint8_t>(sum / std::max(sums[3], 1)); };
  return {mean(sums[0]), mean(sums[1]), mean(sums[2]), opaque};
}

void set_columns(Tileset& tileset) {
  tileset.columns = 16;
  while (tileset.columns * tileset.columns < tileset.count()) tileset.columns *= 2;
}

/// The layers before it are the ground and its edges.
auto cover_layer(const Scene& scene) {
  return std::ranges::find(scene.layers, "cover", &Layer::name);
}

bool is_flattened(const Scene& scene) {
  return scene.layers.front().tiles.size().area() <= most_flattened_cells;
}

class SheetMaker {
 public:
  SheetMaker(const world::World& world, const Art& art, const Scenery& scenery)
      : world_(&world), art_(&art), scenery_(&scenery) {}

  GroundSheet make(int map) {
    const Grid<content::TerrainId>& ground = world_->maps[map].ground;
    const PaintPlan plan(*art_, world_->terrain, world_->maps[map]);
    const Scene& scene = scenery_->scenes[map];
    const bool is_flat = is_flattened(scene);
    sheet_ = {.underlay = Grid<std::uint32_t>(is_flat ? ground.size() : Size{}),
              .ground = Grid<std::uint32_t>(ground.size())};
    ids_.clear();
    std::vector<std::uint32_t> plain_tiles;
    for (const PaintPlan::Entry entry : plan.paints()) plain_tiles.push_back(add_paint(entry));
    id_of(blank, nothing, {.is_laid = true});

    for_each_cell(ground.bounds(), [&](Point cell) {
      if (ground[cell] == nothing) return;
      const Stamp stamp = is_flat ? flattened(scene, cell) : blank;
      sheet_.ground[cell] = id_of(stamp, ground[cell], {plan.paint_at(cell), plan.links_at(cell)});
      if (const int under = plan.underlay_at(cell);
          is_flat && under != PaintPlan::none && store_.is_opaque(stamp)) {
        sheet_.underlay[cell] = plain_tiles[under];
      }
    });
    sheet_.tileset.palette = art_->palette;
    set_columns(sheet_.tileset);
    return std::move(sheet_);
  }

 private:
  /// Returns the id of its plain tile.
  std::uint32_t add_paint(PaintPlan::Entry entry) {
    const Ground& ground = art_->grounds[entry.ground];
    const auto [found, is_new] = shapes_.try_emplace(entry.ground);
    if (is_new) found->second = shapes_of(ground);
    const auto index = static_cast<int>(sheet_.paints.size());
    sheet_.paints.push_back({entry.terrain, ground.name != world_->terrain[entry.terrain].id,
                             sheet_.tileset.count(),
                             mean_colour(found->second.front().pixels, art_->palette)});
    std::uint32_t plain = 0;
    for (const auto& [links, pixels] : found->second) {
      // All lone cells fit alike, so the brush would pick any terrain. It gets the clear tile.
      const std::uint32_t id = id_of(store_.add(pixels), entry.terrain, {index, links, links != 0});
      if (links == all_links && plain == 0) plain = id;
    }
    return plain;
  }

  Stamp flattened(const Scene& scene, Point cell) {
    const std::span layers(scene.layers.begin(), cover_layer(scene));
    std::uint64_t key = 0;
    for (const Layer& layer : layers) key = key << 16U | layer.tiles[cell];
    const auto [found, is_new] = flattened_.try_emplace(key);
    if (is_new) {
      Tile tile{};
      for (const Layer& layer : layers) {
        if (const TileId id = layer.tiles[cell]; id != 0) {
          draw_over(tile, scenery_->tileset.pixels[id - 1]);
        }
      }
      found->second = store_.add(tile);
    }
    return found->second;
  }

  std::uint32_t id_of(Stamp stamp, content::TerrainId terrain, Fit fit) {
    const std::uint64_t key = std::uint64_t{stamp} << 32U | std::uint64_t{terrain} << 16U |
                              static_cast<std::uint64_t>(fit.paint + 1) << 8U | fit.links;
    const auto [found, is_new] = ids_.try_emplace(key, sheet_.tileset.count() + 1);
    if (is_new) {
      sheet_.tileset.terrain.push_back(terrain);
      sheet_.tileset.pixels.push_back(store_[stamp]);
      sheet_.fits.push_back(fit);
    }
    return found->second;
  }

  const world::World* world_;
  const Art* art_;
  const Scenery* scenery_;
  TileStore store_;
  std::map<int, std::vector<Shape>> shapes_;  ///< By ground.
  /// By the ids on a cell's layers of ground and edges, of which there are at most four.
  std::unordered_map<std::uint64_t, Stamp> flattened_;
  GroundSheet sheet_;
  std::unordered_map<std::uint64_t, std::uint32_t> ids_;
};

Scenery without_ground(const Scenery& scenery) {
  const Tileset& all = scenery.tileset;
  Scenery rest{.tileset = {.palette = all.palette}};
  std::vector<TileId> ids(all.count() + 1);
  const auto for_each_id = [&](const auto& visit) {
    for (Scene& scene : rest.scenes) {
      for (Layer& layer : scene.layers) std::ranges::for_each(layer.tiles.cells(), visit);
      std::ranges::for_each(scene.objects, visit);
    }
  };
  for (const Scene& scene : scenery.scenes) {
    const auto first = is_flattened(scene) ? cover_layer(scene) : scene.layers.begin();
    rest.scenes.push_back({{first, scene.layers.end()}, scene.objects, scene.object_cells});
  }
  for_each_id([&](TileId id) { ids[id] = id; });
  for (int tile = 0; tile < all.count(); ++tile) {
    if (ids[tile + 1] == 0) continue;
    rest.tileset.terrain.push_back(all.terrain[tile]);
    rest.tileset.pixels.push_back(all.pixels[tile]);
    ids[tile + 1] = static_cast<TileId>(rest.tileset.count());
  }
  if (rest.tileset.count() == 0) {  // An editor takes no tileset that is empty.
    rest.tileset.terrain.push_back(nothing);
    rest.tileset.pixels.emplace_back();
  }
  for_each_id([&](TileId& id) { id = ids[id]; });
  set_columns(rest.tileset);
  return rest;
}

}  // namespace

PaintableScenery make_paintable(const world::World& world, const content::PackFiles& files,
                                const Scenery& scenery) {
  const Art art = read_art(files);
  SheetMaker maker(world, art, scenery);
  PaintableScenery paintable{.rest = without_ground(scenery)};
  paintable.sheets.reserve(world.maps.size());
  for (int map = 0; map < std::ssize(world.maps); ++map) {
    paintable.sheets.push_back(maker.make(map));
  }
  return paintable;
}

}  // namespace wendgate::render
