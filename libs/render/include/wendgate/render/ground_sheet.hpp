#pragma once

#include <cstdint>
#include <vector>

#include "wendgate/render/scenery.hpp"

// The built-in art's ground in a form that an editor's terrain brush can repaint. A brush changes
// one layer, so each cell's ground and edges are one tile there, and no stale edge lies over it.

namespace wendgate::render {

/// A larger map would need too many tiles for that. It keeps its layers of ground and edges as
/// its underlay, and its sheet's `ground` starts as clear tiles that only say what is there.
inline constexpr int most_flattened_cells = 1 << 17;

/// The neighbours that a cell's ground runs on into, with a bit for each of `around`. A corner
/// counts only if both sides beside it do, which leaves 47 shapes.
using Links = std::uint8_t;

/// Something to paint with.
struct Paint {
  content::TerrainId terrain = content::nothing;
  bool in_caves = false;  ///< It is the terrain's rough twin.
  int tile = 0;           ///< Its sample, by index.
  Colour swatch;
};

/// How one tile fits the others.
struct Fit {
  int paint = -1;  ///< -1 for the clear tile, which leaves a cell to the underlay.
  Links links = 0;
  /// Whether the brush may lay it. A generated tile shows what lay beside it, so is only blended
  /// with.
  bool is_laid = false;
};

/// One map's ground. Each paint has a tile to lay for every shape. Such a tile keeps its edge
/// within its cell and is clear beyond, so it suits any neighbour.
struct GroundSheet {
  Tileset tileset;
  std::vector<Fit> fits;  ///< By tile.
  std::vector<Paint> paints;
  /// Both count tiles from 1, as a TileId does. `underlay` is open land that `ground` hides until
  /// it is painted. It has no cells for a map that is not flattened.
  Grid<std::uint32_t> underlay;
  Grid<std::uint32_t> ground;
};

/// Drawing a map's scene, with its sheet just under the cover, gives the same picture as before.
struct PaintableScenery {
  std::vector<GroundSheet> sheets;  ///< By map.
  /// The scenes without what was flattened, with only the tiles that they still use.
  Scenery rest;
};

/// `scenery` is what `compose` made of the other two, with no skin.
PaintableScenery make_paintable(const world::World& world, const content::PackFiles& files,
                                const Scenery& scenery);

void write_tileset_png(const Tileset& tileset, std::ostream& out);

}  // namespace wendgate::render
