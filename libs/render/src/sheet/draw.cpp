#include "sheet/draw.hpp"

#include <algorithm>
#include <cstring>

#include "sheet/png_writer.hpp"
#include "wendgate/render/ground_sheet.hpp"
#include "wendgate/render/overlay.hpp"

namespace wendgate::render {
namespace {

void put(const Tile& tile, Picture& strip, int column) {
  for (int y = 0; y < tile_size; ++y) {
    std::memcpy(&strip[{column * tile_size, y}], &tile[y * tile_size], tile_size);
  }
}

Tile take(const Picture& strip, int column) {
  Tile tile{};
  for (int y = 0; y < tile_size; ++y) {
    std::memcpy(&tile[y * tile_size], &strip[{column * tile_size, y}], tile_size);
  }
  return tile;
}

}  // namespace

void draw_row(const Tileset& tileset, const Scene& scene, int row, Picture& strip, int left) {
  for (int x = 0; x < scene.layers.front().tiles.width(); ++x) {
    Tile tile = take(strip, left + x);
    for (const Layer& layer : scene.layers) {
      if (const TileId id = layer.tiles[{x, row}]; id != 0) draw_over(tile, tileset.pixels[id - 1]);
    }
    put(tile, strip, left + x);
  }
  for (std::size_t object = 0; object < scene.objects.size(); ++object) {
    const Point cell = scene.object_cells[object];
    if (cell.y != row || scene.objects[object] == 0) continue;
    Tile tile = take(strip, left + cell.x);
    draw_over(tile, tileset.pixels[scene.objects[object] - 1]);
    put(tile, strip, left + cell.x);
  }
}

void draw_row(std::span<const Image> tiles, const Scene& scene, int row, Image& strip, int left) {
  const auto draw = [&](TileId id, int x) {
    if (id != 0) draw_over(strip, tiles[id - 1], {(left + x) * tiles[id - 1].width(), 0});
  };
  for (const Layer& layer : scene.layers) {
    for (int x = 0; x < layer.tiles.width(); ++x) draw(layer.tiles[{x, row}], x);
  }
  for (std::size_t object = 0; object < scene.objects.size(); ++object) {
    const Point cell = scene.object_cells[object];
    if (cell.y == row) draw(scene.objects[object], cell.x);
  }
}

std::vector<Image> images_of(const Tileset& tileset, Size cell) {
  std::vector<Image> images;
  images.reserve(tileset.count());
  for (int tile = 0; tile < tileset.count(); ++tile) {
    images.push_back(resized(tileset.image_of(tile), cell));
  }
  return images;
}

void write_tileset_png(const Scenery& scenery, std::ostream& out) {
  write_tileset_png(scenery.tileset, out);
}

void write_tileset_png(const Tileset& tileset, std::ostream& out) {
  const int rows = std::max(1, tileset.pixel_size().height / tileset.cell.height);
  if (tileset.is_skinned()) {
    const auto paint = [&](int row, Image& strip) {
      const int first = row * tileset.columns;
      for (int x = 0; x < std::min(tileset.columns, tileset.count() - first); ++x) {
        draw_over(strip, tileset.image_of(first + x), {x * tileset.cell.width, 0});
      }
    };
    write_png({tileset.columns, rows}, tileset.cell, paint, out);
    return;
  }
  const auto paint = [&](int row, Picture& strip) {
    const int first = row * tileset.columns;
    for (int x = 0; x < std::min(tileset.columns, tileset.count() - first); ++x) {
      put(tileset.pixels[first + x], strip, x);
    }
  };
  write_png({tileset.columns, rows}, tileset.palette, paint, out);
}

void write_map_png(const Scenery& scenery, int map, std::ostream& out) {
  const Scene& scene = scenery.scenes[map];
  if (const Tileset& tileset = scenery.tileset; tileset.is_skinned()) {
    const std::vector<Image> tiles = images_of(tileset, tileset.cell);
    const auto paint = [&](int row, Image& strip) { draw_row(tiles, scene, row, strip, 0); };
    write_png(scene.layers.front().tiles.size(), tileset.cell, paint, out);
    return;
  }
  const auto paint = [&](int row, Picture& strip) {
    draw_row(scenery.tileset, scene, row, strip, 0);
  };
  write_png(scene.layers.front().tiles.size(), scenery.tileset.palette, paint, out);
}

}  // namespace wendgate::render
