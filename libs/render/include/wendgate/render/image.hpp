#pragma once

#include "wendgate/render/picture.hpp"

// Pictures in true colour, as a skin's are.

namespace wendgate::render {

/// A pixel that is wholly clear is all zeros, so that images which look alike are equal.
using Image = Grid<Colour>;

inline constexpr std::uint8_t opaque = 255;
inline constexpr Size built_in_cell{tile_size, tile_size};

/// One colour drawn over another.
Colour blended(Colour under, Colour over);

/// Draws the part of `over` that falls on `under`, with its top-left pixel at `corner`.
void draw_over(Image& under, const Image& over, Point corner = {});

/// It is clear wherever `area` lies outside `image`.
Image part_of(const Image& image, Rect area);

/// How many of its pixels hide what is under them.
int coverage_of(const Image& image);

/// `image` stretched to `size`. Each pixel is the nearest of the old, so pixel art stays crisp.
Image resized(const Image& image, Size size);

/// Built-in art in true colour, with its cells stretched to `cell`.
Image coloured(const Picture& picture, const Palette& palette, Size cell);
Image coloured(const Tile& tile, const Palette& palette, Size cell);

}  // namespace wendgate::render
