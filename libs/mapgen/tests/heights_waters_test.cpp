#include <vector>

#include "heights_support.hpp"
#include "wendgate/mapgen/rivers.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::mapgen {
namespace {

using namespace heights_testing;
using testing::refuses;

RC_GTEST_PROP(LandShare, IsExactAndKeepsTheOrderOfHeights, ()) {
  const Heights before = any_heights();
  const int percent = any_or_extreme(0, 100);
  Heights after = before;
  set_land_share(after, percent);
  RC_ASSERT(cells_from(after, sea_level) == share_of(before.size(), percent));

  std::vector<std::pair<int, int>> changes;
  for_each_cell(before.bounds(),
                [&](Point cell) { changes.emplace_back(before[cell], after[cell]); });
  std::ranges::sort(changes);
  RC_ASSERT(std::ranges::is_sorted(changes, {}, &std::pair<int, int>::second));
}

RC_GTEST_PROP(LandShare, NoLevelComesNearerThanTheOneFound, ()) {
  const Heights heights = any_heights();
  const int percent = any_or_extreme(0, 100);
  const int wanted = share_of(heights.size(), percent);
  const int miss = std::abs(cells_from(heights, sea_level_for(heights, percent)) - wanted);
  std::vector<int> falling(heights.cells().begin(), heights.cells().end());
  std::ranges::sort(falling, std::greater{});
  const int cells = heights.size().area();
  int least_miss = cells - wanted;
  for (int land = 0; land < cells; ++land) {
    if (land > 0 && falling[land] == falling[land - 1]) continue;
    least_miss = std::min(least_miss, std::abs(land - wanted));
  }
  RC_ASSERT(miss == least_miss);
}

TEST(LandShare, PartsAPlainAlongACoastThatIsNeitherStraightNorSpeckled) {
  Heights plain({100, 100}, 500);
  set_land_share(plain, 50);
  int coast = 0;
  for_each_cell({0, 0, 99, 100},
                [&](Point cell) { coast += plain[cell] != plain[cell + Point{1, 0}] ? 1 : 0; });
  EXPECT_GT(coast, 50);
  EXPECT_LT(coast, 1000);
}

Point lowest_cell(const Heights& heights) {
  const auto lowest = std::ranges::min_element(heights.cells());
  return heights.point_at(static_cast<int>(lowest - heights.cells().begin()));
}

/// Where the rain ends up: 1 in the sea or, without one, in the lowest cell.
Grid<int> outlets_of(const Heights& heights, int sea_below) {
  Grid<int> outlets(heights.size());
  for_each_cell(heights.bounds(),
                [&](Point cell) { outlets[cell] = heights[cell] < sea_below ? 1 : 0; });
  outlets[lowest_cell(heights)] = 1;
  return outlets;
}

/// Drowns the land, then lets each cell down as far as a neighbour allows, until nothing moves.
Heights plainly_filled(const Heights& heights, const Grid<int>& outlets) {
  Heights surface(heights.size(), top_height);
  const int cells = heights.size().area();
  for (Heights last; last != surface;) {
    last = surface;
    for (int visit = 0; visit < 2 * cells; ++visit) {
      const Point cell = heights.point_at(visit < cells ? visit : 2 * cells - 1 - visit);
      std::uint16_t spill = outlets[cell] == 1 ? 0 : top_height;
      for (const Point side : sides) spill = std::min(spill, surface.value_or(cell + side, spill));
      surface[cell] = std::max(heights[cell], spill);
    }
  }
  return surface;
}

/// Whether following `downstream` from every cell leads to an outlet.
bool all_drains(const Waters& waters, Grid<int> drains) {
  return all_cells(drains.bounds(), [&](Point cell) {
    std::vector<Point> way;
    for (; drains.value_or(cell, 1) == 0; cell = cell + offset(waters.downstream[cell])) {
      drains[cell] = -1;
      way.push_back(cell);
    }
    if (drains.value_or(cell, -1) == -1) return false;
    for (const Point passed : way) drains[passed] = 1;
    return true;
  });
}

RC_GTEST_PROP(Rivers, RunDownhillThroughWaterToAnOutlet, ()) {
  const Heights heights = any_heights();
  const RiverOptions options{any_or_extreme(0, top_height + 1), any_or_extreme(1, 40),
                             any_or_extreme(1, 16), any_or_extreme(1, 30)};
  const Waters waters = find_waters(heights, options);
  const Grid<int> outlets = outlets_of(heights, options.sea_level);
  RC_ASSERT(waters.surface == plainly_filled(heights, outlets));
  RC_ASSERT(all_drains(waters, outlets));

  const auto everywhere = [&](const auto& holds) {
    return all_cells(heights.bounds(), [&](Point cell) {
      return outlets[cell] == 1 || holds(cell, cell + offset(waters.downstream[cell]));
    });
  };
  const auto is = [&](Point cell, Water kind) { return waters.kinds[cell] == kind; };
  RC_ASSERT(all_cells(heights.bounds(), [&](Point cell) {
    return is(cell, Water::sea) == (heights[cell] < options.sea_level);
  }));
  RC_ASSERT(everywhere(
      [&](Point cell, Point next) { return waters.surface[next] <= waters.surface[cell]; }));
  const auto carries_a_river = [&](Point cell) { return waters.flow[cell] >= *options.catchment; };
  RC_ASSERT(everywhere(
      [&](Point cell, Point) { return !is(cell, Water::river) || carries_a_river(cell); }));
  RC_ASSERT(everywhere(
      [&](Point cell, Point next) { return !carries_a_river(cell) || carries_a_river(next); }));
  RC_ASSERT(everywhere(
      [&](Point cell, Point) { return !carries_a_river(cell) || !is(cell, Water::dry); }));
  RC_ASSERT(everywhere([&](Point cell, Point) {
    return !is(cell, Water::lake) || waters.surface[cell] > heights[cell];
  }));
  if (options.least_lake > 1) return;
  RC_ASSERT(everywhere([&](Point cell, Point next) {
    return !is(cell, Water::river) || heights[next] <= heights[cell];
  }));
}

RC_GTEST_PROP(Rivers, CarryAllTheRain, ()) {
  const Heights heights = any_heights();
  const Waters waters = find_waters(heights, {any_or_extreme(0, top_height), {}, 1});
  Grid<int> expected(heights.size(), 1);
  const Point lowest = lowest_cell(heights);
  for_each_cell(heights.bounds(), [&](Point cell) {
    if (waters.kinds[cell] == Water::sea || cell == lowest) return;
    expected[cell + offset(waters.downstream[cell])] += waters.flow[cell];
  });
  RC_ASSERT(waters.flow == expected);
}

/// A valley along row 10 that falls east to the sea.
Heights valley() {
  Heights heights({60, 21});
  for_each_cell({0, 0, 59, 21},
                [&](Point cell) { heights[cell] = 40000 - cell.x + 2000 * std::abs(cell.y - 10); });
  return heights;
}

TEST(Rivers, WidenWithTheirFlow) {
  const Waters waters = find_waters(valley(), {.catchment = 25});
  const auto width_at = [&](int x) {
    int width = 0;
    for (int y = 0; y < 21; ++y) width += waters.kinds[{x, y}] == Water::river ? 1 : 0;
    return width;
  };
  EXPECT_EQ(width_at(0), 0);
  EXPECT_EQ(width_at(4), 1);
  EXPECT_EQ(width_at(20), 2);
  EXPECT_EQ(width_at(55), 3);
}

TEST(Rivers, FillAHollowOnTheirWayAndSpillOn) {
  Heights heights = valley();
  heights.fill({20, 9, 3, 3}, 35000);
  heights[{40, 1}] = 35000;
  const Waters waters = find_waters(heights, {.catchment = 25});
  EXPECT_EQ(std::ranges::count(waters.kinds.cells(), Water::lake), 9);
  EXPECT_EQ((waters.surface[{21, 10}]), (heights[{23, 10}]));
  EXPECT_EQ((waters.kinds[{23, 10}]), Water::river);
  EXPECT_EQ((waters.kinds[{40, 1}]), Water::dry);

  const Waters pooled = find_waters(heights, {.catchment = 25, .least_lake = 10});
  EXPECT_EQ(std::ranges::count(pooled.kinds.cells(), Water::lake), 0);
  EXPECT_EQ((pooled.kinds[{20, 10}]), Water::river);
}

TEST(Rivers, RefuseOptionsPastTheLimits) {
  const Heights heights = valley();
  EXPECT_TRUE(refuses([&] { find_waters(heights, {.sea_level = 65537}); }, "sea_level"));
  EXPECT_TRUE(refuses([&] { find_waters(heights, {.catchment = 0}); }, "catchment"));
  EXPECT_TRUE(refuses([&] { find_waters(heights, {.widest = 17}); }, "widest"));
  EXPECT_TRUE(refuses([&] { find_waters(heights, {.least_lake = 0}); }, "least_lake"));
  EXPECT_TRUE(refuses([&] { find_waters(Heights({4, 9})); }, "385"));
}

}  // namespace
}  // namespace wendgate::mapgen
