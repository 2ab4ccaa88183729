#include "walls/lake_steps.hpp"
#include "walls_support.hpp"
#include "wendgate/mapgen/bsp.hpp"
#include "wendgate/mapgen/cave.hpp"
#include "wendgate/mapgen/lakes.hpp"
#include "wendgate/mapgen/loops.hpp"
#include "wendgate/mapgen/maze.hpp"

namespace wendgate::mapgen::walls_test {
namespace {

Grid<Tile> any_map() {
  const Size size = any_size(70);
  const Random random = any_random();
  switch (*rc::gen::element(0, 1, 2, 3)) {
    case 0: return make_carved_maze({size}, random);
    case 1: return make_rooms({size}, random).tiles;
    case 2: return make_bsp({size}, random).tiles;
    default: return make_cave({.size = size, .floor = any_in({40, 100})}, random);
  }
}

LakeOptions any_lake_options() {
  return {.lakes = *rc::gen::element(0, 50, 100, 100, 100),
          .length = any_range_in({5, *rc::gen::element(12, 30, 30, 128)}),
          .detour = any_in({0, most_detour}),
          .open_walls = *rc::gen::arbitrary<bool>()};
}

bool touches(const Grid<Tile>& tiles, Point cell, Tile tile) {
  return std::ranges::any_of(
      around, [&](Point step) { return tiles.value_or(cell + step, Tile::wall) == tile; });
}

RC_GTEST_PROP(Lakes, LeaveTheMapJoinedAndDeepWaterRinged, ()) {
  const Grid<Tile> dry = any_map();
  Grid<Tile> tiles = dry;
  for (int layer = 0; layer < 2; ++layer) {
    const Grid<Tile> before = tiles;
    const int lakes = add_lakes(tiles, any_lake_options(), any_random());
    RC_ASSERT((lakes == 0) == (tiles == before));
    RC_ASSERT(is_sound(tiles, dry.size()));
    RC_ASSERT(all_cells(tiles.bounds(), [&](Point cell) {
      if (tiles[cell] == Tile::floor) return !touches(tiles, cell, Tile::deep_water);
      return tiles[cell] != Tile::wall || dry[cell] == Tile::wall;
    }));
  }
}

RC_GTEST_PROP(Lakes, SpareKeptCellsAndNeverForceAWayThroughThem, ()) {
  const Grid<Tile> dry = any_map();
  Random random = any_random();
  LakeOptions options = any_lake_options();
  options.keep = Grid<std::uint8_t>(dry.size());
  for (int count = any_in({1, dry.size().area() / 25}); count > 0; --count) {
    options.keep[random.in(dry.bounds())] = 1;
  }
  Grid<Tile> wet = dry;
  add_lakes(wet, options, random);
  RC_ASSERT(is_sound(wet, dry.size()));

  // With every kept cell locked, each part of the map is still in one piece.
  Grid<Tile> locked_dry = dry;
  Grid<Tile> locked_wet = wet;
  for_each_cell(dry.bounds(), [&](Point cell) {
    RC_ASSERT(options.open_walls || (wet[cell] == Tile::wall) == (dry[cell] == Tile::wall));
    if (options.keep[cell] == 0) return;
    RC_ASSERT(wet[cell] == dry[cell] && !touches(wet, cell, Tile::deep_water));
    locked_dry[cell] = locked_wet[cell] = Tile::wall;
  });
  for_each_cell(dry.bounds(), [&](Point start) {
    if (!is_walkable(locked_dry[start]) || !is_walkable(locked_wet[start])) return;
    const Grid<int> was = steps_from(locked_dry, start);
    const Grid<int> is = steps_from(locked_wet, start);
    RC_ASSERT(all_cells(dry.bounds(), [&](Point cell) {
      if (was[cell] < 0) return true;
      locked_dry[cell] = Tile::wall;  // This part is done.
      return is[cell] >= 0 || !is_walkable(wet[cell]);
    }));
  });
}

TEST(Lakes, DefaultsLayWaterOnEveryFloorAndBridgeSome) {
  for (const bool open_walls : {true, false}) {
    int bridged = 0;
    for (int seed = 0; seed < 50; ++seed) {
      const Grid<Tile> dry = make_bsp({}, Random(seed)).tiles;
      Grid<Tile> tiles = dry;
      ASSERT_GT(add_lakes(tiles, {.open_walls = open_walls}, Random(seed)), 0) << seed;
      EXPECT_GT(count_of(tiles, Tile::deep_water), 0);
      EXPECT_EQ(count_of(tiles, Tile::wall) < count_of(dry, Tile::wall), open_walls);
      bridged += count_of(tiles, Tile::bridge) > 0 ? 1 : 0;
    }
    EXPECT_GT(bridged, 10);
  }
}

/// The bridge cells that a moat two cells wide gets, across a hall of this length.
int bridge_cells(int hall, int moat, int detour) {
  Grid<Tile> before({8, hall + 2}, Tile::wall);
  before.fill(before.bounds().grown(-1), Tile::floor);
  Grid<Tile> tiles = before;
  tiles.fill({3, 1, 2, moat}, Tile::deep_water);
  build_bridges(tiles, before, tiles.bounds().grown(-1), detour);
  EXPECT_TRUE(is_sound(tiles, before.size()));
  return count_of(tiles, Tile::bridge);
}

TEST(Lakes, BridgesAreBuiltOnlyWhereNeededOrMuchShorter) {
  EXPECT_EQ(bridge_cells(10, 10, most_detour), 2);
  // From the moat's closed end, the way round is 9 + 3 + 9 steps.
  EXPECT_EQ(bridge_cells(10, 9, 21 - 2 * 2), 0);
  EXPECT_EQ(bridge_cells(10, 9, 20 - 2 * 2), 2);
}

}  // namespace
}  // namespace wendgate::mapgen::walls_test
