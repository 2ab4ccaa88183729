#include "map/kinds.hpp"
#include "wendgate/mapgen/bsp.hpp"
#include "wendgate/mapgen/cave.hpp"
#include "wendgate/mapgen/lakes.hpp"
#include "wendgate/mapgen/limits.hpp"
#include "wendgate/mapgen/loops.hpp"
#include "wendgate/mapgen/maze.hpp"

namespace wendgate::maps {
namespace {

using mapgen::RoomMap;
using Digger = std::function<RoomMap(const Random&)>;

constexpr Range detours{0, mapgen::most_detour};

/// `thickness` is null for a maze, whose walls are all one cell thick.
void add_loops(Settings& settings, int& loops, int& detour, int* thickness) {
  loops = mapgen::LoopOptions{}.loops;
  settings.add_step("loops", loops, percentage, "The percentage of walls tried for knocking down");
  settings.add("detour", detour, detours, "A wall stays if its sides are within this many steps");
  if (thickness != nullptr) {
    settings.add("thickness", *thickness, {1, 16}, "The thickest wall that is dug through");
  }
  settings.end_step("loops");
}

Digger with_loops(Settings& settings, const Digger& dig) {
  mapgen::LoopOptions options{.thickness = 4};  // Few walls between rooms or caves are thinner.
  add_loops(settings, options.loops, options.detour, &options.thickness);
  return [=](const Random& random) {
    RoomMap map = dig(random);
    if (options.loops > 0) knock_down_walls(map.tiles, options, random.stream("loops"));
    return map;
  };
}

Maker with_lakes(Settings& settings, const WallLook& look, const Digger& dig) {
  mapgen::LakeOptions options;
  settings.add_step("lakes", options.lakes, percentage,
                    "The percentage of places tried for a lake");
  settings.add("lake-length", options.length, {5, 128}, "Of a lake with its shallows");
  settings.add("bridge-detour", options.detour, detours,
               "The extra steps round a lake that earn a bridge");
  settings.add("open-walls", options.open_walls, "Whether lakes wash walls away");
  settings.end_step("lakes");
  return [=](const Random& random) {
    RoomMap map = dig(random);
    if (options.lakes > 0) add_lakes(map.tiles, options, random.stream("lakes"));
    return wall_map(std::move(map), look, options.lakes > 0);
  };
}

Maker maze(Settings& settings, mapgen::MazeOptions options,
           decltype(&mapgen::make_carved_maze) make, const WallLook& look) {
  settings.size(options.size);
  add_loops(settings, options.loops, options.detour, nullptr);
  return with_lakes(settings, look,
                    [=](const Random& random) { return RoomMap{make(options, random)}; });
}

void add_room_sides(Settings& settings, Range& width, Range& height) {
  settings.add("room-width", width, mapgen::room_sides, "A room's floor, from west to east");
  settings.add("room-height", height, mapgen::room_sides, "A room's floor, from north to south");
}

}  // namespace

Maker carved_maze(Settings& settings) {
  return maze(settings, {}, mapgen::make_carved_maze,
              {"mossy_wall", "sandstone_tiles", {}, "ivy", "moss"});
}

Maker wall_maze(Settings& settings) {
  mapgen::MazeOptions options;
  settings.add("straight", options.straight, {2, mapgen::most_map_side},
               "A wall turns after this many cells");
  return maze(settings, options, mapgen::make_wall_maze,
              {"marble_wall", "marble_tiles", {}, "torch", "cracks"});
}

Maker scattered_rooms(Settings& settings) {
  mapgen::RoomOptions options;
  settings.size(options.size);
  settings.add("rooms", options.rooms, {0, no_limit},
               "Stop at this many; 0 is as many as the tries find");
  add_room_sides(settings, options.room_width, options.room_height);
  settings.add("paths", options.paths, {1, 4}, "How many sides of a new room get a path");
  settings.add("tries", options.tries, {1, 1000}, "Give up after this many failures in a row");
  settings.add("reach", options.reach, {0, mapgen::most_map_side},
               "The longest path, but for a room's first");
  settings.add("floor", options.floor, percentage,
               "Try ten times as hard while under this percentage is floor");
  const Digger dig = [=](const Random& random) { return make_rooms(options, random); };
  return with_lakes(settings,
                    {"stone_wall",
                     "flagstones",
                     {"planks", "slate_tiles", "planks", "mossy_stones"},
                     "torch",
                     "straw"},
                    with_loops(settings, dig));
}

Maker bsp_rooms(Settings& settings) {
  mapgen::BspOptions options;
  settings.size(options.size);
  add_room_sides(settings, options.room_width, options.room_height);
  settings.add("corridors", options.loops, percentage,
               "The percentage of spare places for a corridor that get one");
  const Digger dig = [=](const Random& random) { return make_bsp(options, random); };
  return with_lakes(settings,
                    {"crypt_wall",
                     "flagstones",
                     {"slate_tiles", "mossy_stones", "marble_tiles"},
                     "torch",
                     "bones"},
                    with_loops(settings, dig));
}

Maker cave(Settings& settings) {
  mapgen::CaveOptions options;
  settings.size(options.size);
  settings.add("floor", options.floor, percentage,
               "The percentage of cells that start open; try 42 to 58");
  settings.add("variety", options.variety, percentage,
               "From alike everywhere to great halls in thick rock");
  settings.add("smoothing", options.smoothing, {0, 20}, "Generations of the automaton");
  settings.add("pocket", options.pocket, {0, 10'000},
               "Pockets of fewer cells are filled, and the rest joined");
  const Digger dig = [=](const Random& random) { return RoomMap{make_cave(options, random)}; };
  return with_lakes(settings, {"stone_rock", "cave_floor", {}, "ivy", "toadstools"},
                    with_loops(settings, dig));
}

}  // namespace wendgate::maps
