#include "wendgate/core/sight.hpp"

#include <climits>
#include <cmath>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "drawn_map.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate {
namespace {

using Cells = Grid<std::uint8_t>;

struct Fraction {
  std::int64_t over = 0;
  std::int64_t under = 1;

  friend bool operator<(Fraction a, Fraction b) { return a.over * b.under < b.over * a.under; }
};

/// Shadowcasting a cell at a time, in exact fractions, with no radius.
struct PlainSight {
  const Cells* clear;
  Point eye;
  Cells seen{clear->size()};

  Cells look() {
    seen[eye] = 1;
    for (const Point ahead : sides) shine(ahead, 1, {-1, 1}, {1, 1});
    return seen;
  }

  void shine(Point ahead, int depth, Fraction low, Fraction high) {
    if (!(low < high) || !clear->contains(eye + ahead * depth)) return;
    Fraction unshaded = low;
    for (int column = -depth; column <= depth; ++column) {
      const Point cell = eye + ahead * depth + Point{ahead.y, ahead.x} * column;
      const Fraction left{2 * column - 1, 2 * depth};
      const Fraction centre{column, depth};
      const Fraction right{2 * column + 1, 2 * depth};
      if (!clear->contains(cell) || !(low < right && left < high)) continue;
      if ((*clear)[cell] == 0) {
        seen[cell] = 1;
        shine(ahead, depth + 1, unshaded, left);
        unshaded = right;
      } else if (!(centre < low || high < centre)) {
        seen[cell] = 1;
      }
    }
    shine(ahead, depth + 1, unshaded, high);
  }
};

/// Checks all three ways of asking what `eye` sees.
void check_sight(FieldOfView& view, const SightMap& map, const Cells& clear, Point eye,
                 int radius) {
  Cells expected = PlainSight{&clear, eye}.look();
  view.look(map, eye, radius);
  Cells visits(clear.size());
  view.for_each([&](Point cell) { ++visits[cell]; });
  for_each_cell(clear.bounds().grown(1), [&](Point cell) {
    const bool near = std::sqrt(squared_length(cell - eye)) < radius + 0.5;
    const bool seen = near && expected.value_or(cell, 0) != 0;
    RC_ASSERT(view.sees(cell) == seen);
    RC_ASSERT(map.sees(eye, cell, radius) == seen);
    RC_ASSERT(visits.value_or(cell, 0) == (seen ? 1 : 0));
  });
}

/// Blanks what `@` does not see. Blanks in `rows` are clear cells, and `+` is a wall out of sight.
Drawing as_seen(Drawing rows, int radius = any_distance) {
  for (std::string& row : rows) {
    std::ranges::replace(row, ' ', '.');
    std::ranges::replace(row, '+', '#');
  }
  const SightMap map(costs_of(rows));
  const FieldOfView view(map, place_of('@', rows), radius);
  for_each_cell(map.bounds(), [&](Point cell) {
    if (!view.sees(cell)) rows[cell.y][cell.x] = map.is_clear(cell) ? ' ' : '+';
  });
  return rows;
}

TEST(Sight, ShowsEveryWallOfARoomFromItsCorner) {
  const Drawing rows{
      "############+",
      "#@.........# ",
      "#..........# ",
      "############+",
  };
  EXPECT_EQ(as_seen(rows), rows);
}

TEST(Sight, CastsAWideningShadowBehindAPillar) {
  const Drawing rows{
      ".........", ".......  ", "@..#     ", ".......  ", ".........",
  };
  EXPECT_EQ(as_seen(rows), rows);
}

TEST(Sight, PassesBetweenWallsThatTouchAtACorner) {
  const Drawing rows{
      "@#  ",
      "#.. ",
      " ...",
  };
  EXPECT_EQ(as_seen(rows), rows);
}

TEST(Sight, HasARoundEdge) {
  const Drawing rows{
      "   ...   ", "  .....  ", " ....... ", " ...@... ", " ....... ", "  .....  ", "   ...   ",
  };
  EXPECT_EQ(as_seen(rows, 3), rows);
}

TEST(Sight, FindsNothingOffTheMap) {
  SightMap map(Size{3, 2});
  FieldOfView view(map, {1, 1});
  EXPECT_FALSE(view.sees({INT_MIN, INT_MAX}));
  EXPECT_FALSE(map.sees({1, 1}, {INT_MIN, INT_MAX}));
  EXPECT_FALSE(map.sees({-1, 0}, {0, 0}));
  view.look(map, {-1, 0});
  EXPECT_FALSE(view.sees({0, 0}));
  view.for_each([](Point cell) { ADD_FAILURE() << cell; });
  EXPECT_TRUE(testing::refuses([&] { map.set_clear({0, 2}, true); }, "0,2: it is off the 3x2 map"));
  EXPECT_TRUE(testing::refuses([] { SightMap(Size{-1, 5}); }, "from 0 to 32768"));
}

TEST(Sight, IsExactAcrossTheWidestMap) {
  // The ray to the far corner grazes the wall at the midpoint, and the wall after that cuts it.
  SightMap map(Size{32'767, 2});
  const Point far{32'766, 1};
  for (const auto& [wall, seen] : {std::pair{16'383, true}, std::pair{16'384, false}}) {
    map.set_clear({wall, 1}, false);
    EXPECT_EQ(FieldOfView(map, {0, 0}).sees(far), seen);
    EXPECT_EQ(FieldOfView(map, far).sees({0, 0}), seen);
    EXPECT_EQ(map.sees({0, 0}, far), seen);
  }
}

RC_GTEST_PROP(Sight, MatchesExactFractionsAsTheMapChanges, (std::uint64_t seed)) {
  Random random(seed);
  Cells clear =
      random_costs(random, random.pick(std::array<Size, 3>{{{30, 30}, {200, 9}, {9, 200}}}));
  SightMap map(clear);
  FieldOfView view;
  for (int trial = 0; trial < 20; ++trial) {
    const Point door = random.in(clear.bounds());
    clear[door] = random.below(2);
    map.set_clear(door, clear[door] != 0);
    const int radius = random.percent(50) ? any_distance : random.between(-1, 20);
    check_sight(view, map, clear, random.in(clear.bounds()), radius);
  }
}

RC_GTEST_PROP(Sight, MatchesExactFractionsWhereBeamsAreWiderThanAWord, (std::uint64_t seed)) {
  Random random(seed);
  Cells clear({110, 50}, 1);
  for (int wall = random.below(6); wall > 0; --wall) {
    const Point corner = random.in(clear.bounds());
    clear.fill(Rect::of(corner, {random.percent(50) ? 1 : random.between(2, 90), 1}), 0);
  }
  FieldOfView view;
  const Point eye = random.in(clear.bounds());
  check_sight(view, SightMap(clear), clear, eye, random.between(40, 120));
}

RC_GTEST_PROP(Sight, IsSymmetricBetweenAllClearCells, (std::uint64_t seed)) {
  Random random(seed);
  const Cells clear = random_costs(random, {24, 24});
  const SightMap map(clear);
  const int radius = random.between(0, 30);
  std::vector<FieldOfView> views;
  for_each_cell(map.bounds(), [&](Point eye) { views.emplace_back(map, eye, radius); });
  const auto sees = [&](Point eye, Point cell) { return views[clear.index_of(eye)].sees(cell); };
  for_each_cell(map.bounds(), [&](Point a) {
    RC_ASSERT(!map.is_clear(a) || all_cells(map.bounds(), [&](Point b) {
      return !map.is_clear(b) || sees(a, b) == sees(b, a);
    }));
  });
}

}  // namespace
}  // namespace wendgate
