#include "dungeon_layout.hpp"

#include <algorithm>
#include <numeric>

namespace wendgate::worldgen {
namespace {

constexpr int heaviest = 100;

/// A floor as a level of its own, entered at one end and left at the other.
plot::Level level_of(const mapgen::Floor& floor, bool holds_prize, Random& random) {
  plot::Level level{.sections = static_cast<int>(floor.chambers.size())};
  for (const mapgen::Door& door : floor.doors)
    level.gates.push_back({door.a, door.b, random.below(heaviest)});

  std::vector<int> chambers(level.sections);
  std::iota(chambers.begin(), chambers.end(), 0);
  const auto farthest = [&](int from, int cells_a_door) {
    const std::vector<int> distances = plot::distances_from(level, from);
    return std::ranges::max(chambers, {}, [&](int chamber) {
      return chamber == from
                 ? 0
                 : distances[chamber] * cells_a_door + floor.chambers[chamber].room.area();
    });
  };
  constexpr int distance_first = 1000;
  level.entrance = farthest(random.below(level.sections), distance_first);
  // A prize wants a grand hall more than it wants the last door of distance.
  level.exit = farthest(level.entrance, holds_prize ? 50 : distance_first);
  if (holds_prize) {
    for (plot::Level::Gate& gate : level.gates) {
      // So that the tree ends at the prize instead of passing through it.
      if (gate.a == level.exit || gate.b == level.exit) gate.weight += heaviest;
    }
  }
  return level;
}

}  // namespace

DungeonLayout lay_out_dungeon(const content::DungeonRecipe& recipe, const content::Theme& theme,
                              Random random) {
  DungeonLayout layout;
  plot::Level& whole = layout.level;
  const int floors = random.in(recipe.floors);
  for (int depth = 0; depth < floors; ++depth) {
    const int width = random.in(recipe.width);
    const Size size{width, random.in(recipe.height)};
    const mapgen::Floor& floor = layout.floors.emplace_back(
        mapgen::make_chambers({.size = size, .caves = theme.caves}, random.stream("floor", depth)));
    const plot::Level level = level_of(floor, depth + 1 == floors, random);

    const int first = whole.sections;
    whole.sections += level.sections;
    for (int chamber = 0; chamber < level.sections; ++chamber)
      layout.sections.push_back({depth, chamber});
    if (depth == 0) {
      whole.entrance = level.entrance;
    } else {
      whole.gates.push_back({.a = whole.exit, .b = first + level.entrance, .fixed = true});
      layout.doors.emplace_back();
    }
    whole.exit = first + level.exit;
    for (const plot::Level::Gate& gate : level.gates) {
      whole.gates.push_back({first + gate.a, first + gate.b, gate.weight});
    }
    layout.doors.insert(layout.doors.end(), floor.doors.begin(), floor.doors.end());
  }
  return layout;
}

}  // namespace wendgate::worldgen
