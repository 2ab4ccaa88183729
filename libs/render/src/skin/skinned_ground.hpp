#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include "skin/skinned_layer.hpp"
#include "tiling/peaks.hpp"

namespace wendgate::render {

/// The built-in art, stretched to a skin's cells.
class Fallback {
 public:
  /// `store` must outlive this.
  Fallback(Art art, const SkinParts& skin, ImageStore& store);

  const Art& art() const { return art_; }
  Stamp stamp_of(const Coat& coat);
  const Image& image_of(const Picture& picture);
  /// As `raise_peaks`.
  std::vector<Placed> peaks_of(const GroundPlan& plan);

 private:
  Art art_;
  Size cell_;
  ImageStore* store_;
  TileStore peak_tiles_;
  std::map<Stamp, Stamp> peaks_;
  std::unordered_map<std::uint64_t, Stamp> coats_;
  std::map<const Picture*, Image> pictures_;
};

/// Draws one map's ground: in the skin where it can, and with the built-in art round that.
class SkinnedGround {
 public:
  struct Tools {
    const SkinParts* skin;
    ImageStore* store;
    Fitter* fitter;
    Fallback* fallback;
  };

  SkinnedGround(const Tools& tools, std::span<const world::Terrain> terrain, const world::Map& map);

  LookId look_at(Point cell) const { return layer_[cell].look; }
  /// Replaces `pile` with a cell's tiles, from the bottom up, and gives the marks of the first.
  Marks pile_up(Point cell, std::vector<Stamp>& pile);

  /// A skin's tile of ground, on the ground that the skin says is under it.
  static Stamp on_its_ground(const Tools& tools, LookId look, Stamp stamp, Point cell);

 private:
  Grid<SkinnedLayer::Cell> cells_of(std::span<const world::Terrain> terrain, const world::Map& map);
  Stamp underlay(Point cell);

  Tools tools_;
  GroundPlan plan_;
  std::vector<LookId> looks_;  ///< By the art's grounds.
  SkinnedLayer layer_;
  std::vector<Placed> peaks_;
  std::vector<Coat> coats_;
};

}  // namespace wendgate::render
