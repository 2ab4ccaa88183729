#include "wendgate/render/skin.hpp"

#include <sstream>

#include <fmt/core.h>
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "sheet/png_writer.hpp"
#include "sketch.hpp"
#include "skin/layouts.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::render {
namespace {

using testing::refuses;

constexpr Colour red{200, 0, 0, opaque};
constexpr Colour green{0, 200, 0, opaque};
constexpr Colour blue{0, 0, 200, opaque};
constexpr Size cell{6, 6};

/// A tile of six pixels a side that shows its marks: each ninth is red where the terrain runs on.
Image marked_tile(const Marks& marks) {
  Image tile(cell, red);
  for (std::size_t way = 0; way < marks.size(); ++way) {
    const bool is_cut_off = marks[(way + 7) % 8] == no_look || marks[(way + 1) % 8] == no_look;
    if (marks[way] == no_look || (way % 2 == 1 && is_cut_off)) {
      tile.fill(Rect::of((around[way] + Point{1, 1}) * 2, {2, 2}), blue);
    }
  }
  return tile;
}

/// Each quarter is `on` where its bit is set, clockwise from the top right.
Image corner_tile(unsigned bits, Colour on, Colour off) {
  Image tile(cell);
  for (int corner = 0; corner < 4; ++corner) {
    const Point way = around[2 * corner + 1];
    tile.fill({way.x > 0 ? 3 : 0, way.y > 0 ? 3 : 0, 3, 3}, (bits >> corner & 1) != 0 ? on : off);
  }
  return tile;
}

/// Grass with patches of road.
Rows any_rows() {
  Rows rows(6, std::string(7, 'g'));
  for_each_cell({1, 1, 5, 4}, [&](Point at) {
    if (*rc::gen::resize(100, rc::gen::inRange(0, 3)) != 0) rows[at.y][at.x] = 'r';
  });
  return rows;
}

class Skins : public ::testing::Test {
 protected:
  void save(const Image& image, std::string_view name = "sheet.png") const {
    std::ostringstream png;
    write_png({1, 1}, image.size(), [&](int, Image& strip) { strip = image; }, png);
    write_file(folder / name, png.str());
  }

  Skin read(std::string_view name, std::string_view text) const {
    write_file(folder / name, text);
    return {folder / name, art};
  }

  Skin described(std::string_view tiles, std::string_view keys = "") const {
    return read("skin.toml", fmt::format("tile = 6\n[[sheet]]\nimage = 'sheet.png'\n{}\n"
                                         "[sheet.tiles]\n{}\n",
                                         keys, tiles));
  }

  /// A row of tiles, with what the tileset says of them.
  Skin tiled(const std::vector<Image>& tiles, std::string_view body) const {
    Image sheet({cell.width * static_cast<int>(tiles.size()), cell.height});
    for (int x = 0; x < std::ssize(tiles); ++x) draw_over(sheet, tiles[x], {x * cell.width, 0});
    save(sheet);
    return read("skin.tsx",
                fmt::format(R"(<tileset name="t" tilewidth="6" tileheight="6" tilecount="{0}" )"
                            R"(columns="{0}"><image source="sheet.png" width="{1}" height="6"/>)"
                            "\n{2}</tileset>",
                            tiles.size(), sheet.width(), body));
  }

  Image picture(const Skin& skin, const Rows& ground, const Rows& cover = {}) const {
    return map_picture(compose(sketch_world(ground, cover), art, skin));
  }

  /// The layout's block at the sheet's corner, and a green tile at column 12.
  void save_block(const std::string& layout) const {
    Image sheet({13 * cell.width, 4 * cell.height}, green);
    for (const auto& [at, marks] : read_layout(built_in_layouts().at(layout)).slots) {
      draw_over(sheet, marked_tile(marks), at * cell.width);
    }
    save(sheet);
  }

