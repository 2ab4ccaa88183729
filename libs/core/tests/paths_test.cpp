#include <climits>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "plain_walks.hpp"
#include "wendgate/core/path_finder.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate {
namespace {

using testing::refuses;

/// Finds the way from `S` to `G` on the drawing without its stars, and stars it again.
Drawing starred(Drawing rows, Moves moves) {
  for (std::string& row : rows) std::ranges::replace(row, '*', '.');
  const WalkMap map(costs_of(rows), moves);
  const Path path = PathFinder().find(map, place_of('S', rows), place_of('G', rows)).value();
  for (const Point cell : path.steps) {
    if (rows[cell.y][cell.x] != 'G') rows[cell.y][cell.x] = '*';
  }
  return rows;
}

std::int64_t cost_on(const Drawing& rows, Moves moves) {
  const WalkMap map(costs_of(rows), moves);
  const auto path = PathFinder().find(map, place_of('S', rows), place_of('G', rows));
  return path ? path->cost : -1;
}

/// Checks the paths to one goal from several starts, some blocked or off the map.
void check_paths(PathFinder& finder, const WalkMap& map, const PlainWalks& plain, Random& random) {
  const Point goal = random.in(map.bounds());
  const auto expected = plain.distances_to({&goal, 1});
  for (int trial = 0; trial < 25; ++trial) {
    const Point start = random.in(map.bounds().grown(1));
    const std::optional<Path> path = finder.find(map, start, goal);
    RC_ASSERT(path.has_value() == expected.value_or(start, {}).has_value());
    if (!path) continue;
    RC_ASSERT(path->cost == *expected[start]);
    RC_ASSERT(plain.walk(start, path->steps).value_or(-1) == path->cost);
    RC_ASSERT((path->steps.empty() ? start : path->steps.back()) == goal);
  }
}

TEST(Paths, GoRoundDearGround) {
  const Drawing rows{
      "S#...",
      "*99G.",
      "****#",
  };
  EXPECT_EQ(starred(rows, four_way), rows);
  EXPECT_EQ(cost_on(rows, four_way), 6);
}

TEST(Paths, PayForTheGoalButNotTheStart) {
  const WalkMap map(costs_of({"925"}));
  EXPECT_EQ(PathFinder().find(map, {0, 0}, {2, 0})->cost, 7);
  EXPECT_EQ(PathFinder().find(map, {2, 0}, {0, 0})->cost, 11);
}

TEST(Paths, TurnWhereTwoDeadEndsMeet) {
  const Drawing rows{
      "S#G#...",
      "*#*#.#.",
      "***....",
  };
  EXPECT_EQ(starred(rows, four_way), rows);
}

TEST(Paths, DoNotZigzagWhereDiagonalsCostNoMore) {
  const Drawing rows{
      "......",
      "S****G",
      "......",
  };
  EXPECT_EQ(starred(rows, {Diagonals::always, 1, 1}), rows);
}

TEST(Paths, PassCornersAsTheRuleSays) {
  const Drawing corner{"S#", ".G"};
  const Drawing crack{"S#", "#G"};
  EXPECT_EQ(cost_on({"S.", ".G"}, eight_way), 14);
  EXPECT_EQ(cost_on(corner, eight_way), 20);
  EXPECT_EQ(cost_on(corner, {Diagonals::cut_corners, 2, 3}), 3);
  EXPECT_EQ(cost_on(crack, {Diagonals::cut_corners, 2, 3}), -1);
  EXPECT_EQ(cost_on(crack, {Diagonals::always, 2, 3}), 3);
}

TEST(Paths, NeedOpenEndsOnTheMap) {
  const WalkMap map(costs_of({".#"}));
  PathFinder finder;
  EXPECT_TRUE(finder.find(map, {0, 0}, {0, 0})->steps.empty());
  EXPECT_FALSE(finder.find(map, {1, 0}, {1, 0}));
  EXPECT_FALSE(finder.find(map, {0, 0}, {1, 0}));
  EXPECT_FALSE(finder.find(map, {0, 0}, {INT_MAX, INT_MIN}));
  EXPECT_FALSE(finder.find(WalkMap(Grid<std::uint8_t>()), {0, 0}, {0, 0}));
}

TEST(Paths, CostMoreThan32BitsHold) {
  // Out and back six times, turning at columns 16,383 and 1, and 34 rows down.
  constexpr std::int64_t steps = 2 * 16'383 + 10 * 16'382 + 34;
  static_assert(steps * 25'500 > UINT32_MAX);
  WalkMap map(long_dear_road(), {.straight = 100});
  EXPECT_EQ(PathFinder().find(map, {0, 0}, {0, 34})->cost, steps * 25'500);
  // Unlike costs are searched in another way.
  map.set_cost({0, 34}, 254);
  EXPECT_EQ(PathFinder().find(map, {0, 0}, {0, 34})->cost, steps * 25'500 - 100);
}

TEST(WalkMap, RefusesWhatItCannotHold) {
  const Grid<std::uint8_t> costs({3, 2}, 1);
  EXPECT_TRUE(refuses([&] { WalkMap(costs, {.straight = 0}); }, "from 1 to 100, not 0"));
  EXPECT_TRUE(refuses([&] { WalkMap(costs, {.straight = 101}); }, "from 1 to 100, not 101"));
  EXPECT_TRUE(refuses([&] { WalkMap(costs, {Diagonals::always, 2, 1}); }, "from 2 to 4, not 1"));
  EXPECT_TRUE(refuses([&] { WalkMap(costs, {Diagonals::always, 2, 5}); }, "from 2 to 4, not 5"));
  EXPECT_TRUE(refuses([&] { WalkMap(costs).set_cost({3, 0}, 1); }, "3,0: it is off the 3x2 map"));
  EXPECT_TRUE(refuses([] { WalkMap(Grid<std::uint8_t>({32'769, 1})); }, "to 32768"));
}

RC_GTEST_PROP(Paths, AreTheCheapestOnEachMapThatAFinderIsGiven, (std::uint64_t seed)) {
  Random random(seed);
  PathFinder finder;
  for (int trial = 0; trial < 12; ++trial) {
    const PlainWalks plain = PlainWalks::at_random(random);
    check_paths(finder, WalkMap(plain.costs, plain.moves), plain, random);
  }
}

RC_GTEST_PROP(Paths, DependOnTheMapAndNotOnHowItCameToBe, (std::uint64_t seed)) {
  Random random(seed);
  PlainWalks plain = PlainWalks::at_random(random);
  WalkMap map(plain.costs, plain.moves);
  PathFinder finder;
  const int dearest = random.between(1, 2);
  for (int change = 1; change <= 200; ++change) {
    const Point cell = random.in(map.bounds());
    plain.costs[cell] = random.percent(45) ? 0 : random.between(1, dearest);
    map.set_cost(cell, plain.costs[cell]);
    if (change % 20 == 0) check_paths(finder, map, plain, random);

    // A saved game is loaded into a new map, and must go on as the old one would.
    const Point goal = random.in(map.bounds());
    const auto anew = PathFinder().find(WalkMap(plain.costs, plain.moves), cell, goal);
    RC_ASSERT(finder.find(map, cell, goal).value_or(Path{}).steps == anew.value_or(Path{}).steps);
  }
}

}  // namespace
}  // namespace wendgate
