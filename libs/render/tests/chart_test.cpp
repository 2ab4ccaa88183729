#include "wendgate/render/chart.hpp"

#include <sstream>

#include <gtest/gtest.h>

#include "sketch.hpp"
#include "wendgate/render/relief.hpp"

namespace wendgate::render {
namespace {

int brightness(Colour colour) { return colour.red + colour.green + colour.blue; }

Grid<Colour> picture_of(const Relief& relief, int scale) {
  std::ostringstream png;
  write_relief_png(relief, scale, png);
  return decode(png.str());
}

TEST(Chart, EachCellHasItsKeysColourAtEveryDepthOfPixel) {
  for (const int count : {2, 3, 5, 17, 85}) {
    Chart chart{.size = {13, 7}, .read_row = [&](int y, std::span<std::uint8_t> row) {
                  for (int x = 0; x < std::ssize(row); ++x) row[x] = (x + 13 * y) % count;
                }};
    for (int key = 0; key < count; ++key) chart.keys.push_back({.colour = 0x102000U + key});
    for (const int scale : {1, 3}) {
      std::ostringstream png;
      write_chart_png(chart, scale, png);
      const Grid<Colour> picture = decode(png.str());
      ASSERT_EQ(picture.size(), (Size{13 * scale, 7 * scale}));
      EXPECT_TRUE(all_cells(picture.bounds(),
                            [&](Point at) {
                              const auto key = static_cast<std::uint8_t>(
                                  (at.x / scale + at.y / scale * 13) % count);
                              return picture[at] == Colour{0x10, 0x20, key, 255};
                            }))
          << count << " keys at " << scale;
    }
  }
}

TEST(Chart, AMapAtFullScaleIsItsUsualPicture) {
  const Scenery scenery =
      compose(sketch_world({"gggw", "grww", "gggw"}, {"    ", "o   ", " b  "}), sketch_art());
  std::ostringstream png;
  write_shrunk_map_png(scenery, 0, tile_size, png);
  EXPECT_TRUE(decode(png.str()) == map_picture(scenery));
}

TEST(Relief, AHillIsLitFromTheNorthWestAndWaterIsBlue) {
  Grid<std::uint16_t> heights({41, 41});
  for_each_cell(heights.bounds(), [&](Point cell) {
    heights[cell] = 45000 - 50 * squared_length(cell - Point{20, 20});
  });
  const Relief relief{&heights, 32768, [](int y, std::span<std::uint8_t> row) {
                        std::ranges::fill(row, y == 20 ? 1 : 0);
                      }};
  for (const int scale : {1, 4}) {
    const Grid<Colour> picture = picture_of(relief, scale);
    const auto at = [&](Point cell) { return picture[cell * scale + Point{scale / 2, scale / 2}]; };
    const auto is_blue = [&](Point cell) { return at(cell).blue > at(cell).green; };
    EXPECT_GT(brightness(at({13, 13})), brightness(at({27, 27})) + 50);
    EXPECT_FALSE(is_blue({13, 13}));
    EXPECT_TRUE(is_blue({1, 1}));
    EXPECT_TRUE(is_blue({20, 20}));
  }
}

TEST(Relief, LevelGroundIsOneColourWhereverTheSeaStands) {
  for (const int sea_level : {0, 1, 65535, 65536}) {
    for (const std::uint16_t height : {0, 65535}) {
      const Grid<std::uint16_t> heights({5, 5}, height);
      const Grid<Colour> picture = picture_of({&heights, sea_level}, 2);
      EXPECT_EQ(std::ranges::count(picture.cells(), picture[Point{}]), 100);
    }
  }
}

}  // namespace
}  // namespace wendgate::render
