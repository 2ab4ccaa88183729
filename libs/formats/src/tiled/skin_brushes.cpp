#include "tiled/skin_brushes.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "wendgate/core/text.hpp"

namespace wendgate::formats {
namespace {

using render::SkinBrush;
using tilemap::WangSet;

WangSet::Kind kind_of(const SkinBrush& brush) {
  if (brush.kind == SkinBrush::Kind::mixed) return WangSet::Kind::mixed;
  return brush.kind == SkinBrush::Kind::corner ? WangSet::Kind::corner : WangSet::Kind::edge;
}

/// The editor shows the tile that has most of it, and marks it in the opposite of that tile's
/// middle.
tilemap::WangColour colour_of(const SkinBrush& brush, int number, std::string name,
                              const render::Tileset& tiles) {
  const SkinBrush::Entry fullest = std::ranges::max(brush.entries, {}, [&](const auto& entry) {
    return std::ranges::count(entry.marks, number);
  });
  const render::Image image = tiles.image_of(fullest.tile - 1);
  const render::Colour middle = image[image.bounds().centre()];
  return {
      std::move(name),
      fmt::format("#{:02x}{:02x}{:02x}", 255 - middle.red, 255 - middle.green, 255 - middle.blue),
      fullest.tile - 1};
}

}  // namespace

void add_skin_brushes(const world::World& world, const render::Tileset& tiles,
                      tilemap::Tileset& tileset) {
  std::map<render::TileId, int> weights;
  for (const SkinBrush& brush : tiles.brushes) {
    if (brush.entries.empty()) continue;
    WangSet set{.name = brush.name, .kind = kind_of(brush)};
    for (const world::TerrainId terrain : brush.colours) {
      const int number = static_cast<int>(set.colours.size()) + 1;
      set.colours.push_back(colour_of(brush, number, spelt_out(world.terrain[terrain].id), tiles));
    }
    set.tile = set.colours.front().tile;
    for (const SkinBrush::Entry& entry : brush.entries) {
      set.tiles[entry.tile - 1] = entry.marks;
      // A tile has one probability, however many sets it is in.
      int& weight = weights[entry.tile];
      weight = std::max(weight, entry.weight);
      tileset.tiles[entry.tile - 1].probability = weight / 1000.0;
    }
    tileset.wang_sets.push_back(std::move(set));
  }
}

}  // namespace wendgate::formats
