#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/content/pack.hpp"
#include "wendgate/core/random.hpp"

namespace wendgate::content {

inline constexpr std::uintmax_t most_recipe_bytes = 16'384;

struct OverworldRecipe {
  Range width;
  Range height;
  Range zones;  ///< None means no overworld: the world is one dungeon.
  Range towns;
  int lakes = 0;              ///< The percentage of gaps between and in zones that hold water.
  int rivers = 0;             ///< The percentage of zones that a river runs through.
  std::vector<int> biomes;    ///< Indices into the pack.
  std::vector<int> barriers;  ///< The same.
};

struct DungeonRecipe {
  Range width;
  Range height;
  Range floors;
  Range locks;    ///< Doors that take a small key, in each dungeon.
  int loops = 0;  ///< The percentage of blocked gates that become shortcuts.
  std::vector<int> themes;
};

/// What kind of world to make. Each Range is rolled anew wherever it applies.
struct Recipe {
  std::string name;
  OverworldRecipe overworld;
  DungeonRecipe dungeons;
};

std::vector<std::string> preset_names(const Pack& pack);

Recipe read_preset(const Pack& pack, std::string_view name);

/// Reads a recipe file's text. An Error names `file`, the line and the cause.
Recipe read_recipe(const Pack& pack, std::string_view toml, std::string_view file);

}  // namespace wendgate::content
