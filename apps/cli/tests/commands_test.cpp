#include <nlohmann/json.hpp>

#include "program.hpp"

namespace wendgate::cli {
namespace {

using Json = nlohmann::json;

constexpr std::string_view chute = R"({
  "format": "wendgate-logic", "version": 1, "start": "hall", "goal": {"at": "lab", "needs": "notes"},
  "gates": [{"id": "chute", "from": "hall", "to": "lab", "one_way": true}],
  "events": [{"id": "desk", "at": "hall", "gives": {"notes": 1}}]})";

TEST_F(Program, TheSameSeedGivesTheSameBytes) {
  const Result first = run("generate --seed 'é <b>' --out a --json");
  ASSERT_EQ(first.status, 0) << first.err;
  EXPECT_EQ(run("generate adventure --seed 'é <b>' --out 'b c' --json").out, first.out);
  for (const std::string file : {"/world.json", "/world.png", "/report.html"}) {
    EXPECT_TRUE(read("a" + file) == read("b c" + file)) << file;
  }
  const Json world = Json::parse(first.out);
  EXPECT_EQ(world["seed"], "é <b>");
  EXPECT_EQ(world["verdict"], "proved");
  for (const char* field : {"tiles", "walkable", "retries", "zones", "floors", "towns", "npcs"}) {
    EXPECT_TRUE(world[field].is_number_integer()) << field;
  }
  EXPECT_TRUE(world["quests"].is_array());
}

TEST_F(Program, GenerateReplacesOnlyItsOwnUneditedFiles) {
  ASSERT_EQ(run("generate dungeon --seed 1 --out w").status, 0);
  write("w/notes.txt", "mine");
  EXPECT_EQ(run("generate dungeon --seed 2 --out w").status, 0);
  const std::string edited = read("w/world.json") + "\n";
  write("w/world.json", edited);
  EXPECT_TRUE(refuses("generate dungeon --seed 3 --out w", "world.json"));
  EXPECT_EQ(read("w/world.json"), edited);
  EXPECT_EQ(run("generate dungeon --seed 3 --out w --force").status, 0);
  EXPECT_EQ(read("w/notes.txt"), "mine");

  write("site/report.html", "mine");
  EXPECT_TRUE(refuses("generate dungeon --seed 1 --out site", "report.html"));
  EXPECT_FALSE(exists("site/world.json"));
}

TEST_F(Program, RerollsAddUpAndCanBeMadeAgainFromTheirList) {
  const auto first = Json::parse(run("generate --seed 7 --out w --json").out);
  const Json& town = first["places"].at(first["zones"].get<int>());
  EXPECT_EQ(town["id"], "town1");
  EXPECT_GT(town["area"]["width"], 20);
  EXPECT_NE(run("generate --out w --reroll 'Dungeon 3'").out.find("(dungeon3): 1 reroll"),
            std::string::npos);
  const Result last =
      run(fmt::format("generate --reroll dungeon3 --reroll ' {}' adventure --out w --json",
                      town["title"].get<std::string>()));
  const auto world = Json::parse(last.out);
  EXPECT_EQ(world["rerolls"], Json({"dungeon3", "dungeon3", "town1"}));
  EXPECT_EQ(world["places"], first["places"]);
  EXPECT_NE(world["hash"], first["hash"]);
  run("generate --seed 7 --out copy --reroll dungeon3 --reroll dungeon3 --reroll town1");
  EXPECT_TRUE(read("copy/world.json") == read("w/world.json"));
  EXPECT_EQ(run("check w").status, 0);
}

TEST_F(Program, ARerollLosesNoOtherWorldAndNoEdit) {
  constexpr const char* again = "generate --out w --reroll dungeon1";
  EXPECT_TRUE(refuses(again, "it holds no world to reroll"));
  ASSERT_EQ(run("generate dungeon --seed 1 --out w --reroll dungeon1").status, 0);
  std::string text = read("w/world.json");
  EXPECT_TRUE(refuses("generate --out w --reroll attic", "the places are:\n  dungeon1 "));
  EXPECT_TRUE(refuses(fmt::format("{} --seed 2", again), R"(another world, of seed "1")"));
  EXPECT_TRUE(refuses(fmt::format("{} epic", again), R"(another world, of recipe "dungeon")"));
  EXPECT_EQ(read("w/world.json"), text);

  text.replace(text.find("a chest"), 7, "a crate");
  write("w/world.json", text);
  EXPECT_TRUE(refuses(again, "it was edited"));
  EXPECT_EQ(read("w/world.json"), text);
  const auto forced = [&](std::string_view more) {
    return Json::parse(run(fmt::format("{} --force --json {}", again, more)).out);
  };
  EXPECT_EQ(forced("")["rerolls"].size(), 2);
  EXPECT_EQ(forced("dungeon --seed 2")["rerolls"].size(), 1);
}

