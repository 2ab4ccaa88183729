#include <sstream>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "art/art.hpp"
#include "sheet/layout.hpp"
#include "sheet/lettering.hpp"
#include "sketch.hpp"
#include "wendgate/core/random.hpp"

namespace wendgate::render {
namespace {

/// An island of `size`, and dungeons whose floors are about a fifth as wide.
world::World island(Size size, int dungeons, Random random) {
  world::World world = sketch_world(Rows(size.height, std::string(size.width, 'g')));
  for (int zone = 1; zone <= dungeons; ++zone) {
    world.zones.push_back({.title = "A", .dungeon = "AA"});
    for (int floors = random.between(2, 3); floors > 0; --floors) {
      const std::string row(size.width / 5 + random.below(5), 'f');
      world::Map& map = add_map(world, Rows(size.height / 6 + random.below(4), row));
      map.outdoors = false;
      map.zones.fill(map.zones.bounds(), zone);
    }
  }
  return world;
}

Grid<Colour> sheet_of(const world::World& world) {
  std::ostringstream out;
  write_world_png(world, compose(world, sketch_art()), out);
  return decode(out.str());
}

RC_GTEST_PROP(Sheet, PanelsHoldTheirMapsAndNeverOverlap, (std::uint64_t seed)) {
  const world::World world = island({60, 48}, static_cast<int>(seed % 14), Random(seed));
  const Layout layout = plan_sheet(world);
  RC_ASSERT(layout.panels.size() == world.zones.size() + 1);
  std::vector<Rect> panels{layout.title};
  std::vector<Rect> maps;
  const auto add_apart = [](std::vector<Rect>& areas, Rect area) {
    RC_ASSERT(std::ranges::none_of(areas, [&](Rect other) { return other.overlaps(area); }));
    areas.push_back(area);
  };
  for (const Panel& panel : layout.panels) {
    RC_ASSERT(Rect::of({}, layout.size).grown(-sheet_margin).contains(panel.area));
    add_apart(panels, panel.area);
    for (const int map : panel.maps) {
      add_apart(maps, Rect::of(layout.corners[map], world.maps[map].ground.size()));
      RC_ASSERT(panel.area.contains(maps.back()));
    }
  }
  RC_ASSERT(maps.size() == world.maps.size());
}

TEST(Sheet, AnAdventureIsPackedTightlyInALandscape) {
  for (int seed = 0; seed < 10; ++seed) {
    const world::World world = island({280, 210}, 10, Random(seed));
    const Size size = plan_sheet(world).size;
    int cells = 0;
    for (const world::Map& map : world.maps) cells += map.ground.size().area();
    EXPECT_GT(cells * 100 / size.area(), 65);
    EXPECT_GE(size.width * 10 / size.height, 12);
    EXPECT_LT(size.width * 10 / size.height, 19);
  }
}

TEST(Sheet, ShowsEachMapWhereTheLayoutSays) {
  const world::World world = island({20, 12}, 2, Random(1));
  const Grid<Colour> sheet = sheet_of(world);
  const Scenery scenery = compose(world, sketch_art());
  const std::vector<Point> corners = lay_out(world);
  for (int map = 0; map < std::ssize(world.maps); ++map) {
    const Grid<Colour> picture = map_picture(scenery, map);
    EXPECT_TRUE(all_cells(picture.bounds(), [&](Point pixel) {
      return sheet[corners[map] * tile_size + pixel] == picture[pixel];
    }));
  }
}

TEST(Sheet, ALongTitleStaysInItsPlace) {
  world::World world = island({20, 12}, 0, Random(1));
  const Grid<Colour> untitled = sheet_of(world);
  world.title = repeated("A", 5000);
  const Grid<Colour> titled = sheet_of(world);
  const Rect title = plan_sheet(world).title;
  EXPECT_FALSE(titled == untitled);
  EXPECT_TRUE(all_cells(titled.bounds(), [&](Point pixel) {
    return titled[pixel] == untitled[pixel] ||
           title.contains(Point{pixel.x / tile_size, pixel.y / tile_size});
  }));
}

TEST(Lettering, ShowsSomethingSensibleBeyondAscii) {
  const Font font = read_art(content::base_files()).font;
  const auto shown = [&](std::string_view text) { return letter(font, text, 1000); };
  EXPECT_EQ(shown("Zoë’s Łódź\t– e\u0301"), shown("Zoe's Lodz - e"));
  EXPECT_EQ(shown("竜"), font.back());
  EXPECT_EQ(shown("\xE7\xAB"), font.back());
  EXPECT_EQ(shown("\xFF"), font.back());
  EXPECT_EQ(shown("").width(), 0);
}

TEST(Lettering, CutsShortWithDots) {
  const Font font = read_art(content::base_files()).font;
  const Picture cut = letter(font, "Wend...", 1000);
  EXPECT_EQ(letter(font, "Wendgate", cut.width()), cut);
  EXPECT_EQ(letter(font, "Wendgate", 2).width(), 0);
}

}  // namespace
}  // namespace wendgate::render
