#include "island.hpp"

#include <algorithm>

#include "wendgate/core/error.hpp"

namespace wendgate::worldgen {

mapgen::ZoneOptions zone_options(const content::OverworldRecipe& recipe, Size size, int zones) {
  mapgen::ZoneOptions options{size, zones, recipe.lakes, recipe.rivers};
  if (!recipe.drawing) return options;
  options.drawing = Grid<mapgen::Owner>(recipe.drawing->cells.size());
  std::ranges::transform(
      recipe.drawing->cells.cells(), options.drawing.cells().begin(), [](int zone) {
        if (zone >= 0) return mapgen::owner_of(zone);
        return zone == content::IslandDrawing::land ? mapgen::any_zone : mapgen::no_zone;
      });
  return options;
}

Island plan_island(const content::Pack& pack, const content::OverworldRecipe& recipe,
                   const Random& random) {
  Random rolls = random.stream("island size");
  const int width = rolls.in(recipe.width);
  const Size size{width, rolls.in(recipe.height)};
  const int zones = rolls.in(recipe.zones);
  mapgen::ZoneMap map;
  try {
    map = mapgen::make_zones(zone_options(recipe, size, zones), random.stream("zones"));
  } catch (const Error& error) {
    throw Misfit(error.what());  // Another roll of the size may suit a drawing better.
  }
  std::vector<plot::Frontier> frontiers;
  frontiers.reserve(map.borders.size());
  for (const mapgen::Border& border : map.borders) {
    frontiers.push_back({border.a, border.b, border.crossing.has_value()});
  }
  Island island{
      &pack, std::move(map),
      plot::plan_progression(pack, recipe, zones, frontiers, random.stream("progression"))};
  raise_land(island, rolls.pick(recipe.heights), random.stream("heights"));
  return island;
}

}  // namespace wendgate::worldgen
