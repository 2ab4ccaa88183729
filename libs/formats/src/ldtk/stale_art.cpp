#include "ldtk/stale_art.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "ldtk/conventions.hpp"
#include "wendgate/tilemap/ldtk_design.hpp"

namespace wendgate::formats {
namespace {

using content::nothing;
using world::TerrainId;

bool ask_the_same(const world::World& world, TerrainId a, TerrainId b) {
  const auto blocks = [&](TerrainId id) { return id == nothing || world.terrain[id].is_solid(); };
  if (blocks(a) || blocks(b)) return blocks(a) == blocks(b);
  return world.terrain[a].needs == world.terrain[b].needs;
}

}  // namespace

StaleArt::StaleArt(const tilemap::LdtkProject& project, const TerrainNames& names,
                   const world::World& world)
    : project_(&project),
      names_(&names),
      world_(&world),
      tiles_(std::numeric_limits<tilemap::LdtkDesign::Tile>::max()) {
  const auto own = project.tile_notes.find(tilemap::designed_tileset);
  if (own == project.tile_notes.end()) return;
  for (const auto& [tile, notes] : own->second) {
    if (tile >= std::ssize(tiles_)) continue;
    for (const std::string& tag : notes.tags) {
      tiles_[tile] = std::max(tiles_[tile], names.of_tag(tag));
    }
  }
}

void StaleArt::draw(const tilemap::LdtkLayer& layer, int cell, Grid<Look>& looks) const {
  const bool is_cover = layer.name == ldtk_names::cover || layer.name == ldtk_names::cover_art;
  const auto look_at = [&](Point corner) {
    const Point middle = layer.offset + corner + Point{layer.grid / 2, layer.grid / 2};
    const Point at{middle.x / cell, middle.y / cell};
    return looks.contains(at) ? &looks[at] : nullptr;
  };
  const auto show = [&](Look& look, TerrainId id) {
    (is_cover ? look.surface.cover : look.surface.ground) = id;
    if (!is_cover || world_->terrain[id].decides()) look.is_unknown = false;
  };
  const bool is_own = layer.tileset == tilemap::designed_tileset;
  for (const tilemap::LdtkLayer::Stamp& stamp : layer.stamps) {
    Look* look = look_at(stamp.at);
    if (!look) continue;
    if (is_own && stamp.tile < std::ssize(tiles_) && tiles_[stamp.tile] != nothing) {
      show(*look, tiles_[stamp.tile]);
    } else if (!is_own || (!is_cover && look->surface.ground == nothing)) {
      look->is_unknown = true;
    }
  }
  const auto values = project_->values.find(layer.name);
  if (values == project_->values.end()) return;
  std::map<std::uint32_t, TerrainId> brushes;
  for (const auto& [number, value] : values->second) {
    if (const TerrainId id = names_->of_brush(value.name); id != nothing) brushes[number] = id;
  }
  for (int index = 0; !brushes.empty() && index < std::ssize(layer.values); ++index) {
    const auto brush = brushes.find(layer.values[index]);
    if (brush == brushes.end()) continue;
    Look* look = look_at(Point{index % layer.size.width, index / layer.size.width} * layer.grid);
    if (look) show(*look, brush->second);
  }
}

std::string StaleArt::describe(TerrainId id) const {
  return id == nothing ? "nothing" : fmt::format(R"("{}")", world_->terrain[id].id);
}

void StaleArt::compare(const tilemap::LdtkLevel& level, const world::Map& cells, int cell) {
  // A game may well draw the IntGrids in its own way.
  const auto is_bare = [](const tilemap::LdtkLayer& layer) {
    return layer.is_int_grid || layer.stamps.empty();
  };
  if (std::ranges::all_of(level.layers, is_bare)) return;

  Grid<Look> looks(cells.ground.size());
  for (const tilemap::LdtkLayer& layer : level.layers) draw(layer, cell, looks);
  for_each_cell(looks.bounds(), [&](Point at) {
    const TerrainId shown = content::deciding(world_->terrain, looks[at].surface);
    const TerrainId real = content::deciding(world_->terrain, {cells.ground[at], cells.cover[at]});
    if (shown == real || looks[at].is_unknown || ask_the_same(*world_, shown, real)) return;
    if (count_++ > 0) return;
    first_ = fmt::format("{} {},{}, which shows {} and is {}", level.name, at.x, at.y,
                         describe(shown), describe(real));
  });
}

std::optional<std::string> StaleArt::warning() const {
  if (count_ == 0) return std::nullopt;
  return fmt::format(
      "the art and the IntGrid layers, which decide, disagree on {} {}; paint with the {} values, "
      "erase the old art, or export again to redraw it",
      count_ == 1 ? "the cell" : fmt::format("{} cells, such as", count_), first_,
      ldtk_names::brush_prefix);
}

}  // namespace wendgate::formats
