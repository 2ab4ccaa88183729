#pragma once

#include <map>
#include <span>
#include <vector>

#include "wendgate/render/ground_sheet.hpp"
#include "wendgate/tilemap/ldtk_design.hpp"

// The tiles that LDtk's rules draw where a designer paints a terrain.
namespace wendgate::formats {

/// The tiles that suit a cell, by the neighbours that have its terrain.
using Shapes = std::map<render::Links, std::vector<render::TileId>>;
using Brushes = std::map<world::TerrainId, Shapes>;

/// A map's ground or cover, and the tiles that stand for it.
struct Example {
  const Grid<world::TerrainId>* terrain = nullptr;
  const Grid<render::TileId>* tiles = nullptr;
};

/// For each shape that there is, the tile that it most often has. This suits any art.
Brushes learn_brushes(std::span<const Example> examples);

/// A generated ground tile shows what lay beside it, so the built-in art has a set that suits any
/// neighbour. This adds those to `tileset`, and puts them in place of what was learned. The art may
/// offer more terrain than the world has used.
void add_drawn_brushes(const world::World& world, const content::PackFiles& art,
                       render::Tileset& tileset, Brushes& brushes);

/// The last one matches any cell.
std::vector<tilemap::LdtkDesign::Rule> rules_for(const Shapes& shapes);

}  // namespace wendgate::formats
