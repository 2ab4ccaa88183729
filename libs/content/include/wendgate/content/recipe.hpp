#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/content/pack.hpp"
#include "wendgate/content/route_book.hpp"
#include "wendgate/core/random.hpp"

namespace wendgate::content {

inline constexpr std::uintmax_t most_recipe_bytes = 65'536;

/// The ways to make the lie of the land.
enum class Relief : std::uint8_t { noise, growth, circles, fractal };

/// A hand-drawn island.
struct IslandDrawing {
  static constexpr int sea = -2;
  static constexpr int land = -1;  ///< Any zone may take it.

  Grid<int> cells;  ///< `sea`, `land` or a zone. The adventure starts in zone 0.
  std::vector<std::optional<int>> biomes;  ///< By zone: its biome, if that is fixed too.
};

struct OverworldRecipe {
  Range width;
  Range height;
  Range zones;  ///< None means no overworld: the world is one dungeon.
  Range towns;
  Range lost_towns;           ///< Deep in dungeons, as far as there are late ones to hide them.
  int lakes = 0;              ///< The percentage of gaps between and in zones that hold water.
  int rivers = 0;             ///< The percentage of zones that a river runs through.
  std::vector<int> biomes;    ///< Indices into the pack.
  std::vector<int> barriers;  ///< The same.
  std::vector<Relief> heights;
  std::optional<IslandDrawing> drawing;
};

/// A piece that a floor must have, or must be.
struct FixedPiece {
  int dungeon = 1;  ///< Counted from 1, in the order of play.
  int floor = 1;
  int piece = 0;  ///< Into DungeonRecipe::pieces.
};

struct DungeonRecipe {
  Range width;
  Range height;
  Range floors;
  Range locks;    ///< Doors that take a small key, in each dungeon.
  int loops = 0;  ///< The percentage of blocked gates that become shortcuts.
  int lakes = 0;  ///< The percentage of floors that a lake lies across.
  int drawn = 0;  ///< The percentage of chambers that are tried for a piece.
  std::vector<int> themes;
  std::vector<Layout> layouts;
  std::vector<Piece> pieces;  ///< The pack's, then the recipe's own.
  std::vector<FixedPiece> fixed;
  Range routes;      ///< Patterns, in each dungeon.
  Range kept_gates;  ///< Gates with several answers, in each dungeon.
  std::vector<RoutePattern> patterns;
  std::shared_ptr<const RouteBook> route_book = std::make_shared<RouteBook>();
};

/// What kind of world to make. Each Range is rolled anew wherever it applies.
struct Recipe {
  std::string name;
  bool is_handmade = false;  ///< It plays the game in the packs' `game/`, and rolls nothing.
  OverworldRecipe overworld;
  DungeonRecipe dungeons;
};

std::vector<std::string> preset_names(const Pack& pack);

Recipe read_preset(const Pack& pack, std::string_view name);

/// Reads a recipe file's text. An Error names `file`, the line and the cause.
Recipe read_recipe(const Pack& pack, std::string_view toml, std::string_view file);

}  // namespace wendgate::content
