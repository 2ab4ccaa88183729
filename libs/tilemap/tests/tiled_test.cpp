#include "wendgate/tilemap/tiled.hpp"

#include <sstream>

#include <fmt/core.h>
#include <rapidcheck.h>

#include "wendgate/core/files.hpp"
#include "wendgate/testing/support.hpp"
#include "wendgate/tilemap/packing.hpp"
#include "wendgate/tilemap/project.hpp"
#include "wendgate/tilemap/tmx.hpp"

namespace wendgate::tilemap {
namespace {

using testing::refuses;

class TiledJson : public ::testing::Test {
 protected:
  Map read(std::string_view text) const {
    write_file(folder / "map.tmj", text);
    return read_map(folder / "map.tmj");
  }

  /// A map of two cells by one.
  Map read_with(std::string_view layers, std::string_view more = R"("tilesets": [])") const {
    return read(fmt::format(R"({{"orientation": "orthogonal", "width": 2, "height": 1,
        "tilewidth": 8, "tileheight": 8, "layers": [{}], {}}})",
                            layers, more));
  }

  std::vector<Gid> tiles(std::string_view data) const {
    const Map map = read_with(
        fmt::format(R"({{"type": "tilelayer", "name": "a", "width": 2, "height": 1, {}}})", data));
    return {map.layers[0].tiles.cells().begin(), map.layers[0].tiles.cells().end()};
  }

  testing::ScratchFolder folder;
};

Map map_of_everything() {
  using enum Property::Type;
  const Properties properties{{"a", text, "\"é\"\n"},    {"b", flag, "true"}, {"c", integer, "-3"},
                              {"d", real, "0.5"},        {"e", object, "2"},  {"f", file, "x.txt"},
                              {"g", colour, "#ff102030"}};
  Layer tiles{
      .name = "tiles", .visible = false, .properties = properties, .tiles = Grid<Gid>({3, 2})};
  tiles.tiles[{2, 1}] = 0xe000'0004;
  tiles.tiles[{0, 0}] = 1;
  const Layer objects{
      .kind = Layer::Kind::objects,
      .name = "objects",
      .offset = {-1.5, 2},
      .objects = {
          {.id = 1, .name = "a", .type = "door", .at = {1.25, 2}, .width = 3, .height = 4},
          {.id = 2, .width = 8, .height = 8, .rotation = 90, .gid = 0x8000'0002},
          {.id = 3, .shape = Object::Shape::point, .properties = properties},
          {.id = 5, .shape = Object::Shape::ellipse, .visible = false},
          {.id = 7, .shape = Object::Shape::polygon, .points = {{0, 0}, {4, 0}, {0, 4.5}}}}};
  return {.size = {3, 2},
          .tile_size = {8, 8},
          .properties = properties,
          .tilesets = {{.name = "set",
                        .tile_size = {8, 8},
                        .count = 4,
                        .columns = 2,
                        .image = "set.png",
                        .image_size = {16, 16},
                        .object_anchor = {1, 1},
                        .tiles = {{3, {"chest", properties}}},
                        .transparent_colour = "#ff00ff",
                        .tile_offset = {-2, 3},
                        .transformations = {.flip_vertically = true, .rotate = true},
                        .wang_sets = {{"shores",
                                       WangSet::Kind::corner,
                                       2,
                                       {{"sea", "#0000ff", 1, 0.25}, {"sand"}},
                                       {{1, {0, 1, 0, 2, 0, 0, 0, 1}}}}}},
                       {.first_gid = 5,
                        .count = 1,
                        .tiles = {{7,
                                   {.probability = 0.5,
                                    .image = "a/b.png",
                                    .image_size = {20, 30},
                                    .image_part = {1, 2, 3, 4},
                                    .animation = {{7, 100}, {7, 50}}}}}}},
          .layers = {tiles, {.kind = Layer::Kind::group, .name = "group", .layers = {objects}}}};
}

TEST_F(TiledJson, AMapReadsBackAsItWasWritten) {
  std::ostringstream out;
  write_map(map_of_everything(), out);
  EXPECT_EQ(read(out.str()), map_of_everything());
}

TEST_F(TiledJson, SoDoesOneInXml) {
  const Map map = map_of_everything();
  std::ostringstream embedded;
  write_tmx(map, embedded);
  EXPECT_EQ(read(embedded.str()), map);

  const std::vector<std::string> sources{"first.tsx"};
  std::ostringstream tileset;
  write_tsx(map.tilesets[0], tileset);
  write_file(folder / sources[0], tileset.str());
  std::ostringstream referring;
  write_tmx(map, referring, sources);
  EXPECT_LT(referring.str().size(), embedded.str().size());
  EXPECT_EQ(read(referring.str()), map);
  RecentTilesets recent;
  for (int time = 0; time < 3; ++time) EXPECT_EQ(read_map(folder / "map.tmj", {}, &recent), map);
  EXPECT_EQ(recent.files.size(), 1);
}

TEST_F(TiledJson, CsvIsReadHoweverItIsSpaced) {
  for (const char* csv : {"\n0,\n10\n", "0\n10", "00,010", "0,10,", ",0,,10", "0, 10"}) {
    const Map map = read(fmt::format(
        R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
           <layer width="2" height="1"><data encoding="csv">{}</data></layer></map>)",
        csv));
    EXPECT_TRUE(std::ranges::equal(map.layers[0].tiles.cells(), std::vector<Gid>{0, 10})) << csv;
  }
}

