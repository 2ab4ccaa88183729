#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "wendgate/core/grid.hpp"

namespace wendgate::render {

inline constexpr int tile_size = 16;

/// An index into a Palette: one of the art's colours, plus `shadow` for each shadow that lies on
/// it. Two shadows are the most, so that every picture is a byte a pixel.
using Pixel = std::uint8_t;
inline constexpr Pixel clear = 0;
inline constexpr Pixel shadow = 85;  ///< By itself, a see-through shadow.

constexpr int shadows_on(Pixel pixel) { return pixel / shadow; }

using Picture = Grid<Pixel>;
using Tile = std::array<Pixel, tile_size * tile_size>;

/// Alpha is not premultiplied.
struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  friend bool operator==(Colour, Colour) = default;
};

using Palette = std::array<Colour, 3 * shadow>;

/// A glyph for each printable ASCII character from the space on, then one for all others. They are
/// of one height, and any pixel that is not clear is ink.
using Font = std::vector<Picture>;

}  // namespace wendgate::render
