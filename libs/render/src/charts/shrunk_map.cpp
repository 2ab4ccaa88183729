#include <algorithm>
#include <limits>
#include <unordered_map>

#include "sheet/png_writer.hpp"
#include "wendgate/render/chart.hpp"
#include "wendgate/render/overlay.hpp"

namespace wendgate::render {
namespace {

/// The pixel of a block that is nearest to its mean. The mean itself would not be in the palette.
Pixel typical_pixel(const Tile& tile, Rect block, const Palette& palette) {
  const auto channels_at = [&](Point at) {
    const Colour colour = palette[tile[at.y * tile_size + at.x]];
    return std::array<int, 3>{colour.red, colour.green, colour.blue};
  };
  std::array<int, 3> sums{};
  for_each_cell(block, [&](Point at) {
    std::ranges::transform(sums, channels_at(at), sums.begin(), std::plus{});
  });
  std::pair<int, Pixel> best{std::numeric_limits<int>::max(), clear};
  for_each_cell(block, [&](Point at) {
    const std::array<int, 3> channels = channels_at(at);
    int miss = 0;
    for (std::size_t c = 0; c < sums.size(); ++c) {
      miss += std::abs(channels[c] * block.area() - sums[c]);
    }
    best = std::min(best, {miss, tile[at.y * tile_size + at.x]});
  });
  return best.second;
}

/// Draws and shrinks each different pile of tiles once.
class Miniatures {
 public:
  Miniatures(const Tileset& tileset, int scale) : tileset_(&tileset), scale_(scale) {}

  /// The pixels of a cell, in reading order.
  const std::vector<Pixel>& of(const Scene& scene, Point cell) {
    pile_.clear();
    for (const Layer& layer : scene.layers) {
      if (const TileId id = layer.tiles[cell]; id != 0) pile_.push_back(id);
    }
    std::vector<Pixel>& pixels = known_[pile_];
    if (pixels.empty()) pixels = shrink_pile();
    return pixels;
  }

 private:
  std::vector<Pixel> shrink_pile() const {
    Tile tile{};
    for (const TileId id : pile_) draw_over(tile, tileset_->pixels[id - 1]);
    const int side = tile_size / scale_;
    std::vector<Pixel> pixels;
    for_each_cell({0, 0, scale_, scale_}, [&](Point at) {
      pixels.push_back(typical_pixel(tile, Rect::of(at * side, {side, side}), tileset_->palette));
    });
    return pixels;
  }

  const Tileset* tileset_;
  int scale_;
  std::u16string pile_;  ///< Tile ids. A string hashes itself, and a short one allocates nothing.
  std::unordered_map<std::u16string, std::vector<Pixel>> known_;
};

}  // namespace

void write_shrunk_map_png(const Scenery& scenery, int map, int scale, std::ostream& out) {
  const Scene& scene = scenery.scenes[map];
  const Size cells = scene.layers.front().tiles.size();
  Miniatures miniatures(scenery.tileset, scale);
  Picture strip({cells.width * scale, scale});
  const auto row_at = [&](int y) {
    for (int x = 0; y % scale == 0 && x < cells.width; ++x) {
      const std::vector<Pixel>& pixels = miniatures.of(scene, {x, y / scale});
      for (int line = 0; line < scale; ++line) {
        std::copy_n(&pixels[line * scale], scale, &strip[{x * scale, line}]);
      }
    }
    return strip.row(y % scale);
  };
  write_png_rows({strip.width(), cells.height * scale}, scenery.tileset.palette, row_at, out);
}

}  // namespace wendgate::render