  /// Whether each cell of road shows just the neighbours that it has.
  static bool shows_neighbours(const Image& image, const Rows& rows, bool with_corners) {
    return all_cells({1, 1, 5, 4}, [&](Point at) {
      Marks marks{};
      for (std::size_t way = 0; way < marks.size(); ++way) {
        const Point other = at + around[way];
        marks[way] = rows[other.y][other.x] == 'r' || (way % 2 == 1 && !with_corners) ? 1 : 0;
      }
      const Image wanted = rows[at.y][at.x] == 'r' ? marked_tile(marks) : Image(cell, green);
      return part_of(image, Rect::of(at * cell.width, cell)) == wanted;
    });
  }

  /// Whether the road is red, the grass green, and neither strays from its cells.
  static bool fills_cells(const Image& image, const Rows& rows) {
    return all_cells(image.bounds(), [&](Point at) {
      return image[at] == (rows[at.y / cell.height][at.x / cell.width] == 'r' ? red : green);
    });
  }

  testing::ScratchFolder folder;
  content::PackFiles art = sketch_art();
};

RC_GTEST_FIXTURE_PROP(Skins, EveryLayoutOfCellsDrawsAnyShape, ()) {
  const auto [layout, with_corners] = *rc::gen::element<std::pair<std::string, bool>>(
      std::pair("blob-47", true), std::pair("rpg-maker-a2", true), std::pair("edge-16", false),
      std::pair("nine-slice", false), std::pair("dawnlike-floor", false));
  save_block(layout);
  const Skin skin =
      described(fmt::format("g = [12, 0]\nr = {{at = [0, 0], layout = '{}'}}", layout));
  const Rows rows = any_rows();
  RC_ASSERT(shows_neighbours(picture(skin, rows), rows, with_corners));
}

// In these templates each tile carries on from those beside it, which a slip would break.
TEST(SkinLayouts, TheCornerAndBlobTemplatesAreWholeAndSeamless) {
  for (const auto& [name, count] : {std::pair("corner-16", 16U), std::pair("blob-47", 47U)}) {
    const TileLayout layout = read_layout(built_in_layouts().at(name));
    std::set<Marks> shapes;
    for (const auto& [at, marks] : layout.slots) {
      shapes.insert(marks);
      const auto east = std::ranges::find(layout.slots, at + Point{1, 0}, &TileLayout::Slot::at);
      if (count == 16 && east != layout.slots.end()) {
        EXPECT_TRUE(marks[1] == east->marks[7] && marks[3] == east->marks[5]);
      }
    }
    EXPECT_EQ(shapes.size(), count);
  }
}

RC_GTEST_FIXTURE_PROP(Skins, ClearCornerTilesKeepToTheirCells, ()) {
  Image sheet({5 * cell.width, 4 * cell.height});
  sheet.fill({4 * cell.width, 0, cell.width, cell.height}, green);
  const std::array<unsigned, 16> bits{4, 3, 14, 6, 10, 7, 15, 13, 1, 9, 11, 12, 0, 2, 5, 8};
  for (int tile = 0; tile < 16; ++tile) {
    draw_over(sheet, corner_tile(bits[tile], red, {}), Point{tile % 4, tile / 4} * cell.width);
  }
  save(sheet);
  const Skin skin = described("g = [4, 0]\nr = {at = [0, 0], layout = 'corner-16'}");
  const Rows rows = any_rows();
  RC_ASSERT(fills_cells(picture(skin, rows), rows));
}

RC_GTEST_FIXTURE_PROP(Skins, ACornerWangSetIsTurnedWhereItLacksATile, ()) {
  std::vector<Image> tiles;
  std::string set;
  for (const unsigned bits : {0U, 1U, 3U, 5U, 7U, 15U}) {
    const auto at = [&](int corner) { return (bits >> corner & 1) + 1; };
    set += fmt::format(R"(<wangtile tileid="{}" wangid="0,{},0,{},0,{},0,{}"/>)", tiles.size(),
                       at(0), at(1), at(2), at(3));
    tiles.push_back(corner_tile(bits, red, green));
  }
  const Skin skin = tiled(tiles, R"(<transformations rotate="1"/><wangsets>
    <wangset name="Land" type="corner"><wangcolor name=" G"/><wangcolor name="r"/>)" +
                                     set + "</wangset></wangsets>");
  const Rows rows = any_rows();
  RC_ASSERT(fills_cells(picture(skin, rows), rows));
}

