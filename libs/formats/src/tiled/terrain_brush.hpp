#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "wendgate/formats/output_folder.hpp"
#include "wendgate/render/ground_sheet.hpp"
#include "wendgate/tilemap/map.hpp"

namespace wendgate::formats {

/// An export's tiles, arranged for Tiled's terrain brush: each map's ground has a tileset and a
/// Wang set of its own. Copies are cheap, and all refer to the world and the scenery.
class BrushTiles {
 public:
  /// `scenery` was composed from `art`. With no `art`, or with a skin, it is left as it is.
  BrushTiles(const world::World& world, const render::Scenery& scenery,
             const content::PackFiles* art);

  /// What the maps share, and are to be made from.
  const render::Scenery& scenery() const { return paintable_ ? paintable_->rest : *whole_; }
  /// Nothing if the map's ground is in the shared one.
  std::optional<tilemap::Tileset> ground_tileset(int index) const;
  /// Adds the ground's tileset after the shared one, and its layers beneath the cover.
  void add_ground(int index, tilemap::Map& map) const;
  /// The shared tileset's, and each ground's.
  std::vector<OutputFile> images() const;

 private:
  const world::World* world_;
  const render::Scenery* whole_;
  std::shared_ptr<const render::PaintableScenery> paintable_;
};

}  // namespace wendgate::formats
