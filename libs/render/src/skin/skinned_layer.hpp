#pragma once

#include <span>

#include "skin/fitter.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::render {

/// A cell's tile, and what an editor's brush should take it for.
struct Laid {
  Stamp stamp = blank;
  Marks marks{};  ///< Its sides are `any_look` if it is from corner tiles.
};

/// The ground or the cover of a map, with the look of each cell.
class SkinnedLayer {
 public:
  enum class Kind : std::uint8_t { ground, cover };

  /// What a cell is drawn as.
  struct Cell {
    world::TerrainId terrain = content::nothing;
    LookId look = no_look;
    int rank = 0;  ///< Corner tiles reach over the cells of a lower rank.
  };

  SkinnedLayer(const SkinParts& skin, std::span<const world::Terrain> terrain, Grid<Cell> cells,
               Kind kind);

  const Cell& operator[](Point cell) const { return cells_[cell]; }
  /// Ground runs on beyond the map and into empty cells, and cover does not.
  Cell neighbour(Point cell, Point way) const;
  /// Whether `own` has no edge against `other`.
  bool joins(const Cell& own, const Cell& other) const;

  /// For a cell that has a look.
  Laid own_tile(Point cell, Fitter& fitter) const;
  /// Draws on `stamp` the fringes that neighbours' corner tiles have in this cell.
  Stamp with_fringes(Stamp stamp, Point cell, Fitter& fitter, ImageStore& store) const;

 private:
  Surroundings sided_marks(Point cell) const;
  LookId cornered_mark(const Cell& own, const Cell& other) const;
  Marks corner_colours(Point cell) const;

  const SkinParts* skin_;
  Grid<Cell> cells_;
  Kind kind_;
  Grid<std::uint8_t> joins_;  ///< By terrain, then look.
};

}  // namespace wendgate::render
