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

  std::vector<mapgen::Floor> floors;
  plot::Level level;
  std::vector<Section> sections;
  /// By gate of the level; nothing for a staircase, which goes down from `a` to `b`.
  std::vector<std::optional<mapgen::Door>> doors;
};

DungeonLayout lay_out_dungeon(const content::DungeonRecipe& recipe, const content::Theme& theme,
                              Random random);

}  // namespace wendgate::worldgen