TEST(TiledXml, RefusesTextThatItCannotHold) {
  std::ostringstream out;
  EXPECT_TRUE(
      testing::refuses([&] { write_tsx({.name = "bell\a"}, out); }, "the name of a <tileset>"));
}

TEST_F(TiledJson, AWorldReadsBackAsItWasWritten) {
  const std::vector<Placement> placements{{"a.tmj", {-16, 0, 32, 48}}, {"é/b.tmj", {1, 2, 3, 4}}};
  std::ostringstream out;
  write_placements(placements, out);
  write_file(folder / "a.world", out.str());
  EXPECT_EQ(read_placements(folder / "a.world"), placements);
}

TEST_F(TiledJson, EveryEncodingGivesTheSameTiles) {
  const std::vector<Gid> expected{258, 0x8000'0001};
  EXPECT_EQ(tiles(R"("data": [258, 2147483649])"), expected);
  for (const auto& [compression, data] :
       std::map<std::string, std::string>{{"", "AgEA\\nAAEAAIA="},
                                          {"zlib", "eJxjYmRgAKIGAACjAIU="},
                                          {"gzip", "H4sIAAAAAAACA2NiZGAAogYA5Td01AgAAAA="},
                                          {"zstd", "KLUv/QRYQQAAAgEAAAEAAIAzi6yh"}}) {
    EXPECT_EQ(tiles(fmt::format(R"("encoding": "base64", "compression": "{}", "data": "{}")",
                                compression, data)),
              expected)
        << compression;
  }
}

TEST_F(TiledJson, RefusesDamagedTiles) {
  const auto reading = [&](std::string_view data) { return [this, data] { tiles(data); }; };
  EXPECT_TRUE(refuses(reading(R"("data": [1])"), R"(map.tmj: layer "a": it has 1 tiles for 2)"));
  EXPECT_TRUE(refuses(reading(R"("data": [1, -1])"), "only whole numbers"));
  EXPECT_TRUE(refuses(reading(R"("encoding": "base64", "data": "AgEA")"), "not 8 bytes long"));
  EXPECT_TRUE(refuses(reading(R"("encoding": "base64", "data": "Ag*A")"), "not base64"));
  EXPECT_TRUE(refuses(reading(R"("encoding": "base64", "compression": "zstd", "data": "AgEA")"),
                      "damaged"));
  EXPECT_TRUE(refuses(reading(R"("encoding": "base64", "compression": "lz4", "data": "")"), "lz4"));
  EXPECT_TRUE(refuses([] { unpacked(deflated(std::string(1 << 20, 'a')), "zlib", 8); }, "8 bytes"));
}

TEST_F(TiledJson, FindsTilesInExternalAndSparseTilesets) {
  write_file(folder / "sets/far.tsj", R"({"tilecount": 1, "image": "../art/far.png",
      "tiles": [{"id": 9, "class": "door"}]})");
  const Map map = read_with("", R"("tilesets": [{"firstgid": 5, "source": "sets/far.tsj"},
      {"firstgid": 1, "name": "near", "tilecount": 2}])");
  EXPECT_EQ(map.tileset_of(0x4000'0002).name, "near");
  EXPECT_EQ(map.tileset_of(5).image, "art/far.png");
  EXPECT_EQ(map.tile(14).type, "door");
  EXPECT_TRUE(refuses([&] { map.tile(3); }, "tile 3 is in none"));
  EXPECT_TRUE(refuses([&] { map.tile(15); }, "tile 15 is in none"));
}

TEST_F(TiledJson, RefusesByNameWhatItDoesNotRead) {
  write_file(folder / "loop.tsj", R"({"source": "loop.tsj"})");
  EXPECT_TRUE(refuses([&] { read(R"({"jsonVersion": "1.5", "levels": []})"); }, "LDtk"));
  EXPECT_TRUE(refuses([&] { read(R"({"type": "tileset"})"); }, "not a Tiled map"));
  for (const auto& fault : std::map<std::string, std::string>{
           {R"("tilesets": [{"firstgid": 1, "source": "loop.tsj"}])", "lead on to another"},
           {R"("tilesets": [{"firstgid": 1, "source": "lost.tsj"}])", "lost.tsj: cannot read"},
           {R"("tilesets": [{"firstgid": 1, "tileproperties": {}}])", "Tiled 1.1"}}) {
    EXPECT_TRUE(refuses([&] { read_with("", fault.first); }, fault.second));
  }
  EXPECT_TRUE(refuses(
      [&] { read_with(R"({"type": "objectgroup", "objects": [{"id": 4, "template": "a.tj"}]})"); },
      "a.tj: cannot read"));
}

TEST_F(TiledJson, RefusesAHugeMapBeforeHoldingIt) {
  EXPECT_TRUE(refuses(
      [&] {
        read(R"({"orientation": "orthogonal", "width": 16384, "height": 16384, "tilewidth": 8,
            "tileheight": 8, "layers": [{"type": "tilelayer"}]})");
      },
      "more than 67108864 cells"));
}

