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

struct Brush {
  Shapes shapes;
  std::vector<tilemap::LdtkDesign::Rule> overhang;  ///< What it draws on other cells.
};

using Brushes = std::map<world::TerrainId, Brush>;

/// A map's ground or cover, and the tiles that stand for it.
struct Example {
  const Grid<world::TerrainId>* terrain = nullptr;
  const Grid<render::TileId>* tiles = nullptr;
};

/// For each shape that there is, the tile that it most often has. This suits any art.
Brushes learn_brushes(std::span<const Example> examples);

/// Improves on what was learned of the built-in art, with tiles that it adds to `tileset`. Ground
/// gets shapes that suit any neighbour, since a generated tile shows what lay beside it, and the
/// art may offer more of it than the world has used. Tall cover gets its top.
void add_drawn_brushes(const world::World& world, const content::PackFiles& art,
                       render::Tileset& tileset, Brushes& ground, Brushes& cover);

/// The last one matches any cell.
std::vector<tilemap::LdtkDesign::Rule> rules_for(const Brush& brush);

}  // namespace wendgate::formats
