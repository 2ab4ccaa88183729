#include "tiling/numbering.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/random.hpp"

namespace wendgate::render {

TileId Numbering::id_of(Stamp stamp, content::TerrainId terrain) {
  if (stamp == blank && terrain == content::nothing) return 0;
  const std::uint32_t index =
      lookup_.index_of(scramble(std::uint64_t{terrain} << 32 | stamp), [&](std::uint32_t known) {
        return entries_[known].stamp == stamp && entries_[known].terrain == terrain;
      });
  if (index == entries_.size()) {
    if (entries_.size() == std::numeric_limits<TileId>::max()) {
      throw Error(fmt::format("the world needs over {} different tiles", entries_.size()));
    }
    entries_.push_back({stamp, terrain});
  }
  return static_cast<TileId>(index + 1);
}

void Numbering::finish(TileStore store, Scenery& scenery) const {
  scenery.tileset.pixels = std::move(store).release(renumber(scenery));
}

std::vector<Stamp> Numbering::renumber(Scenery& scenery) const {
  std::vector<int> order(entries_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int index) {
    const content::TerrainId terrain = entries_[index].terrain;
    return std::pair(terrain == content::nothing, terrain);
  });

  Tileset& tileset = scenery.tileset;
  std::vector<Stamp> stamps;
  stamps.reserve(order.size());
  std::vector<TileId> renumbered(entries_.size() + 1);
  for (const int index : order) {
    tileset.terrain.push_back(entries_[index].terrain);
    stamps.push_back(entries_[index].stamp);
    renumbered[index + 1] = static_cast<TileId>(tileset.count());
  }
  // Near square, so that even a full tileset fits a texture of 4096 pixels a side.
  tileset.columns = 16;
  while (tileset.columns * tileset.columns < tileset.count()) tileset.columns *= 2;

  for (Scene& scene : scenery.scenes) {
    for (Layer& layer : scene.layers) {
      for (TileId& id : layer.tiles.cells()) id = renumbered[id];
    }
    for (TileId& id : scene.objects) id = renumbered[id];
  }
  for (SkinBrush& brush : tileset.brushes) {
    for (SkinBrush::Entry& entry : brush.entries) entry.tile = renumbered[entry.tile];
  }
  return stamps;
}

}  // namespace wendgate::render
