#pragma once

#include "dungeon.hpp"
#include "island.hpp"
#include "towns/town.hpp"
#include "wendgate/content/recipe.hpp"

namespace wendgate::worldgen {

/// The island as it was planned and built.
struct Overworld {
  static constexpr int map = 0;

  Island island;
  Sites sites;
  Grid<std::uint8_t> joined;  ///< 1 where one can walk to a hub.
};

/// What the cells of a world do not say about it.
struct Outline {
  Position start;
  int retries = 0;  ///< Of single stages.
  std::optional<Overworld> overworld;
  std::vector<Dungeon> dungeons;  ///< By the island's zones.
  std::vector<Town> towns;        ///< In the order of play.
};

// Each fills an empty world with maps.

/// An island of zones, each with its dungeon.
Outline add_adventure(world::World& world, const content::Pack& pack, const content::Recipe& recipe,
                      const Random& random);

/// One dungeon and nothing else.
Outline add_lone_dungeon(world::World& world, const content::Pack& pack,
                         const content::Recipe& recipe, const Random& random);

}  // namespace wendgate::worldgen
