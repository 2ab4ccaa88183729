#include "ldtk/level_cells.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/core.h>

#include "ldtk/conventions.hpp"
#include "tiled/conventions.hpp"
#include "tiled/properties.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/tilemap/ldtk_design.hpp"

namespace wendgate::formats {
namespace {

using tilemap::Gid;

constexpr std::int64_t most_painted_cells = std::int64_t{1} << 28;

/// An export's own tiles and layers only picture its IntGrids.
bool is_picture(const tilemap::LdtkLayer& layer) {
  using namespace ldtk_names;
  constexpr std::array own{ground, cover, ground_art, cover_art};
  return layer.tileset == tilemap::designed_tileset || std::ranges::count(own, layer.name) > 0;
}

/// Finer tiles that only decorate make a floor of a cell when they fill it.
Gid sample(const tilemap::LdtkLayer& layer, const Grid<Gid>& own, Point cell, int side) {
  const Point corner = cell * side;
  const int inset = std::min(side, layer.grid) / 2;
  const Point first = layer.cell_holding(corner + Point{inset, inset});
  if (layer.grid >= side) return own.value_or(first, 0);
  const int across = (side - 1) / layer.grid + 1;
  const Rect area = Rect::of(first, {across, across}).clipped(own.bounds());
  return !area.empty() && all_cells(area, [&](Point at) { return own[at] != 0; }) ? Palette::plain
                                                                                  : 0;
}

}  // namespace

LevelCells::LevelCells(const tilemap::LdtkProject& project, Glossary& glossary,
                       const TerrainNames* terrain)
    : project_(&project), is_export_(terrain != nullptr), palette_(project, glossary, terrain) {
  for (const tilemap::LdtkLevel& level : project.levels) {
    coats_.emplace_back();
    for (const tilemap::LdtkLayer& layer : level.layers) {
      if (layer.holds_entities) continue;
      within(fmt::format(R"(level "{}": layer "{}")", level.name, layer.name),
             [&] { add_coats(layer, glossary); });
    }
  }
  int finest = 0;
  for (const std::vector<Coat>& coats : coats_) {
    for (const Coat& coat : coats) {
      finest = std::gcd(finest, coat.layer->grid);
      if (!coat.decides) continue;
      cell_ = std::gcd(cell_, coat.layer->grid);
      grids_.insert(coat.layer->grid);
    }
  }
  if (cell_ == 0) cell_ = finest == 0 ? project.default_grid : finest;
}

void LevelCells::add_coats(const tilemap::LdtkLayer& layer, Glossary& glossary) {
  const std::string meaning = glossary.layer(layer.name, false);
  if (meaning == "ignore" || (is_export_ && layer.name == ldtk_names::zones)) return;
  const bool is_collision = meaning == "collision" || folded(layer.name) == "collision";

  Coat values{.layer = &layer, .is_of_values = true, .is_collision = is_collision};
  for (const std::uint32_t value : layer.values) {
    if (value == 0) continue;
    const auto [entry, is_new] = values.gids.try_emplace(value);
    if (is_new) entry->second = palette_.of_value(layer.name, value, is_collision);
    values.decides = values.decides || entry->second != 0;
  }
  if (values.decides) coats_.back().push_back(std::move(values));

  if (is_export_ && !is_collision && is_picture(layer)) return;

  // An IntGrid's rules may draw beside its values, as with the shadow of a wall.
  Coat tiles{.layer = &layer, .is_collision = is_collision && !layer.is_int_grid};
  for (const tilemap::LdtkLayer::Stamp& stamp : layer.stamps) {
    const auto [entry, is_new] = tiles.gids.try_emplace(stamp.tile);
    if (is_new) {
      entry->second =
          tiles.is_collision ? Palette::solid : palette_.of_tile(layer.tileset, stamp.tile);
    }
    tiles.decides = tiles.decides || entry->second != Palette::plain;
  }
  if (!layer.stamps.empty()) coats_.back().push_back(std::move(tiles));
}

Grid<Gid> LevelCells::on_own_grid(const Coat& coat) {
  const tilemap::LdtkLayer& layer = *coat.layer;
  Grid<Gid> own(layer.size);
  if (coat.is_of_values) {
    std::ranges::transform(layer.values, own.cells().begin(), [&](std::uint32_t value) {
      return value == 0 ? 0 : coat.gids.at(value);
    });
    return own;
  }
  for (const tilemap::LdtkLayer::Stamp& stamp : layer.stamps) {
    const Point centre = layer.offset + stamp.at + Point{layer.grid / 2, layer.grid / 2};
    const Point cell = layer.cell_holding(centre);
    const Gid gid = coat.gids.at(stamp.tile);
    if (own.contains(cell) && (own[cell] == 0 || gid != Palette::plain)) own[cell] = gid;
  }
  return own;
}

void LevelCells::add_layers(const Coat& coat, tilemap::Map& map) const {
  const tilemap::LdtkLayer& layer = *coat.layer;
  const auto is_halfway = [&](int offset) { return std::abs(offset % cell_) * 2 == cell_; };
  if (coat.decides && (is_halfway(layer.offset.x) || is_halfway(layer.offset.y))) {
    throw Error(fmt::format(R"(layer "{}")", layer.name),
                "its offset puts it halfway between cells; make it a whole number of cells");
  }
  const Grid<Gid> own = on_own_grid(coat);
  Grid<Gid> tiles(map.size);
  for_each_cell(tiles.bounds(), [&](Point cell) { tiles[cell] = sample(layer, own, cell, cell_); });

  // On a collision layer only what is solid blocks through all above it, so that part is set apart.
  tilemap::Layer walls{.name = "collision"};
  if (coat.is_collision) {
    walls.tiles = tiles;
    std::ranges::replace_if(walls.tiles.cells(), [](Gid gid) { return gid != Palette::solid; }, 0);
  }
  // An IntGrid's values say what blocks, whatever the layer is called.
  const bool is_misleading = layer.is_int_grid || folded(layer.name) == "collision";
  map.layers.push_back({.name = is_misleading ? "" : layer.name, .tiles = std::move(tiles)});
  if (is_export_ && layer.name == ldtk_names::cover) {
    map.layers.back().name = convention::cover_layer;
  }
  if (coat.is_collision) map.layers.push_back(std::move(walls));
}

tilemap::Map LevelCells::map_of(int level) {
  tilemap::Map map{.size = project_->levels[level].size_in(cell_),
                   .tile_size = {cell_, cell_},
                   .tilesets = {palette_.tileset()}};
  for (const Coat& coat : coats_[level]) {
    painted_ += std::max(coat.layer->size.area(), map.size.area());
  }
  if (painted_ > most_painted_cells) {
    throw Error(fmt::format("the project's layers have more than {} cells", most_painted_cells));
  }
  for (const Coat& coat : coats_[level]) add_layers(coat, map);
  return map;
}

}  // namespace wendgate::formats
