#include "walls/short_walks.hpp"
#include "walls_support.hpp"
#include "wendgate/mapgen/cave.hpp"
#include "wendgate/mapgen/limits.hpp"
#include "wendgate/mapgen/loops.hpp"
#include "wendgate/mapgen/maze.hpp"

namespace wendgate::mapgen::walls_test {
namespace {

constexpr std::array maze_makers{make_carved_maze, make_wall_maze};

bool is_all(const Grid<Tile>& tiles, Rect area, Tile tile) {
  return all_cells(area, [&](Point cell) { return tiles[cell] == tile; });
}

/// The share of the cells that are dead ends, in thousandths.
int dead_ends(const Grid<Tile>& tiles) {
  int count = 0;
  for_each_cell(tiles.bounds(), [&](Point cell) {
    const auto is_open = [&](Point side) { return is_walkable(tiles[cell + side]); };
    if (is_walkable(tiles[cell]) && std::ranges::count_if(sides, is_open) == 1) ++count;
  });
  return count * 1000 / tiles.size().area();
}

TEST(Maze, IsPerfectAndFillsEverySmallSize) {
  for_each_cell({5, 5, 16, 16}, [](Point sides) {
    for (const auto make : maze_makers) {
      const Size size{sides.x, sides.y};
      const Grid<Tile> maze = make({size}, Random(size.area()));
      ASSERT_TRUE(is_sound(maze, size) && loops_in(maze) == 0) << text_of(maze);
      EXPECT_EQ((maze[{1, 1}]), Tile::floor);
      EXPECT_EQ(maze[(sides - Point{2, 2})], Tile::floor);
    }
  });
}

RC_GTEST_PROP(Maze, IsPerfectAndLeavesNoRockUnused, ()) {
  const Size size = any_size(140);
  for (const auto make : maze_makers) {
    const int straight = any_in({2, *rc::gen::element(12, most_map_side)});
    const Grid<Tile> maze = make({.size = size, .straight = straight}, any_random());
    RC_ASSERT(is_sound(maze, size));
    RC_ASSERT(loops_in(maze) == 0);
    RC_ASSERT(all_cells({0, 0, size.width - 2, size.height - 2},
                        [&](Point corner) { return !is_rock(maze, Rect::of(corner, {3, 3})); }));
  }
}

TEST(Maze, IsPerfectWhenBuiltInSeveralBands) {
  const Size size{1500, 1201};
  const Grid<Tile> maze = make_wall_maze({size}, Random(1));
  EXPECT_TRUE(is_sound(maze, size));
  EXPECT_EQ(loops_in(maze), 0);
}

RC_GTEST_PROP(Maze, LoopsOnlyOpenWallsAndKeepPassagesNarrow, ()) {
  const MazeOptions options{any_size(60), any_in({0, 100}), any_in({0, most_detour})};
  const Random random = any_random();
  for (const auto make : maze_makers) {
    const Grid<Tile> perfect = make({options.size}, random);
    const Grid<Tile> maze = make(options, random);
    RC_ASSERT(is_sound(maze, options.size));
    RC_ASSERT(all_cells(maze.bounds().grown(-1), [&](Point cell) {
      return maze[cell] >= perfect[cell] && !is_all(maze, Rect::of(cell, {2, 2}), Tile::floor);
    }));
  }
}

TEST(Maze, KnockingDownEveryWallLeavesThePosts) {
  for (const auto make : maze_makers) {
    EXPECT_EQ(loops_in(make({.size{21, 11}, .loops = 100, .detour = 0}, Random(1))), 9 * 4);
  }
}

TEST(Maze, EachMethodHasItsOwnTexture) {
  // A tenth of a depth-first maze's nodes are dead ends, and a quarter of the cells are nodes.
  EXPECT_NEAR(dead_ends(make_carved_maze({{301, 301}}, Random(1))), 25, 2);
  EXPECT_GT(dead_ends(make_wall_maze({{301, 301}}, Random(1))), 33);
}

TEST(KnockDownWalls, OpensAWallOnlyIfItSavesAWalk) {
  const Grid<Tile> hairpin = drawn({"#######",  //
                                    "#.....#",  //
                                    "#####.#",  //
                                    "#.....#",  //
                                    "#######"});
  Grid<Tile> tiles = hairpin;
  EXPECT_EQ(knock_down_walls(tiles, {.loops = 100, .detour = 10}, Random(1)), 0);
  EXPECT_EQ(tiles, hairpin);
  EXPECT_EQ(knock_down_walls(tiles, {.loops = 100, .detour = 9}, Random(1)), 1);
  EXPECT_EQ((tiles[{1, 2}]), Tile::floor);
}

TEST(KnockDownWalls, DigsNoDeeperThanItIsAllowed) {
  Grid<Tile> tiles = drawn({"#######",  //
                            "#.###.#",  //
                            "#.###.#",  //
                            "#.....#",  //
                            "#######"});
  EXPECT_EQ(knock_down_walls(tiles, {.loops = 100, .detour = 6, .thickness = 2}, Random(1)), 0);
  EXPECT_EQ(knock_down_walls(tiles, {.loops = 100, .detour = 6, .thickness = 3}, Random(1)), 1);
  EXPECT_TRUE(is_all(tiles, {1, 1, 5, 1}, Tile::floor));
}

RC_GTEST_PROP(KnockDownWalls, AddsOneLoopForEachGap, ()) {
  const Size size = any_size(60);
  Grid<Tile> tiles = make_cave({size}, any_random());
  const int before = loops_in(tiles);
  const LoopOptions options{any_in({0, 100}), any_in({0, most_detour}), any_in({1, 16})};
  const int gaps = knock_down_walls(tiles, options, any_random());
  RC_ASSERT(is_sound(tiles, size));
  RC_ASSERT(loops_in(tiles) == before + gaps);
}

RC_GTEST_PROP(ShortWalks, AgreeWithAPlainSearch, ()) {
  Random random = any_random();
  const Grid<Tile> cave = make_cave({.size = any_size(30), .smoothing = any_in({0, 2})}, random);
  std::vector<Point> floor;
  for_each_cell(cave.bounds(), [&](Point cell) {
    if (is_walkable(cave[cell])) floor.push_back(cell);
  });
  const Point from = random.pick(floor);
  const Grid<int> steps = steps_from(cave, from);
  ShortWalks walks(cave);
  for (int question = 0; question < 10; ++question) {
    const Point to = random.pick(floor);
    RC_ASSERT(walks.within(steps[to], from, to));
    RC_ASSERT_FALSE(walks.within(steps[to] - 1, from, to));
  }
}

}  // namespace
}  // namespace wendgate::mapgen::walls_test
