#include "ldtk/brushes.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <unordered_map>

#include "tiled/conventions.hpp"

namespace wendgate::formats {
namespace {

using render::Links;
using render::TileId;
using world::TerrainId;
using Rule = tilemap::LdtkDesign::Rule;

/// As in LDtk's rules, a terrain runs on past the end of its level.
Links links_at(const Grid<TerrainId>& terrain, Point cell) {
  const TerrainId own = terrain[cell];
  const auto joins = [&](Point way) { return terrain.value_or(cell + way, own) == own; };
  unsigned links = 0;
  for (unsigned way = 0; way < around.size(); ++way) {
    const Point step = around[way];
    if (joins(step) && joins({step.x, 0}) && joins({0, step.y})) links |= 1U << way;
  }
  return static_cast<Links>(links);
}

/// The cells around a swatch that its sprite may cover.
constexpr Rect swatch_reach{-3, -5, 7, 6};

Point swatch_at(int index) { return Point{index * swatch_reach.width, 0} - swatch_reach.corner(); }

/// One lone cell of each terrain, since a sheet costs as much as the map that it is made for.
world::World swatches_of(const world::World& world, const Brushes& ground, const Brushes& cover) {
  const auto count = static_cast<int>(std::max(ground.size(), cover.size()));
  const Rect lawn{0, 0, (count + 1) * swatch_reach.width, swatch_reach.height};
  const Size size{lawn.width, lawn.height + 2};
  const auto row_of = [&](const Brushes& brushes, int down) {
    Grid<TerrainId> row(size);
    int index = 0;
    for (const auto& brush : brushes) row[swatch_at(index++) + Point{0, down}] = brush.first;
    return row;
  };
  world::Map map{.outdoors = true,
                 .ground = row_of(ground, 2),
                 .cover = row_of(cover, 0),
                 .zones = Grid<world::ZoneMark>(size)};
  // Nothing overhangs an empty cell.
  if (!ground.empty()) map.ground.fill(lawn, ground.begin()->first);
  return {.names = world.names, .terrain = world.terrain, .maps = {std::move(map)}};
}

/// Adds tiles of the built-in art to a tileset.
class TileCopier {
 public:
  explicit TileCopier(render::Tileset& tileset) : tileset_(&tileset) {}

  /// Whether any one brush will fit.
  bool has_room() const { return tileset_->count() < std::numeric_limits<TileId>::max() - 1'000; }

  /// Shapes that look alike share a tile, and so a rule.
  TileId copy(const render::Tileset& from, int tile) {
    const auto [entry, is_new] = ids_.try_emplace({from.terrain[tile], from.pixels[tile]},
                                                  static_cast<TileId>(tileset_->count() + 1));
    if (is_new) {
      tileset_->terrain.push_back(from.terrain[tile]);
      tileset_->pixels.push_back(from.pixels[tile]);
    }
    return entry->second;
  }

 private:
  render::Tileset* tileset_;
  std::map<std::pair<TerrainId, render::Tile>, TileId> ids_;
};

Brush ground_brush(const render::GroundSheet& sheet, int paint, TileCopier& tiles) {
  Brush brush;
  for (int tile = 0; tile < sheet.tileset.count(); ++tile) {
    const render::Fit fit = sheet.fits[tile];
    if (fit.paint != paint || (!fit.is_laid && tile != sheet.paints[paint].tile)) continue;
    brush.shapes[fit.links].push_back(tiles.copy(sheet.tileset, tile));
  }
  return brush;
}

/// What fits in its cell keeps the shapes that were learned, since it may join its neighbours.
void add_overhang(const render::Scenery& swatches, Point swatch, TileCopier& tiles, Brush& brush) {
  const std::vector<render::Layer>& layers = swatches.scenes.front().layers;
  const auto cover = std::ranges::find(layers, convention::cover_layer, &render::Layer::name);
  for (const render::Layer& layer : std::span(cover + 1, layers.end())) {
    for_each_cell(swatch_reach, [&](Point offset) {
      const TileId tile = layer.tiles[swatch + offset];
      if (tile == 0 || offset == Point{}) return;
      brush.overhang.push_back({0, {tiles.copy(swatches.tileset, tile - 1)}, offset});
    });
  }
  if (brush.overhang.empty()) return;
  brush.shapes = {{0, {tiles.copy(swatches.tileset, cover->tiles[swatch] - 1)}}};
}

}  // namespace

Brushes learn_brushes(std::span<const Example> examples) {
  std::unordered_map<std::uint64_t, int> uses;
  for (const Example& example : examples) {
    for_each_cell(example.terrain->bounds(), [&](Point cell) {
      const std::uint64_t terrain = (*example.terrain)[cell];
      const std::uint64_t tile = (*example.tiles)[cell];
      if (terrain == content::nothing || tile == 0) return;
      ++uses[terrain << 32U | tile << 16U | links_at(*example.terrain, cell)];
    });
  }
  std::vector<std::pair<int, std::uint64_t>> rarest_first;
  rarest_first.reserve(uses.size());
  for (const auto& [key, count] : uses) rarest_first.emplace_back(count, key);
  std::ranges::sort(rarest_first);

  Brushes brushes;
  std::map<TerrainId, TileId> commonest;
  for (const auto& [count, key] : rarest_first) {
    const auto terrain = static_cast<TerrainId>(key >> 32U);
    commonest[terrain] = static_cast<TileId>(key >> 16U);
    brushes[terrain].shapes[static_cast<Links>(key)] = {commonest[terrain]};
  }
  for (auto& [terrain, brush] : brushes) brush.shapes.try_emplace(0, 1, commonest[terrain]);
  return brushes;
}

void add_drawn_brushes(const world::World& world, const content::PackFiles& art,
                       render::Tileset& tileset, Brushes& ground, Brushes& cover) {
  const world::World swatches = swatches_of(world, ground, cover);
  const render::Scenery scenery = render::compose(swatches, art);
  const render::PaintableScenery paintable = render::make_paintable(swatches, art, scenery);
  const render::GroundSheet& sheet = paintable.sheets.front();
  TileCopier tiles(tileset);
  for (int paint = 0; paint < std::ssize(sheet.paints) && tiles.has_room(); ++paint) {
    if (sheet.paints[paint].in_caves) continue;
    ground[sheet.paints[paint].terrain] = ground_brush(sheet, paint, tiles);
  }
  int index = 0;
  for (auto& entry : cover) {
    if (tiles.has_room()) add_overhang(scenery, swatch_at(index++), tiles, entry.second);
  }
}

/// A rule says only which neighbours must join, so those that ask the most come first.
std::vector<Rule> rules_for(const Brush& brush) {
  std::vector<Rule> all;
  all.reserve(brush.shapes.size());
  for (const auto& [links, tiles] : brush.shapes) all.push_back({links, tiles});
  std::ranges::stable_sort(all, {}, [](const Rule& rule) { return std::popcount(rule.links); });
  std::vector<Rule> rules;
  for (Rule& rule : all) {
    const auto otherwise = std::ranges::find_if(
        rules, [&](const Rule& other) { return (other.links & ~rule.links) == 0; });
    if (otherwise != rules.end() && otherwise->tiles == rule.tiles) continue;
    rules.insert(rules.begin(), std::move(rule));
  }
  rules.insert(rules.begin(), brush.overhang.begin(), brush.overhang.end());
  return rules;
}

}  // namespace wendgate::formats
