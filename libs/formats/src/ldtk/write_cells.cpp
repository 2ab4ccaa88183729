#include "ldtk/write_cells.hpp"

#include <algorithm>

#include "ldtk/conventions.hpp"
#include "tiled/conventions.hpp"
#include "tiled/unique_names.hpp"

namespace wendgate::formats {
namespace {

using content::nothing;
using tilemap::LdtkDesign;
using Type = LdtkDesign::Layer::Type;

/// The ground, or the cover.
struct Stratum {
  std::string_view name;
  std::string_view art_name;
  Grid<world::TerrainId> world::Map::* cells;
  bool is_cover;
};

/// The first is the one whose tiles stand for the stratum's terrain.
std::span<const render::Layer> art_of(const render::Scene& scene, const Stratum& stratum) {
  const auto cover = std::ranges::find(scene.layers, convention::cover_layer, &render::Layer::name);
  if (stratum.is_cover) return {cover, scene.layers.end()};
  return {scene.layers.begin(), cover};
}

/// By terrain: the tile that most often stands for it here, or 0.
std::vector<render::TileId> plain_tiles(const world::World& world, const render::Scenery& scenery,
                                        const Stratum& stratum) {
  std::vector<int> uses(scenery.tileset.count() + 1);
  for (const render::Scene& scene : scenery.scenes) {
    for (const render::TileId tile : art_of(scene, stratum).front().tiles.cells()) ++uses[tile];
  }
  uses[0] = 0;
  std::vector<render::TileId> plain(world.terrain.size());
  for (int tile = 1; tile < std::ssize(uses); ++tile) {
    render::TileId& best = plain[scenery.tileset.terrain[tile - 1]];
    if (uses[tile] > uses[best]) best = static_cast<render::TileId>(tile);
  }
  plain[nothing] = 0;
  return plain;
}

std::uint32_t mean_colour(const render::Image& image) {
  std::array<std::uint64_t, 3> sums{};
  std::uint64_t weight = 0;
  for (const render::Colour colour : image.cells()) {
    const std::uint64_t alpha = colour.alpha;
    sums = {sums[0] + colour.red * alpha, sums[1] + colour.green * alpha,
            sums[2] + colour.blue * alpha};
    weight += alpha;
  }
  std::uint64_t mean = 0;
  for (const std::uint64_t sum : sums) mean = mean << 8 | sum / std::max<std::uint64_t>(weight, 1);
  return static_cast<std::uint32_t>(mean);
}

/// What it does to a step, for games to go by.
std::string group_of(const world::Terrain& terrain, const Stratum& stratum,
                     const logic::Names& names) {
  if (terrain.is_solid()) return "solid";
  if (!terrain.is_free()) return tilemap::ldtk_identifier("needs " + terrain.needs.text(names));
  return stratum.is_cover && terrain.decides() ? "bridge" : "open";
}

/// A terrain's value is its index. The brushes come first, since they are the ones to paint with.
std::vector<LdtkDesign::Value> values_of(const world::World& world, const render::Scenery& scenery,
                                         const Stratum& stratum) {
  const std::vector<render::TileId> plain = plain_tiles(world, scenery, stratum);
  std::vector<LdtkDesign::Value> drawn;
  for (int id = 0; id < std::ssize(plain); ++id) {
    if (plain[id] == 0) continue;
    drawn.push_back({.number = id,
                     .name = world.terrain[id].id,
                     .group = group_of(world.terrain[id], stratum, world.names),
                     .colour = mean_colour(scenery.tileset.image_of(plain[id] - 1)),
                     .icon = plain[id]});
  }
  std::vector<LdtkDesign::Value> values;
  int number = tilemap::largest_ruled_value + 1;
  for (LdtkDesign::Value brush : drawn) {
    // From the top down, so as to take no terrain's number unless there is no other.
    for (--number; number > 0 && number < std::ssize(plain) && plain[number] != 0;) --number;
    if (number <= 0) break;
    brush.number = number;
    brush.name.insert(0, ldtk_names::brush_prefix);
    brush.group.insert(0, ldtk_names::brush_prefix);
    brush.has_rule = true;
    values.push_back(std::move(brush));
  }
  values.insert(values.end(), drawn.begin(), drawn.end());
  return values;
}

void add_stratum(const world::World& world, const render::Scenery& scenery, const Stratum& stratum,
                 LdtkDesign& design) {
  design.layers.push_back({.name = std::string(stratum.art_name),
                           .type = Type::tiles,
                           .doc = "Only a picture: the layer above decides who can walk here."});
  design.layers.push_back(
      {.name = std::string(stratum.name),
       .type = Type::values,
       .doc = "Decides who can walk here. Use the paint_ values, which draw themselves.",
       .values = values_of(world, scenery, stratum)});
  for (std::size_t map = 0; map < world.maps.size(); ++map) {
    std::vector<LdtkDesign::Content>& contents = design.levels[map].contents;
    contents.emplace_back();
    for (const render::Layer& layer : art_of(scenery.scenes[map], stratum)) {
      contents.back().tiles.push_back(&layer.tiles);
    }
    contents.push_back({.values = world.maps[map].*stratum.cells});
  }
}

void add_zones(const world::World& world, LdtkDesign& design) {
  LdtkDesign::Layer layer{.name = std::string(ldtk_names::zones),
                          .type = Type::values,
                          .doc = "Each cell has the number of a Zone entity.",
                          .is_visible = false,
                          .opacity = 40};
  UniqueNames names;
  for (const world::Zone& zone : world.zones) {
    layer.values.push_back({.number = static_cast<int>(layer.values.size()) + 1,
                            .name = names.claim(tilemap::ldtk_identifier(zone.title)),
                            .colour = zone.colour});
  }
  if (layer.values.empty()) return;
  design.layers.push_back(std::move(layer));
  for (std::size_t map = 0; map < world.maps.size(); ++map) {
    const Grid<world::ZoneMark>& zones = world.maps[map].zones;
    Grid<std::uint16_t> marks(zones.size());
    std::ranges::copy(zones.cells(), marks.cells().begin());
    design.levels[map].contents.push_back({.values = std::move(marks)});
  }
}

void tag_tiles(const world::World& world, const render::Tileset& tileset, LdtkDesign& design) {
  std::map<world::TerrainId, std::vector<LdtkDesign::Tile>> tiles;
  for (int tile = 0; tile < tileset.count(); ++tile) {
    if (tileset.terrain[tile] == nothing) continue;
    tiles[tileset.terrain[tile]].push_back(static_cast<LdtkDesign::Tile>(tile + 1));
  }
  design.tagging_enum = "Terrain";
  LdtkDesign::Enum& all = design.enums.emplace_back(LdtkDesign::Enum{design.tagging_enum});
  for (auto& [id, tagged] : tiles) {
    all.choices.push_back({.name = world.terrain[id].id, .tagged = std::move(tagged)});
  }
}

}  // namespace

void add_cell_layers(const world::World& world, const render::Scenery& scenery,
                     LdtkDesign& design) {
  using namespace ldtk_names;
  add_stratum(world, scenery, {ground, ground_art, &world::Map::ground, false}, design);
  add_stratum(world, scenery, {cover, cover_art, &world::Map::cover, true}, design);
  add_zones(world, design);
  tag_tiles(world, scenery.tileset, design);
}

}  // namespace wendgate::formats
