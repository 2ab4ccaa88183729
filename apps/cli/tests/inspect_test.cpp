#include <nlohmann/json.hpp>

#include "program.hpp"

namespace wendgate::cli {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr std::string_view west_of_origin = R"(
  <map orientation="orthogonal" infinite="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" tilecount="1"/>
    <group name="land"><layer name="floor"><data encoding="csv">
      <chunk x="-4" y="-2" width="4" height="1">0,1,1,0</chunk></data></layer></group>
    <objectgroup name="things">
      <object id="1" class="Start" x="-24" y="-16"/><object id="2" type="goal" x="-16" y="-16"/>
    </objectgroup>
  </map>)";

TEST_F(Program, CheckGivesTheEditorsPlacesOnAnInfiniteMap) {
  write("m0_0.tmx", west_of_origin);
  write("a.world", R"json({"patterns": [{"regexp": "m(\\d)_(\\d)"}]})json");
  const Result result = run("check a.world --json");
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(Json::parse(result.out)["walkthrough"].dump(), R"([{"to":["m0_0",-2,-2]}])");
}

TEST_F(Program, InspectReadsWhatCheckRefuses) {
  write("a.tmx", west_of_origin);
  write("b.tmx", R"(<map orientation="hexagonal" width="1" height="1" tilewidth="8" tileheight="8">
      <objectgroup><object/></objectgroup></map>)");
  write("a.world",
        R"({"maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmx"}, {"fileName": "./a.tmx"}]})");
  EXPECT_TRUE(refuses("check b.tmx", "it is hexagonal"));
  EXPECT_NE(run("inspect b.tmx").out.find(R"(No object has the type "start")"), std::string::npos);
  EXPECT_NE(run("inspect a.world").out.find("2 maps, 2 tiles and 3 objects"), std::string::npos);
  const Json found = Json::parse(run("inspect a.world --json").out);
  EXPECT_EQ(found["types"].dump(), R"({"":1,"goal":1,"start":1})");
  EXPECT_EQ(found["maps"][0]["layers"][0].dump(),
            R"({"count":2,"kind":"tiles","name":"land/floor"})");
  write("logic.json", "{}");
  EXPECT_TRUE(refuses("inspect logic.json", "not a world, a Tiled map"));
}

TEST_F(Program, InspectCountsAWorld) {
  write("w/world.json", R"({"format": "wendgate-world", "version": 1, "title": "", "seed": "",
      "recipe": "", "generator": "", "terrain": [{"id": "grass"}],
      "maps": [{"id": "a", "title": "", "outdoors": false, "width": 3, "height": 1, "objects": [
        {"type": "start", "name": "s", "x": 0, "y": 0}, {"type": "goal", "name": "g", "x": 1, "y": 0}],
        "ground": {"legend": {".": "grass", " ": null}, "rows": [".. "]},
        "cover": {"legend": {".": "grass", " ": null}, "rows": [".  "]},
        "zones": {"legend": {" ": null}, "rows": ["   "]}}]})");
  const Result result = run("inspect w");
  EXPECT_NE(result.out.find("1 map, 3 tiles and 2 objects"), std::string::npos) << result.err;
}

