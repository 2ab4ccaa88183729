#pragma once

#include "wendgate/render/scenery.hpp"

namespace wendgate::render {

/// Draws one row of a scene's cells on a strip, starting `left` cells along it.
void draw_row(const Tileset& tileset, const Scene& scene, int row, Picture& strip, int left);

}  // namespace wendgate::render
