#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <ostream>
#include <string>
#include <vector>

#include "wendgate/content/pack.hpp"
#include "wendgate/render/image.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::render {

/// 0 is no tile; any other value is one more than an index into the tileset, like Tiled's gid.
using TileId = std::uint16_t;

/// Tiles of a skin that fit together, for an editor's terrain brush: one of Tiled's Wang sets.
struct SkinBrush {
  enum class Kind : std::uint8_t { corner, edge, mixed };
  struct Entry {
    TileId tile = 0;
    /// Clockwise from the top edge. 0 is none; any other is one more than an index into `colours`.
    std::array<std::uint8_t, 8> marks{};
    /// In thousandths. 0 for a tile that the brush should know but never lay.
    int weight = 0;
  };

  std::string name;
  Kind kind = Kind::mixed;
  std::vector<content::TerrainId> colours;
  std::vector<Entry> entries;
};

struct Tileset {
  int columns = 0;
  Size cell = built_in_cell;  ///< The pixels of every tile, and so of a map's cell.
  /// By tile: the terrain that it stands for, or `nothing` if it only decorates.
  std::vector<content::TerrainId> terrain;
  std::deque<Tile> pixels;  ///< By tile: the built-in art. Clear where `images` has the tile.
  Palette palette{};
  /// Empty without a skin. Otherwise by tile, and empty for those that are in the built-in art.
  std::vector<Image> images;
  std::vector<SkinBrush> brushes;

  bool is_skinned() const { return !images.empty(); }
  /// Any tile, with a skin or without, by its index. It is of the size `cell`.
  Image image_of(int tile) const;
  int count() const { return static_cast<int>(terrain.size()); }
  Size pixel_size() const {
    return {columns * cell.width, (count() + columns - 1) / columns * cell.height};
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
