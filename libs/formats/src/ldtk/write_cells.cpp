#include "ldtk/write_cells.hpp"

#include <algorithm>

#include "ldtk/brushes.hpp"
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

Brushes learn_from(const world::World& world, const render::Scenery& scenery,
                   const Stratum& stratum) {
  std::vector<Example> examples;
  examples.reserve(world.maps.size());
  for (std::size_t map = 0; map < world.maps.size(); ++map) {
    examples.push_back(
        {&(world.maps[map].*stratum.cells), &art_of(scenery.scenes[map], stratum).front().tiles});
  }
  return learn_brushes(examples);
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

/// A terrain's value is its index, and its brush's is a round number more. The two make a group, so
/// that what is painted joins what was there.
std::vector<LdtkDesign::Value> values_of(const world::World& world, const render::Tileset& tileset,
                                         const Brushes& brushes) {
  constexpr int round_number = 100;
  const int to_brush = (static_cast<int>(world.terrain.size()) / round_number + 1) * round_number;
  std::vector<LdtkDesign::Value> values;
  for (const auto& [id, brush] : brushes) {
    const Shapes& shapes = brush.shapes;
    const std::string& name = world.terrain[id].id;
    const render::TileId icon = shapes.begin()->second.front();
    const std::uint32_t colour = mean_colour(tileset.image_of(shapes.rbegin()->second.front() - 1));
    if (id + to_brush <= tilemap::largest_ruled_value) {
      values.push_back({id + to_brush, std::string(ldtk_names::brush_prefix) + name, name, colour,
                        icon, rules_for(brush)});
    }
    values.push_back({id, name, name, colour});
  }
  return values;
}

void add_stratum(const world::World& world, const render::Scenery& scenery, const Stratum& stratum,
                 std::vector<LdtkDesign::Value> values, LdtkDesign& design) {
  design.layers.push_back({.name = std::string(stratum.art_name),
                           .type = Type::tiles,
                           .doc = "Only a picture: the layer above decides who can walk here."});
  // Without rules, the editor would hide the art under the values' colours.
  const bool has_rules = !values.empty() && !values.front().rules.empty();
  design.layers.push_back(
      {.name = std::string(stratum.name),
       .type = Type::values,
       .doc = "Decides who can walk here. Use the paint_ values, which draw themselves.",
       .is_visible = has_rules,
       .values = std::move(values)});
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

render::Tileset add_cell_layers(const world::World& world, const render::Scenery& scenery,
                                const content::PackFiles& art, LdtkDesign& design) {
  using namespace ldtk_names;
  render::Tileset tileset = scenery.tileset;
  const Stratum lower{ground, ground_art, &world::Map::ground, false};
  const Stratum upper{cover, cover_art, &world::Map::cover, true};
  Brushes of_ground = learn_from(world, scenery, lower);
  Brushes of_cover = learn_from(world, scenery, upper);
  if (!tileset.is_skinned()) add_drawn_brushes(world, art, tileset, of_ground, of_cover);
  add_stratum(world, scenery, lower, values_of(world, tileset, of_ground), design);
  add_stratum(world, scenery, upper, values_of(world, tileset, of_cover), design);
  add_zones(world, design);
  tag_tiles(world, tileset, design);
  return tileset;
}

}  // namespace wendgate::formats