TEST_F(Program, InspectCountsAnLdtkProjectThatHasNoStart) {
  write("a.ldtk", R"({"jsonVersion": "1.5.3", "defaultGridSize": 8, "levels": [], "worlds": [
      {"identifier": "Sea", "levels": []},
      {"identifier": "Sky", "worldLayout": "LinearVertical",
       "levels": [{"identifier": "Top", "pxWid": 20, "pxHei": 8,
        "layerInstances": null, "externalRelPath": "a/Top.ldtkl"}]}]})");
  EXPECT_TRUE(refuses("inspect a.ldtk", R"(level "Sky/Top": a/Top.ldtkl)"));
  constexpr std::string_view level = R"({{"layerInstances": [
      {{"__identifier": "Cast", "__type": "Entities", "entityInstances": [{{"__identifier": "Goal",
        "px": [0, 0], "__pivot": [0, 0], "width": 8, "height": 8}}]}},
      {{"__identifier": "Walls", "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "__gridSize": 8,
        "intGridCsv": [{}], "autoLayerTiles": [{{"px": [0, 0], "t": 0}}, {{"px": [8, 0], "t": 0}},
        {{"px": [8, 0], "t": 1}}, {{"px": [24, 0], "t": 0}}]}}]}})";
  write("a/Top.ldtkl", fmt::format(level, "2, 0, 0"));
  EXPECT_EQ(Json::parse(run("inspect a.ldtk --json").out), Json::parse(R"({"tiles": 2, "objects": 1,
      "types": {"goal": 1}, "maps": [{"name": "Sky/Top", "orientation": "orthogonal", "width": 3,
      "height": 1, "layers": [{"name": "Walls", "kind": "tiles", "count": 2},
      {"name": "Cast", "kind": "objects", "count": 1}]}]})"));
  EXPECT_TRUE(refuses("check a.ldtk", R"(whether they block: "Walls.2")"));
  EXPECT_TRUE(refuses("inspect a/Top.ldtkl", "give its project"));
  write("a/Top.ldtkl", fmt::format(level, "2"));
  EXPECT_TRUE(refuses("inspect a.ldtk", R"(layer "Walls": it has 1 values for 3 cells)"));
}

TEST_F(Program, InspectOpensEveryReferenceLdtkProject) {
  const fs::path cases = fs::absolute(testing::shared_cases()) / "ldtk";
  if (!fs::exists(cases)) GTEST_SKIP() << "the reference cases are not at " << cases;
  int tried = 0;
  for (const auto& entry : fs::directory_iterator(cases)) {
    if (entry.path().extension() != ".ldtk") continue;
    const Result result = run(fmt::format("inspect '{}' --json", entry.path().string()));
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_GT(Json::parse(result.out)["tiles"], 0) << entry.path();
    ++tried;
  }
  EXPECT_GT(tried, 0);
}

TEST_F(Program, InspectMatchesTheReferenceCounts) {
  const fs::path cases = fs::absolute(testing::shared_cases());
  if (!fs::exists(cases)) GTEST_SKIP() << "the reference cases are not at " << cases;
  const Json all = Json::parse(read_file(cases / "expected.json", 1U << 24U));
  int tried = 0;
  for (const auto& [name, expected] : all.items()) {
    if (!name.starts_with("tiled/")) continue;
    const Result result = run(fmt::format("inspect '{}' --json", (cases / name).string()));
    ASSERT_EQ(result.status, 0) << result.err;
    const Json found = Json::parse(result.out);
    EXPECT_EQ(found["tiles"], expected["tiles"]) << name;
    EXPECT_EQ(found["objects"], expected["objects"]) << name;
    ++tried;
  }
  EXPECT_GT(tried, 0);
}

TEST_F(Program, AMapThatTiledSavedAsXmlChecksTheSame) {
  const testing::ScratchFolder saved;
  int tried = 0;
  for (const auto& entry : fs::directory_iterator(fs::absolute("libs/formats/tests/maps"))) {
    const fs::path& map = entry.path();
    if (map.extension() != ".tmj") continue;
    const std::string xml = saved / (map.stem().string() + ".tmx");
    const std::string command = fmt::format(
        "HOME='{}' QT_QPA_PLATFORM=offscreen tiled --export-map tmx '{}' '{}' 2>/dev/null",
        saved.path().string(), map.string(), xml);
    // NOLINTNEXTLINE(bugprone-command-processor): Tiled is run as a user would type it.
    ASSERT_EQ(std::system(command.c_str()), 0) << command;
    const Result result = run(fmt::format("check '{}' --json", xml));
    ASSERT_EQ(result.err, "");
    EXPECT_EQ(result.out, run(fmt::format("check '{}' --json", map.string())).out);
    ++tried;
  }
  EXPECT_EQ(tried, 8);
}

}  // namespace
}  // namespace wendgate::cli
