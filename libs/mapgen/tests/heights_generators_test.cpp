#include <cmath>
#include <string>

#include "heights_support.hpp"
#include "wendgate/core/hash.hpp"
#include "wendgate/mapgen/noise.hpp"
#include "wendgate/mapgen/rivers.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::mapgen {
namespace {

using namespace heights_testing;
using testing::refuses;

/// Generates with every instruction set, and returns the map on which they agree.
template <class Options>
Heights agreed(Heights (*generate)(const Options&, Random), const Options& options) {
  const Random random = any_random();
  Heights heights = generate(options, random);
  RC_ASSERT(heights.size() == options.size);
  on_every_target([&](const Kernels&) { RC_ASSERT(generate(options, random) == heights); });
  return heights;
}

bool uses_the_range(const Heights& heights) {
  const auto [least, most] = std::ranges::minmax(heights.cells());
  return least == 0 && most == top_height;
}

/// The mean and the greatest of the differences between cells `step` apart.
struct Steps {
  double mean = 0;
  int greatest = 0;
};

Steps steps_of(const Heights& heights, Point step) {
  const Rect starts{0, 0, heights.width() - step.x, heights.height() - step.y};
  Steps steps;
  for_each_cell(starts, [&](Point cell) {
    const int rise = std::abs(heights[cell + step] - heights[cell]);
    steps = {steps.mean + 1.0 * rise / starts.area(), std::max(steps.greatest, rise)};
  });
  return steps;
}

RC_GTEST_PROP(GrownHeights, ReachTheirShareOfLand, ()) {
  const GrowthOptions options{any_size(), any_or_extreme(1, 99), any_or_extreme(1, 1000),
                              any_or_extreme(8, 512)};
  const Heights heights = agreed(grown_heights, options);
  RC_ASSERT(cells_from(heights, sea_level) == share_of(options.size, options.land_percent));
}

RC_GTEST_PROP(CircleHeights, UseTheRangeUnlessEveryCircleCoversTheMap, ()) {
  CircleOptions options{.size = any_size(), .mostly_small = any_of(0, 1) == 0};
  options.shape = any_of(0, 1) == 0 ? CircleShape::flat : CircleShape::domed;
  const int least = any_of(0, 3) == 0 ? any_or_extreme(1, most_map_side) : any_of(1, 9);
  options.radius = Range{least, any_or_extreme(least, most_map_side)};
  options.count = any_or_extreme(1, 20);
  const Heights heights = agreed(circle_heights, options);
  const bool level = cells_from(heights, 1) == 0;
  RC_ASSERT(uses_the_range(heights) || (level && options.radius->most > 2));
}

RC_GTEST_PROP(FractalHeights, UseTheRange, ()) {
  const FractalOptions options{any_size(), any_or_extreme(0, 100), any_or_extreme(0, 100),
                               any_or_extreme(0, 100), any_of(0, 1) == 0};
  RC_ASSERT(uses_the_range(agreed(fractal_heights, options)));
}

RC_GTEST_PROP(NoiseHeights, UseTheRangeUnlessTheMapIsLostInOneFeature, ()) {
  const NoiseHeightOptions options{any_size(), any_or_extreme(2, most_map_side),
                                   any_or_extreme(1, 12)};
  const Heights heights = agreed(noise_heights, options);
  RC_ASSERT(uses_the_range(heights) || (cells_from(heights, 1) == 0 && *options.period > 1000));
}

// A cell left unset, or a sum that wrapped, would be a cliff.
RC_GTEST_PROP(DefaultHeights, HaveNoCliffsAtAnySize, ()) {
  Size size = any_size();
  size = {size.width + (size.width < 200 ? 150 : 0), std::min(size.height, 300)};
  const Random random = any_random();
  for (const Heights& heights : {grown_heights({size}, random), circle_heights({size}, random),
                                 fractal_heights({size}, random), noise_heights({size}, random)}) {
    RC_ASSERT(uses_the_range(heights));
    RC_ASSERT(steps_of(heights, {1, 0}).greatest < top_height / 4);
    RC_ASSERT(steps_of(heights, {0, 1}).greatest < top_height / 4);
  }
}

TEST(CircleHeights, OneFlatCircleLeavesTwoLevels) {
  const Heights heights = circle_heights({{40, 30}, CircleShape::flat, 1, Range{9, 9}}, Random(1));
  EXPECT_TRUE(uses_the_range(heights));
  EXPECT_EQ(cells_from(heights, 1), cells_from(heights, top_height));
}

TEST(CircleHeights, AMillionDoNotPileUpAgainstTheEndsOfTheRange) {
  const Heights heights = circle_heights({{16, 16}, CircleShape::flat, 1'000'000}, Random(1));
  EXPECT_EQ(cells_from(heights, top_height), 1);
  EXPECT_EQ(cells_from(heights, 1), 16 * 16 - 1);
}

TEST(FractalHeights, EachAxisHasItsOwnRoughness) {
  const auto east_over_south = [](int roughness_x, int roughness_y) {
    const Heights heights = fractal_heights({{200, 200}, roughness_x, roughness_y, 70}, Random(1));
    return steps_of(heights, {1, 0}).mean / steps_of(heights, {0, 1}).mean;
  };
  EXPECT_GT(east_over_south(100, 0), 1.15);
  EXPECT_LT(east_over_south(0, 100), 1 / 1.15);
  EXPECT_NEAR(east_over_south(100, 100), 1, 0.05);
}

TEST(FractalHeights, CurvesLeaveNoCreaseAlongTheFirstEdges) {
  const auto bend_at_the_middle = [](bool curved) {
    double middle = 0;
    double elsewhere = 0;
    for (int seed = 0; seed < 20; ++seed) {
      const Heights h = fractal_heights({.persistence = 40, .curved = curved}, Random(seed));
      const auto bend = [&](int x, int y) {
        return std::abs(h[{x - 1, y}] - 2 * h[{x, y}] + h[{x + 1, y}]);
      };
      for (int y = 0; y < h.height(); ++y) {
        middle += bend(130, y);  // The first square starts two cells in.
        elsewhere += bend(108, y);
      }
    }
    return middle / elsewhere;
  };
  EXPECT_LT(bend_at_the_middle(true), 2);
  EXPECT_GT(bend_at_the_middle(false), 4);
}

RC_GTEST_PROP(Noise, StaysWithinItsBoundOnGridsOfAnySize, ()) {
  const Size size{any_or_extreme(1, 70), any_or_extreme(1, 70)};
  const NoiseOptions options{any_or_extreme(1, 60), any_or_extreme(1, 12)};
  const Grid<std::int16_t> field = noise(size, options, any_random());
  RC_ASSERT(field.size() == size);
  const auto [least, most] = std::ranges::minmax(field.cells());
  RC_ASSERT(least > -noise_bound && most < noise_bound);
}

TEST(Noise, KeepsTheStrengthThatWorldsAreTunedTo) {
  const Grid<std::int16_t> field = noise({600, 600}, {14, 1}, Random(1));
  double squares = 0;
  for (const int value : field.cells()) squares += value * value;
  EXPECT_NEAR(std::sqrt(squares / field.size().area()), 700, 50);
}

template <class T>
std::string hash_of(const Grid<T>& grid) {
  std::string text;
  for (const T cell : grid.cells()) text += std::to_string(static_cast<int>(cell)) + ' ';
  return hash_text(hash_bytes(text));
}

TEST(Heights, AreTheSameOnEveryPlatform) {
  on_every_target([](const Kernels&) {
    constexpr Size size{150, 97};
    const Random random(7);
    EXPECT_EQ(hash_of(grown_heights({size}, random)), "cc429fd88852d1bd");
    EXPECT_EQ(hash_of(circle_heights({size, CircleShape::flat}, random)), "a6fa882bf2c3b8a6");
    EXPECT_EQ(hash_of(circle_heights({size, CircleShape::domed}, random)), "7087f85d79cf98f9");
    EXPECT_EQ(hash_of(fractal_heights({size}, random)), "20e87dafbe131977");
    Heights heights = noise_heights({size}, random);
    EXPECT_EQ(hash_of(heights), "cf9c6d9f21080d84");
    smooth(heights, 2);
    set_land_share(heights, 70);
    EXPECT_EQ(hash_of(heights), "fc980b11f6eeb160");
    EXPECT_EQ(hash_of(find_waters(heights).kinds), "2e1bca454e2dd545");
  });
}

template <class Options>
void expect_refusal(Heights (*generate)(const Options&, Random), const Options& options,
                    std::string_view option, std::string_view limit) {
  EXPECT_TRUE(refuses([&] { generate(options, Random(1)); }, option));
  EXPECT_TRUE(refuses([&] { generate(options, Random(1)); }, limit));
}

TEST(Heights, RefuseSizesPastTheLimits) {
  for (const Size size : {Size{4, 9}, Size{9, 16386}, Size{0, 0}, Size{-9, 9}}) {
    expect_refusal(grown_heights, {size}, "5", "385");
    expect_refusal(circle_heights, {size}, "5", "385");
    expect_refusal(fractal_heights, {size}, "5", "385");
    expect_refusal(noise_heights, {size}, "5", "385");
  }
}

TEST(Heights, RefuseOptionsPastTheLimits) {
  expect_refusal(grown_heights, {.land_percent = 100}, "land_percent", "99");
  expect_refusal(grown_heights, {.seeds = 0}, "seeds", "000");
  expect_refusal(grown_heights, {.span = 7}, "span", "512");
  expect_refusal(circle_heights, {.count = 0}, "count", "000");
  expect_refusal(circle_heights, {.radius = Range{0, 5}}, "radius", "385");
  expect_refusal(circle_heights, {.radius = Range{9, 5}}, "radius", "9");
  expect_refusal(circle_heights,
                 {.size = {10000, 10000}, .count = 10001, .radius = Range{9000, 9000}}, "count",
                 "000");
  expect_refusal(fractal_heights, {.roughness_x = -1}, "roughness_x", "100");
  expect_refusal(fractal_heights, {.roughness_y = 101}, "roughness_y", "100");
  expect_refusal(fractal_heights, {.persistence = 101}, "persistence", "100");
  expect_refusal(noise_heights, {.period = 1}, "period", "385");
  expect_refusal(noise_heights, {.octaves = 13}, "octaves", "12");

  Heights heights({5, 5});
  EXPECT_TRUE(refuses([&] { smooth(heights, -1); }, "passes"));
  EXPECT_TRUE(refuses([&] { set_land_share(heights, 101); }, "land_percent"));
  EXPECT_TRUE(refuses([&] { sea_level_for(heights, -1); }, "land_percent"));
}

}  // namespace
}  // namespace wendgate::mapgen
