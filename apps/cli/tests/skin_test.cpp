#include <nlohmann/json.hpp>

#include "program.hpp"

namespace wendgate::cli {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

class Skinned : public Program {
 protected:
  void SetUp() override { fs::copy("examples/skins", path_of("skins")); }

  Json json_of(std::string_view arguments) const {
    const Result result = run(fmt::format("{} --json", arguments));
    EXPECT_EQ(result.status, 0) << result.err;
    return Json::parse(result.out);
  }
};

TEST_F(Skinned, AnExportIsTheSameWorldWhereverItIsMoved) {
  const Json plain = json_of("generate dungeon --seed 3 --out plain");
  const Json skinned = json_of("generate dungeon --seed 3 --out world --skin skins/pocket.toml");
  EXPECT_EQ(skinned["left_out"], Json::array());
  EXPECT_TRUE(read("world/world.json") == read("plain/world.json"));
  EXPECT_FALSE(read("world/world.png") == read("plain/world.png"));

  for (const std::string format : {"tiled", "tmx", "ldtk"}) {
    json_of("export world --out made --skin skins/pocket.toml --to " + format);
    fs::rename(path_of("made"), path_of(format));
  }
  fs::remove_all(path_of("skins"));
  for (const std::string format : {"tiled", "tmx", "ldtk"}) {
    json_of(fmt::format("export {0} --to world --out {0}-back", format));
    EXPECT_TRUE(Json::parse(read(format + "-back/world.json")) ==
                Json::parse(read("plain/world.json")))
        << format;
  }
  const std::string first = Json::parse(read("tiled/world.world"))["maps"][0]["fileName"];
  const Json tileset = Json::parse(read("tiled/" + first))["tilesets"][0];
  EXPECT_EQ(tileset["tilewidth"], 12);
  EXPECT_EQ(tileset["image"], "tileset.png");
  EXPECT_FALSE(tileset["wangsets"].empty());
}

TEST_F(Skinned, WhatIsLeftOutIsListed) {
  write("skins/few.toml", "tile = 12\n[[sheet]]\nimage = 'pocket.png'\ntiles.grounds = [11, 7]\n");
  const Result result = run("generate dungeon --seed 3 --out world --skin skins/few.toml --json");
  const Json left_out = Json::parse(result.out)["left_out"];
  EXPECT_EQ(std::ranges::count(left_out, Json("chest")), 1);
  for (const Json& name : left_out) {
    EXPECT_NE(result.err.find(name.get<std::string>()), std::string::npos) << name;
  }
  EXPECT_EQ(json_of("export world --to tmx --out tmx --skin skins/few.toml")["left_out"], left_out);
  EXPECT_TRUE(json_of("skin")["groups"].contains("walls"));
  EXPECT_FALSE(json_of("skin skins/few.toml")["groups"].contains("walls"));
  EXPECT_TRUE(refuses("export world --to dot --out a.dot --skin skins/few.toml", "no tiles"));
  EXPECT_TRUE(refuses("generate dungeon --out none --skin skins/pocket.png", "a skin is a Tiled"));
  EXPECT_FALSE(exists("none"));
}

TEST_F(Skinned, TheExampleHasTilesForEveryGround) {
  const Json missing = json_of("skin skins/pocket.toml")["groups"];
  for (const char* group : {"grounds", "trees", "furniture", "gates", "objects", "creatures"}) {
    EXPECT_FALSE(missing.contains(group)) << group;
  }
}

TEST_F(Skinned, DawnLikeFitsItsSheets) {
  const fs::path sheets = testing::shared_cases() / "art";
  if (!fs::exists(sheets)) GTEST_SKIP() << "DawnLike's sheets are not beside the checkout";
  fs::copy(sheets, path_of("skins"));
  EXPECT_FALSE(json_of("skin skins/dawnlike.toml")["groups"].contains("walls"));
}

}  // namespace
}  // namespace wendgate::cli