RC_GTEST_FIXTURE_PROP(Skins, EdgeAndMixedWangSetsDrawOneColourOnTheOther, (bool is_mixed)) {
  std::vector<Image> tiles{Image(cell, green)};
  std::string set = R"(<wangtile tileid="0" wangid="2,2,2,2,2,2,2,2"/>)";
  for (auto [at, marks] :
       read_layout(built_in_layouts().at(is_mixed ? "blob-47" : "edge-16")).slots) {
    if (std::ranges::count(marks, TileLayout::own) == 0) continue;
    tiles.push_back(marked_tile(marks));
    for (LookId& mark : marks) mark = mark == TileLayout::own ? 1 : 2;
    set += fmt::format(R"(<wangtile tileid="{}" wangid="{}"/>)", tiles.size() - 1,
                       fmt::join(marks, ","));
  }
  const Skin skin =
      tiled(tiles, fmt::format(R"(<wangsets><wangset name="Roads" type="{}"><wangcolor name="r"/>)"
                               R"(<wangcolor name="g"/>{}</wangset></wangsets>)",
                               is_mixed ? "mixed" : "edge", set));
  const Rows rows = any_rows();
  RC_ASSERT(shows_neighbours(picture(skin, rows), rows, is_mixed));

  const Tileset tileset = compose(sketch_world(rows), art, skin).tileset;
  RC_ASSERT(tileset.brushes.size() == 1U);
  const auto laid = std::ranges::count_if(tileset.brushes[0].entries, &SkinBrush::Entry::weight);
  RC_PRE(tileset.brushes[0].colours.size() == 2U);
  RC_ASSERT(laid == std::ssize(tiles));
}

TEST_F(Skins, AWallIsALineRoundItsInside) {
  save_block("dawnlike-wall");
  const Image image = picture(
      described("'g, t' = [12, 0]\nr = {at = [0, 0], layout = 'dawnlike-wall', inside = [12, 0]}"),
      {"rrrrr", "rrrrr", "rrgrr", "rrrrr", "rrrrr"});
  const auto tile_at = [&](Point at) { return part_of(image, Rect::of(at * cell.width, cell)); };
  EXPECT_EQ(tile_at({0, 0}), Image(cell, green));
  EXPECT_EQ(tile_at({1, 1}), marked_tile({0, 1, 1, 1, 1, 1, 0, 1}));
  EXPECT_EQ(tile_at({2, 1}), marked_tile({0, 1, 1, 1, 0, 1, 1, 1}));
  EXPECT_EQ(tile_at({3, 2}), marked_tile({1, 1, 0, 1, 1, 1, 0, 1}));
}

TEST_F(Skins, ClassesGiveVariantsByProbability) {
  const Skin skin = tiled({Image(cell, green), Image(cell, red), Image(cell, blue)}, R"x(
    <tile id="0" type="g" probability="3"/><tile id="2" type="g" probability="0"/>
    <tile id="1" class="Mine"><properties><property name="skin" value="g"/></properties></tile>)x");
  const Image image = picture(skin, Rows(40, std::string(40, 'g')));
  EXPECT_NEAR(std::ranges::count(image.cells(), red), 400 * cell.area(), 60 * cell.area());
  EXPECT_EQ(std::ranges::count(image.cells(), blue), 0);
}

TEST_F(Skins, MarginsSpacingAndAClearColourAreHeeded) {
  Image sheet({17, 17}, blue);
  sheet.fill({2, 2, 6, 6}, green);
  sheet.fill({9, 2, 6, 6}, red);
  sheet.fill({9, 9, 6, 3}, red);
  save(sheet);
  const Image image = picture(described("g = [0, 0]\no = {at = [1, 0], size = [1, 2]}",
                                        "margin = 2\nspacing = 1\ntransparent = '#0000C8'"),
                              {"g", "g", "g"}, {" ", " ", "o"});
  Image wanted({6, 18}, green);
  wanted.fill({0, 6, 6, 9}, red);
  EXPECT_EQ(image, wanted);
}

