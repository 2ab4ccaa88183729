#include "wendgate/render/image.hpp"

#include <algorithm>

#include "sampling.hpp"
#include "wendgate/render/scenery.hpp"

namespace wendgate::render {

Colour blended(Colour under, Colour over) {
  if (over.alpha == 0) return under;
  if (over.alpha == opaque || under.alpha == 0) return over;
  if (under.alpha == opaque) {
    // Each share is rounded by itself, as it is in Tiled.
    const auto share = [](int channel, int alpha) {
      const int product = channel * alpha;
      return (product + (product >> 8) + 128) >> 8;
    };
    const auto sum = [&](int below, int above) {
      return static_cast<std::uint8_t>(share(above, over.alpha) +
                                       share(below, opaque - over.alpha));
    };
    return {sum(under.red, over.red), sum(under.green, over.green), sum(under.blue, over.blue),
            opaque};
  }
  const int top = over.alpha * opaque;
  const int bottom = under.alpha * (opaque - over.alpha);
  const int whole = top + bottom;
  const auto mix = [&](int below, int above) {
    return static_cast<std::uint8_t>((above * top + below * bottom + whole / 2) / whole);
  };
  return {mix(under.red, over.red), mix(under.green, over.green), mix(under.blue, over.blue),
          static_cast<std::uint8_t>((whole + opaque / 2) / opaque)};
}

Image resized(const Image& image, Size size) {
  return sampled(image.size(), size, [&](Point at) { return image[at]; });
}

Image coloured(const Picture& picture, const Palette& palette, Size cell) {
  const auto stretched = [](int length, int side) {
    return (length * side + tile_size - 1) / tile_size;
  };
  // Counted up from the bottom edge, on which a sprite stands, so that it lines up with the tiles.
  const int rows = (picture.height() + tile_size - 1) / tile_size;
  const int columns = (picture.width() + tile_size - 1) / tile_size;
  const Point padding{0, rows * tile_size - picture.height()};
  const Image whole =
      sampled({columns * tile_size, rows * tile_size}, {columns * cell.width, rows * cell.height},
              [&](Point at) { return palette[picture.value_or(at - padding, clear)]; });
  const Size size{stretched(picture.width(), cell.width), stretched(picture.height(), cell.height)};
  return part_of(whole, Rect::of({0, whole.height() - size.height}, size));
}

Image coloured(const Tile& tile, const Palette& palette, Size cell) {
  return sampled(built_in_cell, cell,
                 [&](Point at) { return palette[tile[at.y * tile_size + at.x]]; });
}

Image part_of(const Image& image, Rect area) {
  Image part({area.width, area.height});
  draw_over(part, image, Point{} - area.corner());
  return part;
}

void draw_over(Image& under, const Image& over, Point corner) {
  const Rect area = Rect::of(corner, over.size()).clipped(under.bounds());
  if (area.empty()) return;
  for (int y = area.y; y < area.bottom(); ++y) {
    const auto from = over.row(y - corner.y).subspan(area.x - corner.x, area.width);
    const auto to = under.row(y).subspan(area.x, area.width);
    std::ranges::transform(to, from, to.begin(),
                           [](Colour below, Colour above) { return blended(below, above); });
  }
}

int coverage_of(const Image& image) {
  return static_cast<int>(std::ranges::count(image.cells(), opaque, &Colour::alpha));
}

Image Tileset::image_of(int tile) const {
  if (is_skinned() && images[tile].width() > 0) return images[tile];
  return coloured(pixels[tile], palette, cell);
}

}  // namespace wendgate::render
