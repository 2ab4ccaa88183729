#pragma once

#include "wendgate/render/scenery.hpp"
#include "wendgate/tilemap/map.hpp"

namespace wendgate::formats {

/// Gives `tileset` a Wang set for each brush of the skin that `tiles` are from, if any.
void add_skin_brushes(const world::World& world, const render::Tileset& tiles,
                      tilemap::Tileset& tileset);

}  // namespace wendgate::formats
