#pragma once

#include "wendgate/render/scenery.hpp"
#include "wendgate/tilemap/ldtk_design.hpp"

namespace wendgate::formats {

/// Adds the layers of art, terrain and zones to a design that has a level for each map, and tags
/// the tiles with their terrain. The design refers to `scenery`.
void add_cell_layers(const world::World& world, const render::Scenery& scenery,
                     tilemap::LdtkDesign& design);

}  // namespace wendgate::formats
