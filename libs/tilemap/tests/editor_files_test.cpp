#include <fmt/core.h>

#include "wendgate/core/files.hpp"
#include "wendgate/testing/support.hpp"
#include "wendgate/tilemap/ldtk.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::tilemap {
namespace {

using testing::refuses;

class EditorFiles : public ::testing::Test {
 protected:
  Map read(std::string_view text) const {
    write_file(folder / "map.tmx", text);
    return read_map(folder / "map.tmx");
  }

  /// A map of two cells by one.
  Map read_xml(std::string_view content, bool is_infinite = false) const {
    return read(fmt::format(R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8"
        tileheight="8" infinite="{:d}">{}</map>)",
                            is_infinite, content));
  }

  static std::string layer(std::string_view data) {
    return fmt::format(R"(<layer name="a" width="2" height="1">{}</layer>)", data);
  }

  ::testing::AssertionResult refused(std::string_view content, std::string_view words,
                                     bool is_infinite = false) const {
    return refuses([&] { read_xml(content, is_infinite); }, words);
  }

  std::vector<Placement> read_world(std::string_view text) const {
    write_file(folder / "a.world", text);
    return read_placements(folder / "a.world");
  }

  testing::ScratchFolder folder;
};

TEST_F(EditorFiles, EveryXmlEncodingGivesTheSameTiles) {
  const auto expected = Grid<Gid>::of({2, 1}, {258, 0x8000'0001});
  for (const char* data :
       {R"(<data><tile gid="258"/><tile gid="2147483649"/></data>)",
        "<data encoding='csv'>\r\n258,<!-- a note -->\r\n2147483649\r\n</data>",
        "<data encoding='base64'>\n AgEAAAEAAIA=\n</data>",
        "<data encoding='base64' compression='zlib'>eJxjYmRgAKIGAACjAIU=</data>",
        "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NiZGAAogYA5Td01AgAAAA=</data>",
        "<data encoding='base64' compression='zstd'>KLUv/QRYQQAAAgEAAAEAAIAzi6yh</data>"}) {
    EXPECT_TRUE(read_xml(layer(data)).layers[0].tiles == expected) << data;
  }
}

TEST_F(EditorFiles, XmlMeansWhatJsonDoes) {
  write_file(folder / "sets/a.tsx",
             "\xEF\xBB\xBF"
             R"(<?xml version="1.0"?>
      <tileset name="a" tilecount="4" objectalignment="center"><image source="lost.png" width="9"/>
      <tile id="3" class="chest"><animation/></tile></tileset>)");
  const Map xml = read_xml(R"(<tileset firstgid="2" source="sets/a.tsx"/>
      <group name="g" offsetx="-1.5" visible="0"><imagelayer/><objectgroup>
      <object id="1" class="gate" x="1e1" gid="2147483650"><properties>
      <property name="a">é &lt;&#10;b</property><property name="b" type="bool" value="true"/>
      <property name="c" type="list"><item value="1"/></property></properties></object>
      <object id="2" type="start"><point/></object>
      <object id="3"><polygon points="0,0 4,-0.5"/></object></objectgroup></group>)");
  EXPECT_TRUE(xml == read(R"({"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 8,
      "tileheight": 8, "tilesets": [{"firstgid": 2, "name": "a", "tilecount": 4, "imagewidth": 9,
      "objectalignment": "center", "image": "sets/lost.png", "tiles": [{"id": 3, "type": "chest"}]}],
      "layers": [{"type": "group", "name": "g", "offsetx": -1.5, "visible": false, "layers": [
      {"type": "imagelayer"}, {"type": "objectgroup", "objects": [
      {"id": 1, "type": "gate", "x": 10, "gid": 2147483650, "properties": [
      {"name": "a", "value": "é <\nb"}, {"name": "b", "type": "bool", "value": true},
      {"name": "c", "type": "list", "value": []}]}, {"id": 2, "type": "start", "point": true},
      {"id": 3, "polygon": [{"x": 0, "y": 0}, {"x": 4, "y": -0.5}]}]}]}]})"));
}

TEST_F(EditorFiles, AnInfiniteMapHoldsAllItsChunks) {
  const Map map = read_xml(layer(R"(<data encoding="csv">
      <chunk x="-2" y="-1" width="2" height="1">1,2</chunk>
      <chunk x="1" y="0" width="1" height="1">3</chunk></data>)") +
                               layer("<data encoding='csv'/>"),
                           true);
  EXPECT_EQ(map.origin, (Point{-2, -1}));
  EXPECT_TRUE(map.layers[0].tiles == Grid<Gid>::of({4, 2}, {1, 2, 0, 0, 0, 0, 0, 3}));
  EXPECT_TRUE(map.layers[1].tiles == Grid<Gid>({4, 2}));
}

TEST_F(EditorFiles, ObjectsTakeFromTemplatesWhatTheyDoNotSet) {
  write_file(folder / "a.tsx", R"(<tileset tilecount="4"/>)");
  write_file(folder / "t/b.tsj", R"({"tilecount": 2, "tiles": [{"id": 1, "type": "goal"}]})");
  write_file(folder / "t/door.tx", R"(<template><tileset firstgid="1" source="../a.tsx"/>
      <object name="door" type="gate" gid="2147483650" width="8" height="16" rotation="90">
      <properties><property name="needs" value="key"/><property name="to" type="file" value="m.tmx"/>
      </properties></object></template>)");
  write_file(folder / "t/flag.tj", R"({"type": "template", "object": {"gid": 2},
      "tileset": {"firstgid": 1, "source": "b.tsj"}})");
  const Map map = read_xml(R"(<tileset firstgid="11" source="a.tsx"/><objectgroup>
      <object id="1" template="t/door.tx" x="3"/>
      <object id="2" template="t/door.tx" name="back" rotation="0" width="4" height="4">
      <properties><property name="Needs" value=""/></properties></object>
      <object id="3" template="t/flag.tj"/></objectgroup>)");
  const std::vector<Object>& objects = map.layers[0].objects;
  const Property to{"to", Property::Type::file, "t/m.tmx"};
  Object door{.id = 1,
              .name = "door",
              .type = "gate",
              .at = {3, 0},
              .width = 8,
              .height = 16,
              .rotation = 90,
              .gid = 0x8000'000c,
              .properties = {{.name = "needs", .value = "key"}, to}};
  EXPECT_TRUE(objects[0] == door);
  door = {.id = 2,
          .name = "back",
          .type = "gate",
          .width = 4,
          .height = 4,
          .gid = 0x8000'000c,
          .properties = {{.name = "Needs"}, to}};
  EXPECT_TRUE(objects[1] == door);
  EXPECT_EQ(map.tile(objects[2].gid).type, "goal");
  EXPECT_TRUE(refuses([&] { map.tile(15); }, "tile 15 is in none"));
}

TEST_F(EditorFiles, RefusesWhatItCouldMisread) {
  EXPECT_TRUE(refused("<objectgroup><object><star/></object></objectgroup>",
                      "map.tmx: line 2: <star> is not supported in <object>"));
  EXPECT_TRUE(refused("<group>", "not valid XML"));
  EXPECT_TRUE(refused("</map><map>", "second root"));
  EXPECT_TRUE(refused("<group offsetx='1,5'/>", R"("1,5" cannot be the number "offsetx")"));
  EXPECT_TRUE(refused("<group name='a' name='b'/>", R"("name")"));
  EXPECT_TRUE(refused(layer("<data encoding='csv'>1,-1</data>"), "cannot be a tile's number"));
  EXPECT_TRUE(refused(layer("<data encoding='csv'>1</data>"), "1 tiles for 2 cells"));
  EXPECT_TRUE(refused(layer("<data>1,2</data>"), "encoding"));
  EXPECT_TRUE(refused(layer("<data><tile/><tile/></data>"), "not in chunks", true));
  EXPECT_TRUE(refused(layer("<data><chunk/></data>"), "not infinite"));
  EXPECT_TRUE(refuses([&] { read("<!DOCTYPE map [<!ENTITY a 'b'>]><map/>"); }, "DOCTYPE"));
  EXPECT_TRUE(refuses([&] { read("<tileset/>"); }, "not a Tiled map"));
  write_file(folder / "loop.tx", "<template><object template='loop.tx'/></template>");
  EXPECT_TRUE(refused("<objectgroup><object template='loop.tx'/></objectgroup>", "lead on"));
}

TEST_F(EditorFiles, RefusesWhatPassesALimit) {
  std::string nested;
  for (int depth = 0; depth < 100; ++depth) nested.insert(0, "<group>").append("</group>");
  EXPECT_TRUE(refused(nested, "nested more than 30 deep"));
  EXPECT_TRUE(refused(layer("<data><chunk x='-9000' y='0' width='16000' height='16000'/></data>"),
                      "more than 67108864 cells", true));
  EXPECT_TRUE(refused(layer("<data><chunk x='9000' y='0' width='9000' height='1'/></data>"),
                      "span more than 16385", true));
}

TEST_F(EditorFiles, RefusesTooManyOfAThing) {
  const auto repeated = [](std::string_view text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
  };
  EXPECT_TRUE(refused(repeated("========", 2'000'000), "16000000 tags and attributes"));
  EXPECT_TRUE(refused(repeated("<tileset/>", 4097), "4096 tilesets"));
  write_file(folder / "big.tx",
             fmt::format(R"(<template><object name="{}"/></template>)", std::string(8 << 20, 'a')));
  EXPECT_TRUE(refused(
      "<objectgroup>" + repeated(R"(<object name="b" template="big.tx"/>)", 64) + "</objectgroup>",
      "512 MiB"));
  const auto refuses_list = [&](std::string_view key, std::string_view item, int count,
                                std::string_view words) {
    const std::string text = fmt::format(R"({{"{}": [{}{{}}]}})", key, repeated(item, count));
    return refuses([&] { read_world(text); }, words);
  };
  EXPECT_TRUE(refuses_list("patterns", "{},", 64, "64 patterns"));
  EXPECT_TRUE(refuses_list("maps", R"({"fileName": "a"},)", 4097, "4096 maps"));
}

TEST_F(EditorFiles, RefusesAFileThatIsTooLargeWithoutReadingIt) {
  write_file(folder / "big", "");
  std::filesystem::resize_file(folder / "big", largest_tiled_file + 1);
  EXPECT_TRUE(refuses([&] { read_map(folder / "big"); }, "the limit is 268435456"));
  EXPECT_TRUE(refuses([&] { read_ldtk(folder / "big"); }, "the limit is 268435456"));
}

TEST_F(EditorFiles, AnLdtkProjectIsWeighedBeforeItsLevelsAreRead) {
  const auto level = [&](std::string_view file) {
    write_file(folder / file, "");
    std::filesystem::resize_file(folder / file, largest_tiled_file);
    return fmt::format(R"({{"identifier": "A", "pxWid": 8, "pxHei": 8, "externalRelPath": "{}"}})",
                       file);
  };
  const auto refuses_levels = [&](const std::string& levels, std::string_view words) {
    write_file(folder / "a.ldtk", fmt::format(R"({{"jsonVersion": "1.5.3", "defaultGridSize": 8,
        "worldLayout": "LinearVertical", "levels": [{}]}})",
                                              levels));
    return refuses([&] { read_ldtk(folder / "a.ldtk"); }, words);
  };
  EXPECT_TRUE(refuses_levels(level("a") + "," + level("b"), "512 MiB for a project"));
  EXPECT_TRUE(refuses_levels(level("a") + "," + level("./a"), "another level has the same file"));
}

TEST_F(EditorFiles, AWorldFindsMapsByPattern) {
  for (const char* name : {"m2_-1.tmx", "m0_3.tmx", ".m1_1.tmx", "m1.tmx"}) {
    write_file(folder / name, "");
  }
  const std::vector<Placement> expected{
      {"m1.tmx"}, {"m0_3.tmx", {5, 60, 10, 7}}, {"m2_-1.tmx", {25, -20, 10, 7}}};
  EXPECT_TRUE(read_world(R"({"maps": [{"fileName": "m1.tmx"}], "patterns": [{"multiplierX": 10,
      "regexp": "(?i)M(\\d+)_(-?\\d+)\\.tmx\\z", "multiplierY": 20, "offsetX": 5, "mapHeight": 7}]})") ==
              expected);
  EXPECT_TRUE(refuses([&] { read_world(R"({"patterns": [{"regexp": "m"}]})"); }, "two groups"));
  EXPECT_TRUE(refuses([&] { read_world(R"({"patterns": [{"regexp": "(m"}]})"); }, "parenthesis"));
}

}  // namespace
}  // namespace wendgate::tilemap
