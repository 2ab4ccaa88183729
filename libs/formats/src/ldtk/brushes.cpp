#include "ldtk/brushes.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <unordered_map>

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

/// One lone cell of each terrain, since a sheet costs as much as the map that it is made for.
world::World swatches_of(const world::World& world, const Brushes& brushes) {
  const Size size{2 * static_cast<int>(brushes.size()) + 1, 1};
  world::Map map{.outdoors = true,
                 .ground = Grid<TerrainId>(size),
                 .cover = Grid<TerrainId>(size),
                 .zones = Grid<world::ZoneMark>(size)};
  Point cell{-1, 0};
  for (const auto& brush : brushes) {
    cell.x += 2;
    map.ground[cell] = brush.first;
  }
  return {.names = world.names, .terrain = world.terrain, .maps = {std::move(map)}};
}

Shapes copy_shapes(const render::GroundSheet& sheet, int paint, render::Tileset& tileset) {
  Shapes shapes;
  std::map<render::Tile, TileId> ids;  // Shapes that look alike share a tile, and so a rule.
  for (int tile = 0; tile < sheet.tileset.count(); ++tile) {
    const render::Fit fit = sheet.fits[tile];
    if (fit.paint != paint || (!fit.is_laid && tile != sheet.paints[paint].tile)) continue;
    if (tileset.count() == std::numeric_limits<TileId>::max()) return {};
    const auto [id, is_new] = ids.try_emplace(sheet.tileset.pixels[tile], static_cast<TileId>(tileset.count() + 1));
    if (is_new) {
      tileset.terrain.push_back(sheet.tileset.terrain[tile]);
      tileset.pixels.push_back(id->first);
    }
    shapes[fit.links].push_back(id->second);
  }
  return shapes;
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
    brushes[terrain][static_cast<Links>(key)] = {commonest[terrain]};
  }
  for (auto& [terrain, shapes] : brushes) shapes.try_emplace(0, 1, commonest[terrain]);
  return brushes;
}

void add_drawn_brushes(const world::World& world, const content::PackFiles& art,
                       render::Tileset& tileset, Brushes& brushes) {
  const world::World swatches = swatches_of(world, brushes);
  const render::GroundSheet sheet =
      render::make_paintable(swatches, art, render::compose(swatches, art)).sheets.front();
  for (int paint = 0; paint < std::ssize(sheet.paints); ++paint) {
    if (sheet.paints[paint].in_caves) continue;
    Shapes shapes = copy_shapes(sheet, paint, tileset);
    if (!shapes.empty()) brushes[sheet.paints[paint].terrain] = std::move(shapes);
  }
}

/// A rule says only which neighbours must join, so those that ask the most come first.
std::vector<Rule> rules_for(const Shapes& shapes) {
  std::vector<Rule> all;
  all.reserve(shapes.size());
  for (const auto& [links, tiles] : shapes) all.push_back({links, tiles});
  std::ranges::stable_sort(all, {}, [](const Rule& rule) { return std::popcount(rule.links); });
  std::vector<Rule> rules;
  for (Rule& rule : all) {
    const auto otherwise = std::ranges::find_if(
        rules, [&](const Rule& other) { return (other.links & ~rule.links) == 0; });
    if (otherwise != rules.end() && otherwise->tiles == rule.tiles) continue;
    rules.insert(rules.begin(), std::move(rule));
  }
  return rules;
}

}  // namespace wendgate::formats