TEST_F(TiledJson, ATilesetsArtIsTheSameInXmlAndJson) {
  write_file(folder / "a.tsx", R"(<tileset name="a" tilecount="4">
      <editorsettings><export target="a.tsj" format="json"/></editorsettings>
      <tileoffset x="1" y="-2"/><transformations hflip="1" vflip="0"/>
      <image source="a.png" trans="FF00ff"/>
      <tile id="1" probability="0.5" x="2" y="3" width="4" height="5">
      <image source="b.png" width="8" height="9"/>
      <animation><frame tileid="2" duration="70"/></animation></tile>
      <wangsets><wangset name="w" type="edge" tile="-1">
      <wangcolor name="c" color="#ff0000" tile="3" probability="2"><properties/></wangcolor>
      <wangtile tileid="3" wangid="1,0,0,0,1,0,0,0"/></wangset></wangsets></tileset>)");
  write_file(folder / "a.tsj", R"({"name": "a", "tilecount": 4, "tileoffset": {"x": 1, "y": -2},
      "transformations": {"hflip": true}, "image": "a.png", "transparentcolor": "#ff00ff",
      "tiles": [{"id": 1, "probability": 0.5, "x": 2, "y": 3, "width": 4, "height": 5,
      "image": "b.png", "imagewidth": 8, "imageheight": 9,
      "animation": [{"tileid": 2, "duration": 70}]}],
      "wangsets": [{"name": "w", "type": "edge", "tile": -1,
      "colors": [{"name": "c", "color": "#ff0000", "tile": 3, "probability": 2}],
      "wangtiles": [{"tileid": 3, "wangid": [1, 0, 0, 0, 1, 0, 0, 0]}]}]})");
  const Tileset tileset = read_tileset(folder / "a.tsx");
  EXPECT_TRUE(tileset == read_tileset(folder / "a.tsj"));
  EXPECT_EQ(tileset.wang_sets.at(0).tiles.at(3), (WangId{1, 0, 0, 0, 1, 0, 0, 0}));
  EXPECT_EQ(tileset.tiles.at(1).image_part, (Rect{2, 3, 4, 5}));
}

