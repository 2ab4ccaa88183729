#include <algorithm>
#include <climits>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "plain_walks.hpp"
#include "wendgate/core/distance_map.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate {
namespace {

/// Writes each distance, which must be under 10, over the drawing.
Drawing numbered(Drawing rows, const DistanceMap& distances) {
  for_each_cell(costs_of(rows).bounds(), [&](Point cell) {
    if (const auto distance = distances.at(cell)) rows[cell.y][cell.x] = '0' + *distance;
  });
  return rows;
}

TEST(Distances, SpreadFromEverySourceUpToTheLimit) {
  const Drawing rows{
      "A.#.....B",
      "..#.###..",
      "....#.#..",
  };
  const std::array sources{place_of('A', rows), place_of('B', rows)};
  EXPECT_EQ(numbered(rows, DistanceMap(WalkMap(costs_of(rows)), sources, 5)), (Drawing{
                                                                                  "01#543210",
                                                                                  "12#.###21",
                                                                                  "2345#.#32",
                                                                              }));
}

TEST(Distances, AreTheCostOfWalkingToTheSource) {
  const Drawing rows{"2.4."};
  EXPECT_EQ(numbered(rows, DistanceMap(WalkMap(costs_of(rows)), Point{0, 0})), Drawing{"0237"});
}

TEST(Distances, LeadRoundADoorThatHasShutSince) {
  WalkMap map(costs_of({"..", ".."}));
  const DistanceMap distances(map, Point{0, 0});
  EXPECT_EQ(distances.step_from(map, {1, 1}), (Point{1, 0}));
  map.set_cost({1, 0}, 0);
  EXPECT_EQ(distances.steps_from(map, {1, 1}), (std::vector<Point>{{0, 1}, {0, 0}}));
  map.set_cost({0, 1}, 0);
  EXPECT_FALSE(distances.step_from(map, {1, 1}));

  const WalkMap other(costs_of({"..."}));
  EXPECT_TRUE(testing::refuses([&] { distances.step_from(other, {1, 1}); }, "another size"));
}

TEST(Distances, StopAtTheFarthestInsteadOfOverflowing) {
  const WalkMap map(long_dear_road(), {.straight = 100});
  const DistanceMap distances(map, Point{0, 0}, INT_MAX);
  int most = 0;
  for_each_cell(map.bounds(), [&](Point p) { most = std::max(most, distances.at(p).value_or(0)); });
  EXPECT_EQ(most, DistanceMap::farthest / 25'500 * 25'500);
  EXPECT_FALSE(distances.at({0, 34}));
}

TEST(Distances, MatchThePlainOnesWhenAFrontIsTooLongToMoveTogether) {
  Random random(1);
  PlainWalks plain{Grid<std::uint8_t>({260, 260}), eight_way};
  for (std::uint8_t& cost : plain.costs.cells()) cost = random.pick(std::array{0, 1, 1, 9, 60});
  std::vector<Point> sources(9000);
  for (Point& source : sources) source = random.in(plain.costs.bounds());
  const DistanceMap distances(WalkMap(plain.costs, plain.moves), sources);
  const auto left = plain.distances_to(sources);
  EXPECT_TRUE(all_cells(plain.costs.bounds(), [&](Point cell) {
    return distances.at(cell).value_or(-1) == left[cell].value_or(-1);
  }));
}

TEST(Distances, ReachEveryCornerOfAMapTooVastForTheCache) {
  const Grid<std::uint8_t> open({1750, 1750}, 1);
  const DistanceMap distances(WalkMap(open, four_way), Point{0, 0});
  EXPECT_TRUE(all_cells(open.bounds(), [&](Point cell) {
    return distances.at(cell) == (cell.x + cell.y) * four_way.straight;
  }));
}

RC_GTEST_PROP(Distances, MatchThePlainOnesAndLeadDownhill, (std::uint64_t seed)) {
  Random random(seed);
  DistanceMap distances;
  for (int trial = 0; trial < 12; ++trial) {
    const PlainWalks plain = PlainWalks::at_random(random);
    const WalkMap map(plain.costs, plain.moves);
    std::vector<Point> sources(random.below(5));
    for (Point& source : sources) source = random.in(map.bounds().grown(1));
    const int steps = random.pick(std::array{-1, 0, 3, 6, 30, 1000, 1'000'000});
    const int limit = steps * plain.moves.straight;
    distances.measure(map, sources, limit);

    const auto left = plain.distances_to(sources);
    for_each_cell(map.bounds().grown(2), [&](Point cell) {
      const PlainWalks::Cost expected = left.value_or(cell, {});
      const std::vector<Point> walk = distances.steps_from(map, cell);
      if (!expected || *expected > limit) {
        RC_ASSERT(!distances.at(cell) && walk.empty());
        return;
      }
      RC_ASSERT(distances.at(cell).value_or(-1) == *expected);
      RC_ASSERT(plain.walk(cell, walk).value_or(-1) == *expected);
      RC_ASSERT(std::ranges::count(sources, walk.empty() ? cell : walk.back()) > 0);
    });
  }
}

}  // namespace
}  // namespace wendgate
