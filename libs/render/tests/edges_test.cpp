#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "sketch.hpp"
#include "wendgate/core/random.hpp"

namespace wendgate::render {
namespace {

constexpr Point right{1, 0};
constexpr Point down{0, 1};

Rows random_rows(std::uint64_t seed, std::string_view letters, int side) {
  Random random(seed);
  Rows rows(side, std::string(side, ' '));
  for (std::string& row : rows) {
    for (char& cell : row) cell = random.pick(letters);
  }
  return rows;
}

TEST(Edges, AStraightEdgeLiesBetweenTheCells) {
  const Grid<char> picture = lettered(sketch_world({"ggrr", "ggrr"}));
  EXPECT_EQ(ray(picture, {28, 9}, right, 8), "ggggrrrr");
}

TEST(Edges, CornersAreRoundedWhicheverGroundIsHigher) {
  const Grid<char> road = lettered(sketch_world({"gggg", "grrr", "grrr"}));
  const Grid<char> grass = lettered(sketch_world({"rrrr", "rggg", "rggg"}));
  EXPECT_EQ(ray(road, {16, 16}, {1, 1}, 6), "gggrrr");
  EXPECT_EQ(ray(grass, {16, 16}, {1, 1}, 6), "rrrggg");
}

TEST(Edges, AStaircaseBecomesASlope) {
  const Grid<char> picture = lettered(sketch_world({
      "rggggg",
      "rrgggg",
      "rrrggg",
      "rrrrgg",
      "rrrrrg",
      "rrrrrr",
  }));
  for (int y = 24; y < 64; ++y) {
    const auto edge = static_cast<int>(ray(picture, {0, y}, right, 96).find('g'));
    EXPECT_NEAR(edge, y + 8, 3) << y;  // The cells themselves stray by 8.
  }
}

TEST(Edges, NoGapShowsWhereABarrierTouchesAtACorner) {
  EXPECT_EQ(ray(lettered(sketch_world({"mg", "gm"})), {11, 20}, {1, -1}, 10), "ggmmmmmmgg");
  EXPECT_EQ(ray(lettered(sketch_world({"gm", "mg"})), {11, 11}, {1, 1}, 10), "ggmmmmmmgg");
}

TEST(Edges, BuiltFloorsKeepTheirCorners) {
  const Grid<char> picture = lettered(sketch_world({"ggg", "gfg", "ggg"}));
  EXPECT_EQ(ray(picture, {14, 14}, {1, 1}, 20), "gg" + repeated("f", 16) + "gg");
}

TEST(Edges, WatersOfOneLevelShareTheirBank) {
  const Grid<char> picture = lettered(sketch_world({"ggg", "www", "ppp"}));
  EXPECT_EQ(ray(picture, {24, 14}, down, 20), "ggbb" + repeated("w", 14) + "pp");
}

TEST(Edges, ARoadRunsOnToTheWater) {
  const Grid<char> picture = lettered(sketch_world({"ggww", "rrww", "ggww"}));
  EXPECT_EQ(ray(picture, {28, 24}, right, 8), "rrrrwwww");
}

TEST(Edges, AWallHasATopAFaceAndAShadow) {
  const Grid<char> picture = lettered(sketch_world({"ttt", "ttt", "fff"}));
  EXPECT_EQ(ray(picture, {24, 12}, down, 24), "ttoooooo" + repeated("s", 12) + "FFff");
}

TEST(Edges, AThinWallShowsAFaceOnlyToTheSouth) {
  const Grid<char> picture = lettered(sketch_world({"fff", "ftf", "ftf", "ftf", "fff"}));
  EXPECT_EQ(ray(picture, {15, 32}, right, 20), "foooooottttooooooFFf");
  EXPECT_EQ(ray(picture, {24, 51}, down, 16), "o" + repeated("s", 12) + "FFf");
}

TEST(Edges, WallsTurnRoughRoundCavesButNotOutdoors) {
  world::World world = sketch_world({"tttttt", "ggttff"});
  EXPECT_EQ(ray(lettered(world), {8, 8}, {80, 0}, 2), "ss");
  world.maps[0].outdoors = false;
  EXPECT_EQ(ray(lettered(world), {8, 8}, {80, 0}, 2), "ms");
}

TEST(Edges, AGroundShowsItsHeartFarFromAllElse) {
  content::PackFiles art = sketch_art();
  art["art/z.txt"] = "ground x 9\nfill flat w\nheart p 4\n";
  const std::string sea = repeated("x", 12);
  const Grid<char> picture = lettered(sketch_world({sea + "g" + sea}), art);
  EXPECT_EQ(ray(picture, {8, 8}, {16, 0}, 4), "pppp");
  EXPECT_EQ(ray(picture, {10 * 16 + 8, 8}, {16, 0}, 5), "wwgww");
  EXPECT_EQ(ray(picture, {21 * 16 + 8, 8}, {16, 0}, 4), "pppp");
}

TEST(Edges, PeaksStandOnlyWhereTheyFit) {
  EXPECT_EQ(std::ranges::count(lettered(sketch_world({"gmg", "gmg", "gmg"})).cells(), 'p'), 0);
  const Grid<char> picture = lettered(sketch_world({"gggg", "gmmg", "gmmg", "gmmg", "gggg"}));
  EXPECT_EQ(std::ranges::count(picture.cells(), 'p'), 32 * 32);
  EXPECT_EQ(ray(picture, {24, 46}, down, 4), "ppmm");
}

RC_GTEST_PROP(Edges, EveryCellShowsItsOwnGroundInTheMiddle, (std::uint64_t seed)) {
  const Rows rows = random_rows(seed, "grfwp", 5);
  const Grid<char> picture = lettered(sketch_world(rows));
  for_each_cell({0, 0, 5, 5}, [&](Point cell) {
    const Rect middle = Rect::of(cell * tile_size + Point{5, 6}, {6, 5});
    RC_ASSERT(all_cells(middle, [&](Point at) { return picture[at] == rows[cell.y][cell.x]; }));
  });
}

RC_GTEST_PROP(Edges, GroundLeavesNoHoles, (std::uint64_t seed)) {
  world::World world = sketch_world(random_rows(seed, "grfwpmtt", 5));
  world.maps[0].outdoors = seed % 2 == 0;
  RC_ASSERT(std::ranges::count(lettered(world).cells(), ' ') == 0);
}

}  // namespace
}  // namespace wendgate::render
