#pragma once

#include <cstdint>
#include <deque>
#include <ostream>
#include <string>
#include <vector>

#include "wendgate/content/pack.hpp"
#include "wendgate/render/picture.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::render {

/// 0 is no tile; any other value is one more than an index into the tileset, like Tiled's gid.
using TileId = std::uint16_t;

struct Tileset {
  int columns = 0;
  /// By tile: the terrain that it stands for, or `nothing` if it only decorates.
  std::vector<content::TerrainId> terrain;
  std::deque<Tile> pixels;  ///< By tile.
  Palette palette{};

  int count() const { return static_cast<int>(terrain.size()); }
  Size pixel_size() const {
    return {columns * tile_size, (count() + columns - 1) / columns * tile_size};
  }
};

struct Layer {
  std::string name;
  Grid<TileId> tiles;
};

/// One map as tiles. Drawing the layers in order, then the objects in order, gives its picture.
///
/// The first layer is "ground": each tile stands for the map's ground there. Likewise a later one
/// is "cover", and has a tile wherever the map has cover. Tiles on all other layers only decorate.
struct Scene {
  std::vector<Layer> layers;
  std::vector<TileId> objects;      ///< By the map's objects; 0 where there is no sprite.
  std::vector<Point> object_cells;  ///< By the map's objects.
};

/// A whole world as tiles, with a tileset of just those that it uses.
struct Scenery {
  Tileset tileset;
  std::vector<Scene> scenes;  ///< By map.
  Font font;
};

/// Throws an Error that names the file and line of faulty art, or the art that is missing.
Scenery compose(const world::World& world, const content::PackFiles& files);

/// Where each map's top-left cell lies on the sheet that shows them all, in cells.
std::vector<Point> lay_out(const world::World& world);

void write_tileset_png(const Scenery& scenery, std::ostream& out);
void write_map_png(const Scenery& scenery, int map, std::ostream& out);
/// Every map on one sheet, with captions. Memory grows with its width alone.
void write_world_png(const world::World& world, const Scenery& scenery, std::ostream& out);

}  // namespace wendgate::render
