#pragma once

#include <map>

#include "skin/skinned_ground.hpp"
#include "tiling/numbering.hpp"

namespace wendgate::render {

/// Makes a skin's sets into brushes for one world, whose tiles each stand for a terrain.
class BrushMaker {
 public:
  /// Tells of a tile on a map, so that a brush can carry on from it.
  void note(TileId tile, world::TerrainId terrain, LookId look, const Marks& marks);

  /// Numbers the tiles of every set that the world has a use for, laid or not.
  std::vector<SkinBrush> make(const SkinnedGround::Tools& tools,
                              std::span<const world::Terrain> terrain, Numbering& numbering) const;

 private:
  /// The terrain that each look of a set stands for in one brush.
  using Cast = std::map<LookId, world::TerrainId>;

  std::vector<Cast> casts_of(const FitSet& set, const SkinParts& skin,
                             std::span<const world::Terrain> terrain) const;

  std::map<world::TerrainId, std::map<TileId, Marks>> laid_;
  std::map<LookId, std::map<world::TerrainId, int>> cells_;  ///< How many there are of each.
};

}  // namespace wendgate::render