TEST_F(TiledJson, OldTerrainsAndWangSetsAreConverted) {
  write_file(folder / "a.tsx", R"(<tileset tilecount="4"><image source="a.png"/>
      <terraintypes><terrain name="a" tile="0"/><terrain name="b" tile="1"/></terraintypes>
      <tile id="2" terrain="0,1,,0"/>
      <wangsets><wangset name="w"><wangedgecolor name="e"/><wangcornercolor name="c"/>
      <wangtile tileid="1" wangid="0x10000011"/>
      <wangtile tileid="1" wangid="0x1" hflip="true"/></wangset></wangsets></tileset>)");
  const std::vector<WangSet> sets = read_tileset(folder / "a.tsx").wang_sets;
  ASSERT_EQ(sets.size(), 2);
  EXPECT_EQ(sets[0].kind, WangSet::Kind::corner);
  EXPECT_EQ(sets[0].tiles.at(2), (WangId{0, 2, 0, 1, 0, 0, 0, 1}));
  EXPECT_EQ(sets[1].colours.at(1).name, "c");
  EXPECT_EQ(sets[1].tiles.at(1), (WangId{1, 2, 0, 0, 0, 0, 0, 2}));
}

TEST_F(TiledJson, OddArtSpoilsATilesetButNotAMap) {
  for (const auto& fault : std::map<std::string, std::string>{
           {R"("wangsets": 3)", "wangsets"},
           {R"("wangsets": [{"wangtiles": [{"tileid": 0, "wangid": [1]}]}])", "8 numbers"},
           {R"("wangsets": [{"name": "w", "wangtiles": [{"tileid": 0, "wangid": "0x2"}]}])",
            R"(Wang set "w": tile 0: there is no colour 2)"},
           {R"("transparentcolor": "pinkish")", "pinkish"},
           {R"("tiles": [{"id": 0, "probability": "often"}])", "tile 0: "}}) {
    write_file(folder / "a.tsj", fmt::format(R"({{"tilecount": 1, {}}})", fault.first));
    EXPECT_TRUE(refuses([&] { read_tileset(folder / "a.tsj"); }, fault.second));
    const Map map = read_with("", R"("tilesets": [{"firstgid": 1, "source": "a.tsj"}])");
    EXPECT_TRUE(map.tileset_of(1).wang_sets.empty());
  }
}

TEST(Properties, AreFoundWhateverTheirCaseAndSpaces) {
  Properties properties{{.name = " Solid ", .value = "true"}};
  EXPECT_EQ(find_property(properties, "solid"), properties.data());
  EXPECT_EQ(find_property(properties, "needs"), nullptr);
  properties.push_back({.name = "solid", .value = "false"});
  EXPECT_TRUE(refuses([&] { find_property(properties, "solid"); }, "disagree"));
}

TEST(Packing, KeepsAnyBytes) {
  EXPECT_EQ(to_base64("fooba"), "Zm9vYmE=");
  EXPECT_EQ(to_base64("\xFB\xFF\xBF\xFE"), "+/+//g==");
  EXPECT_TRUE(rc::check([](const std::string& bytes) {
    RC_ASSERT(unpacked(from_base64(to_base64(deflated(bytes))), "zlib", bytes.size()) == bytes);
  }));
}

}  // namespace
}  // namespace wendgate::tilemap
