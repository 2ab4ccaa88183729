#pragma once

#include "wendgate/render/scenery.hpp"

namespace wendgate::render {

/// Draws one row of a scene's cells on a strip, starting `left` cells along it.
void draw_row(const Tileset& tileset, const Scene& scene, int row, Picture& strip, int left);

/// The same in true colour. `tiles` are those of the scene's tileset, all of one size.
void draw_row(std::span<const Image> tiles, const Scene& scene, int row, Image& strip, int left);

/// Every tile of a tileset, stretched to `cell`.
std::vector<Image> images_of(const Tileset& tileset, Size cell);

}  // namespace wendgate::render
