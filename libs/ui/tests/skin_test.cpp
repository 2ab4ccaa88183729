#include <gtest/gtest.h>

#include "scene.hpp"

namespace wendgate::ui {
namespace {

constexpr int side = 32;
// None is in the built-in palette.
constexpr Rgb floor_even = 0x907050;
constexpr Rgb floor_odd = 0x509070;
constexpr Rgb chest = 0xe010e0;
constexpr Rgb hero = 0x10e0e0;

/// A skin of 32 pixels, whose floor has stripes that are one pixel wide.
class Skinned : public ::testing::Test {
 protected:
  Skinned() {
    Grid<Rgb> sheet({3 * side, side});
    for_each_cell(sheet.bounds(), [&](Point at) {
      sheet[at] = std::array{at.x % 2 == 0 ? floor_even : floor_odd, chest, hero}[at.x / side];
    });
    PendingFile(folder_ / "sheet.png", [&](std::ostream& out) {
      render::write_rgb_png(sheet, 1, out);
    }).commit();
    write_file(skin(), R"(tile = 32
      [[sheet]]
      image = "sheet.png"
      tiles = { flagstones = [0, 0], chest = [1, 0], creature_warrior = [2, 0] })");
  }

  std::filesystem::path skin() const { return folder_ / "skin.toml"; }

 private:
  testing::ScratchFolder folder_;
};

/// Allows for the shadow of a cloud.
bool is_like(Rgb shown, Rgb wanted) {
  return std::ranges::all_of(std::array{0, 8, 16}, [&](int shift) {
    const auto part = [&](Rgb colour) { return static_cast<int>(colour >> shift & 255); };
    return std::abs(part(shown) - part(wanted)) <= 4 + part(wanted) / 6;
  });
}

TEST_F(Skinned, TheWindowShowsEachPixelOfTheSkinAndTheBuiltInArtForTheRest) {
  Scene scene({"..........", ".S..c.z..G", ".........."}, skin());
  scene.begin();
  const Canvas canvas = scene.picture(3);
  ASSERT_EQ(canvas.detail(), 2);
  const auto pixel_of = [&](Point cell, int across = 0) {
    return canvas.pixels()[scene.place_of(cell) * 2 + Point{across, 0}];
  };
  EXPECT_PRED2(is_like, pixel_of({3, 1}), floor_even);
  EXPECT_PRED2(is_like, pixel_of({3, 1}, 1), floor_odd);
  EXPECT_PRED2(is_like, pixel_of({4, 1}), chest);
  EXPECT_PRED2(is_like, pixel_of({1, 1}), hero);
  EXPECT_GT(scene.likeness({6, 1}, "creature_zombie"), 90);

  // A small window has fewer pixels than the skin.
  EXPECT_PRED2(is_like, scene.picture().pixels()[scene.place_of({3, 1})],
               blend(floor_even, floor_odd, full / 2));
}

TEST_F(Skinned, LightAndFogFallAsOnTheBuiltInArt) {
  Scene scene(std::vector<std::string>{"S" + std::string(30, '.') + "G"}, skin());
  scene.world.maps[0].outdoors = false;
  scene.begin();
  for (int step = 0; step < 10; ++step) scene.tap({"d"});
  scene.pass(4000);
  const Canvas canvas = scene.picture(2);
  const auto pixel_of = [&](int x) { return canvas.pixels()[scene.place_of({x, 0}) * 2]; };
  EXPECT_GT(pixel_of(11) >> 16, (pixel_of(2) >> 16) + 40);
  EXPECT_NE(pixel_of(2), ink::night);
  EXPECT_EQ(pixel_of(22), ink::night);
}

TEST(Canvas, MoreDetailDrawsTheSamePictureLarger) {
  const render::SpriteBook art(content::base_files());
  const auto drawn = [&](int detail) {
    Canvas canvas(art, {40, 30}, detail);
    canvas.paste(Grid<Rgb>::of({2, 2}, {1, 2, 3, 4}), {39, -1});
    canvas.fill({-3, 2, 20, 40}, ink::good, 100);
    canvas.sprite("creature_warrior", {-5, 4}, {.mirrored = true, .scale = 2, .sunk = 3});
    canvas.text("Wendgate", {12, 24}, {.outlined = true});
    return canvas.pixels();
  };
  const Grid<Rgb> small = drawn(1);
  const Grid<Rgb> large = drawn(3);
  EXPECT_EQ((small[{39, 0}]), 3U);
  EXPECT_TRUE(all_cells(large.bounds(),
                        [&](Point at) { return large[at] == small[{at.x / 3, at.y / 3}]; }));
}

TEST(Decal, APixelIsTheMeanOfWhatItCoversAndClearPixelsLendNoColour) {
  const auto image = render::Image::of({2, 1}, {{200, 100, 0, 255}, {}});
  EXPECT_EQ(decal_of(image, {3, 1}), Decal::of({3, 1}, {0xffc86400, 0x7fc86400, 0}));
  EXPECT_EQ(decal_of(image, {1, 1}), Decal::of({1, 1}, {0x7fc86400}));
}

}  // namespace
}  // namespace wendgate::ui