TEST_F(Program, ARerollKeepsTheWorldsPacksAndNeedsItsRecipeFile) {
  ASSERT_EQ(run("pack new mine").status, 0);
  write("deep.toml", "extends = 'dungeon'\n[dungeons]\nfloors = 2");
  ASSERT_EQ(run("generate deep.toml --pack mine --seed 1 --out w").status, 0);
  const std::string packs = read("w/packs.json");
  EXPECT_TRUE(refuses("generate --out w --reroll dungeon1", "name its file"));
  EXPECT_EQ(run("generate deep.toml --out w --reroll dungeon1").status, 0);
  EXPECT_EQ(read("w/packs.json"), packs);
  write("deep.toml", "extends = 'dungeon'\n[dungeons]\nfloors = 3");
  EXPECT_TRUE(refuses("generate deep.toml --out w --reroll dungeon1", "have changed"));
}

TEST_F(Program, ABadRecipeIsRefusedBeforeAnythingIsWritten) {
  write("typo.toml", "[dungeons]\nlokcs = 2");
  write("crowded.toml", "[overworld]\nzones = 40");
  EXPECT_TRUE(
      refuses("generate typo.toml --out w",
              R"(typo.toml:2: dungeons.lokcs: unknown key "lokcs"; did you mean "locks"?)"));
  EXPECT_TRUE(refuses("generate crowded.toml --out w", "crowded.toml: overworld.zones"));
  EXPECT_TRUE(refuses("generate advnture --out w", R"(did you mean "adventure"?)"));
  EXPECT_TRUE(refuses("generate none.toml --out w", "none.toml: cannot read it"));
  EXPECT_FALSE(exists("w"));
}

TEST_F(Program, AWorldAndEachOfItsExportsCheckAsProved) {
  ASSERT_EQ(run("generate dungeon --seed 4 --out w").status, 0);
  ASSERT_EQ(run("export w --to tiled --out t").status, 0);
  ASSERT_EQ(run("export w --to logic --out l.json").status, 0);
  ASSERT_EQ(run("export w --to dot --out g.dot").status, 0);
  EXPECT_NE(read("g.dot").find("boss_key"), std::string::npos);
  EXPECT_TRUE(refuses("export w --to logic --out w/world.json", "it belongs with world.json"));
  const Result world = run("check w --json");
  EXPECT_EQ(world.status, 0);
  EXPECT_EQ(Json::parse(world.out)["walkthrough"][0]["to"][0], "dungeon1-floor1");
  EXPECT_EQ(run("check w/world.json --json").out, world.out);
  EXPECT_EQ(run("check t/world.world --json").out, world.out);
  EXPECT_TRUE(
      run("check l.json").out.starts_with("proved: no sequence of moves strands the player.\n"));
}

TEST_F(Program, CheckGivesTheTrapOfASoftlock) {
  write("level.json", chute);
  const Result result = run("check level.json --json");
  EXPECT_EQ(result.status, 1);
  const Json answer = Json::parse(result.out);
  EXPECT_EQ(answer["verdict"], "softlock");
  EXPECT_EQ(answer["trap"], Json::parse(R"([{"cross": "chute", "to": "lab"}])"));
  EXPECT_EQ(answer["walkthrough"],
            Json::parse(R"([{"do": "desk"}, {"cross": "chute", "to": "lab"}])"));
  EXPECT_EQ(run("check level.json --budget 1").status, 3);
}

TEST_F(Program, BadUsageEndsWithStatusTwo) {
  EXPECT_TRUE(refuses("", "generate"));
  EXPECT_TRUE(refuses("sweep --seeds 5..1", "least first"));
  EXPECT_TRUE(refuses("sweep --seeds 1-5", "as in 1..100"));
  EXPECT_TRUE(refuses("export w --to svg --out x", "tiled"));
  EXPECT_TRUE(refuses("export none --to dot --out x", "none: cannot read it"));
  EXPECT_EQ(run("generate --help").status, 0);
}

}  // namespace
}  // namespace wendgate::cli