TEST_F(Skins, TheNarrowestEntryGetsAName) {
  art = content::base_files();
  const Skin skin = tiled({Image(cell, green), Image(cell, red), Image(cell, blue)}, R"(
    <tile id="0" type="Creature farmer"/><tile id="1" type="*"/><tile id="2" type="people, *_key"/>)");
  EXPECT_EQ(skin.frames("creature_farmer_she")[0], Image(cell, green));
  EXPECT_EQ(skin.frames("creature_smith_he")[0], Image(cell, blue));
  EXPECT_EQ(skin.frames("boss_key")[0], Image(cell, blue));
  EXPECT_EQ(skin.frames("oak")[0], Image(cell, red));
  EXPECT_TRUE(skin.frames("footprint").empty());
}

TEST_F(Skins, WhatIsLeftOutIsListedAndDrawnAsItWas) {
  save(Image({32, 32}, red));
  const Skin skin =
      read("skin.toml", "tile = 32\n[[sheet]]\nimage = 'sheet.png'\ntiles.b = [0, 0]");
  const world::World world = sketch_world({"ggwwg", "grrmm", "ggttm"}, {"     ", "o    ", "     "});
  EXPECT_EQ(skin.left_out(world), (std::vector<std::string>{"g", "m", "o", "r", "t", "w"}));
  const Image plain = map_picture(compose(world, art));
  EXPECT_EQ(map_picture(compose(world, art, skin)), resized(plain, {160, 96}));
}

TEST_F(Skins, AFaultIsToldWithItsLine) {
  art = content::base_files();
  save(Image({12, 12}, red));
  const std::vector<std::pair<std::string, std::string>> faults{
      {"gras = [0, 0]",
       R"(skin.toml:6: sheet.tiles.gras: unknown name "gras"; did you mean "grass")"},
      {"grass = [2, 0]", "needs tile [2, 0], but sheet.png has 2 columns and 2 rows"},
      {"grass = [0]", "expected [column, row]"},
      {"grass = {at = [0, 0], layout = 'blob'}", R"(did you mean "blob-47")"},
      {"grass = {at = [0, 0], under = 'oak'}", "expected one ground"},
      {"grass = {at = [0, 0], weights = [1, 2]}", "one for each place"},
      {"grass = [0, 0]\n'sand, Grass' = [1, 0]",
       R"(:7: sheet.tiles.sand, Grass: "grass" has tiles)"},
      {"[layouts]\nmine = \"### ##\\n### ###\\n### ###\"",
       "layouts.mine: row 1: expected 2 words"}};
  for (const auto& fault : faults) {
    EXPECT_TRUE(refuses([&] { described(fault.first); }, fault.second));
  }
  EXPECT_TRUE(refuses([&] { tiled({Image(cell)}, R"(<tile id="0" type="chset"/>)"); },
                      R"(skin.tsx:2: unknown name "chset"; did you mean "chest")"));
  EXPECT_TRUE(refuses([&] { tiled({Image(cell)}, R"(<tile id="1" type="chest"/>)"); },
                      "tile 1 lies outside sheet.png"));
}

TEST_F(Skins, AnImageThatIsTooLargeOrBrokenIsRefused) {
  save(Image({16'385, 1}));
  EXPECT_TRUE(refuses([&] { described("g = [0, 0]"); }, "it is 16385x1"));
  save(Image(cell));
  write_file(folder / "sheet.png", read_file(folder / "sheet.png", 1000).substr(0, 45));
  EXPECT_TRUE(refuses([&] { described("g = [0, 0]"); }, "sheet.png: the PNG is damaged"));
  write_file(folder / "sheet.png", "GIF89a");
  EXPECT_TRUE(refuses([&] { described("g = [0, 0]"); }, "not a PNG"));
}

}  // namespace
}  // namespace wendgate::render
