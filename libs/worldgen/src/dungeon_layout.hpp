#pragma once

#include "wendgate/content/recipe.hpp"
#include "wendgate/mapgen/chambers.hpp"
#include "wendgate/plot/locks.hpp"

namespace wendgate::worldgen {

/// A dungeon's bare floors, and all of them as one level.
struct DungeonLayout {
  struct Section {
    int floor = 0;
    int chamber = 0;
  };

  /// A piece that the recipe fixes: a whole floor, or a room whose plot is ready for it.
  struct Fixed {
    const content::Piece* piece = nullptr;
    int section = 0;  ///< For a whole floor, the one that it is entered by.
  };

  std::vector<mapgen::Floor> floors;
  plot::Level level;
  std::vector<Section> sections;
  /// By gate of the level; nothing for a staircase, which goes down from `a` to `b`.
  std::vector<std::optional<mapgen::Door>> doors;
  std::vector<Fixed> fixed;

  const mapgen::Chamber& chamber_of(int section) const {
    return floors[sections[section].floor].chambers[sections[section].chamber];
  }
};

/// `number` counts the world's dungeons from 1. A fixed piece may add to the `floors`.
DungeonLayout lay_out_dungeon(const content::DungeonRecipe& recipe, const content::Theme& theme,
                              int number, int floors, const Random& random);

/// Where the one cell of a whole floor's picture with this role lies on its map.
Point drawn_place(const content::Piece& floor, content::Glyph::Role role);

}  // namespace wendgate::worldgen
