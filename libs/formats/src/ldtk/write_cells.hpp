#pragma once

#include "wendgate/render/scenery.hpp"
#include "wendgate/tilemap/ldtk_design.hpp"

namespace wendgate::formats {

/// Adds the layers of art, terrain and zones to a design that has a level for each map, and tags
/// the tiles with their terrain. The design refers to `scenery`, which was composed of `art`.
/// Returns that scenery's tileset, with the tiles that only the rules draw.
render::Tileset add_cell_layers(const world::World& world, const render::Scenery& scenery,
                                const content::PackFiles& art, tilemap::LdtkDesign& design);

}  // namespace wendgate::formats
