#pragma once

#include "towns/layout.hpp"
#include "towns/town.hpp"

// From a town on paper to its cells and labels.

namespace wendgate::worldgen {

/// Paints the streets, the square and the lots on land that is clear.
void paint_town(const content::Pack& pack, const TownLayout& town, TerrainId road, world::Map& map,
                Random random);

/// Once all roads are laid: adds the lamps, trees and fixtures, none of which bars a way.
void dress_town(const content::Pack& pack, const TownLayout& town, TerrainId road, world::Map& map,
                Random random);

/// Whether the open cells beside this one are joined round it, so that no way needs it.
bool is_needless(const content::Pack& pack, const world::Map& map, Point cell);

/// Labels a finished town and its buildings, and adds its title to the world's.
Town add_town(world::World& world, int map, const content::Pack& pack, const TownLayout& layout,
              const std::string& title, Random random);

/// The cells of an area that can be walked to from one of them, without leaving it.
class Walks {
 public:
  Walks(const content::Pack& pack, const world::Map& map, Rect area, Point from);

  bool reach(Point cell) const { return reached_.value_or(cell - corner_, 0) != 0; }
  bool pass_by(Point cell) const {
    return std::ranges::any_of(sides, [&](Point side) { return reach(cell + side); });
  }

 private:
  Point corner_;
  Grid<std::uint8_t> reached_;
};

}  // namespace wendgate::worldgen
