#include <algorithm>

#include <fmt/core.h>

#include "island.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/mapgen/chambers.hpp"
#include "wendgate/mapgen/zones.hpp"
#include "wendgate/worldgen/generate.hpp"

namespace wendgate::worldgen {
namespace {

constexpr std::int64_t most_cells = 16'000'000;

void require_room_for_zones(const content::OverworldRecipe& recipe) {
  if (recipe.zones.least == 0) {
    throw Error("overworld.zones", "0 means no overworld, so it cannot be one end of a range");
  }
  const Size size{recipe.width.least, recipe.height.least};
  if (recipe.zones.most > mapgen::roomy_zones(size)) {
    throw Error("overworld.zones",
                fmt::format("an overworld of {}x{} has room for {}, not {}; ask for fewer, or "
                            "raise overworld.width and overworld.height",
                            size.width, size.height, mapgen::roomy_zones(size), recipe.zones.most));
  }
  if (!recipe.drawing) return;
  // Whether a drawing's zones have room is best learnt by trying, which takes a moment.
  within(fmt::format("overworld.layout, with overworld.zones at {}", recipe.zones.most),
         [&] { mapgen::make_zones(zone_options(recipe, size, recipe.zones.most), Random(0)); });
}

void require_doors_for_locks(const content::DungeonRecipe& recipe) {
  const Size size{recipe.width.least, recipe.height.least};
  // Each floor's tree has one door fewer than it has rooms, and the boss takes one.
  const int doors = recipe.floors.least * (mapgen::fewest_chambers(size) - 1) - 1;
  if (recipe.locks.most > doors) {
    throw Error(
        "dungeons.locks",
        fmt::format("a dungeon of {} floor(s) of {}x{} may have only {} doors to lock, not {}; "
                    "ask for fewer, or raise dungeons.floors, width or height",
                    recipe.floors.least, size.width, size.height, doors, recipe.locks.most));
  }
}

}  // namespace

void require_feasible(const content::Recipe& recipe) {
  const content::OverworldRecipe& overworld = recipe.overworld;
  const content::DungeonRecipe& dungeons = recipe.dungeons;
  if (overworld.zones.most > 0) require_room_for_zones(overworld);
  require_doors_for_locks(dungeons);
  const std::int64_t cells = std::int64_t{std::max(overworld.zones.most, 1)} *
                             dungeons.floors.most * dungeons.width.most * dungeons.height.most;
  if (cells > most_cells) {
    throw Error("dungeons", fmt::format("their floors could come to {} cells; the limit is {}",
                                        cells, most_cells));
  }
}

}  // namespace wendgate::worldgen
