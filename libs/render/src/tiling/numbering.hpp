#pragma once

#include <vector>

#include "tiling/tile_store.hpp"
#include "wendgate/render/scenery.hpp"

namespace wendgate::render {

/// Gives ids to the tiles that maps use. A picture gets one for each terrain that it stands for.
class Numbering {
 public:
  /// Throws an Error when the ids run out.
  TileId id_of(Stamp stamp, content::TerrainId terrain);

  /// Fills in the tileset with the tiles of each terrain together, and renumbers the scenes to
  /// suit.
  void finish(TileStore store, Scenery& scenery) const;
  /// The same, but for the pixels. It gives the stamp of each tile instead.
  std::vector<Stamp> renumber(Scenery& scenery) const;

 private:
  struct Entry {
    Stamp stamp = blank;
    content::TerrainId terrain = content::nothing;
  };

  std::vector<Entry> entries_;
  Lookup lookup_;
};

}  // namespace wendgate::render
