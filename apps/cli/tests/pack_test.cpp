#include "program.hpp"
#include "wendgate/core/json.hpp"

namespace wendgate::cli {
namespace {

/// These were written by a release, and must open in every later one. Never edit them.
std::string released(std::string_view name) {
  return fmt::format("'{}'",
                     (std::filesystem::absolute("apps/cli/tests/released") / name).string());
}

class Packs : public Program {
 protected:
  void SetUp() override { ASSERT_EQ(run("pack new moss").status, 0); }

  static bool has(const std::string& text, std::string_view words) {
    return text.find(words) != std::string::npos;
  }

  std::string play(std::string_view arguments, std::string_view lines) const {
    write("typed", lines);
    const Result result = run(fmt::format("play {} --text <typed", arguments));
    EXPECT_EQ(result.status, 0) << result.err;
    return result.out;
  }
};

TEST_F(Packs, ANewOneIsSoundAndIsNeverWrittenOver) {
  const Result result = run("pack check moss --json");
  EXPECT_EQ(result.status, 0) << result.out;
  const JsonValue check = JsonValue::parse(result.out);
  EXPECT_EQ(check["name"].text(), "moss");
  EXPECT_EQ(check["worlds"].items().size(), 2);
  EXPECT_EQ(read("moss/wendgate.d.lua"), read_file("docs/scripts.d.lua", 1U << 20U));
  write("moss/pack.toml", "mine");
  EXPECT_TRUE(refuses("pack new moss", "it exists already"));
  EXPECT_EQ(read("moss/pack.toml"), "mine");
}

TEST_F(Packs, OneThatChangesNothingGivesTheSameWorld) {
  write("none/pack.toml", "name = 'none'\nformat = 1");
  EXPECT_EQ(run("sweep --seeds 1..2 --json --pack none").out, run("sweep --seeds 1..2 --json").out);
}

TEST_F(Packs, AWorldItsExportASaveAndARecordingOutliveTheirPack) {
  ASSERT_EQ(run("generate --pack moss dungeon --seed 1 --out world").status, 0);
  write("moss/pack.toml", "ruined");
  EXPECT_TRUE(has(play("world --save a.save --record a.rec", "wait\nwait\n"), "warm your pocket"));
  EXPECT_TRUE(has(play("world --no-save", ""), "You find 2 glowberries."));
  EXPECT_TRUE(has(play("a.save", "inventory\n"), "2 glowberries"));
  EXPECT_EQ(run("play --replay a.rec").status, 0);
  ASSERT_EQ(run("export world --to tiled --out tiled").status, 0);
  EXPECT_TRUE(has(play("tiled --no-save", "inventory\n"), "2 glowberries"));
  EXPECT_TRUE(refuses("play a.save --text --pack moss", "a save keeps its own packs"));

  ASSERT_EQ(run("generate dungeon --seed 1 --out world").status, 0);
  EXPECT_FALSE(exists("world/packs.json"));
}

TEST_F(Packs, ALaterOneReplacesArtAndScriptsAndOneOfTheSameNameStandsIn) {
  ASSERT_EQ(run("generate dungeon --seed 1 --pack moss --out first").status, 0);
  write("red/pack.toml", "name = 'red'\nformat = 1");
  write("red/art/red.txt", "colour k 400000\nsprite creature_mossling from creature_wolf");
  write("red/scripts/main.lua", "return { start = function() game.give('glowberry', 7) end }");
  ASSERT_EQ(run("generate dungeon --seed 1 --pack moss --pack red --out second").status, 0);
  EXPECT_EQ(read("first/world.json"), read("second/world.json"));
  EXPECT_NE(read("first/world.png"), read("second/world.png"));
  EXPECT_TRUE(has(play("first --no-save --pack red", "inventory\n"), "7 glowberries"));
  EXPECT_TRUE(has(play("second --no-save --pack moss", "inventory\n"), "7 glowberries"));
}

TEST_F(Packs, CheckListsTheFaultsOfDataArtAndScriptsTogether) {
  write("bad/pack.toml", "name = 'bad'\nformat = 1");
  write("bad/Art/A.txt", "sprite a from oke\n\nsprite b from creature_mosling");
  write("bad/rules/a.toml", "\nchange.lairs.moss_bed.members = 'mosling'");
  write("bad/scripts/a.lua", "return 1 +");
  write("bad/scripts/b.lua",
        "-- game.give('nothing')\nreturn function(self)\n  self:summon('wulf')\n"
        "  game.give('glow' .. 'berry')\n  game.give \"glowbery\"\nend\n");
  const Result result = run("pack check bad --pack moss --json");
  EXPECT_EQ(result.status, 2);
  const JsonValue check = JsonValue::parse(result.out);
  std::string places;
  for (const JsonValue& fault : check["faults"].items()) {
    places += fmt::format("{}:{} ", fault["file"].text(), fault["line"].integer(0, 99));
  }
  EXPECT_EQ(places,
            "bad/Art/A.txt:1 bad/Art/A.txt:3 bad/rules/a.toml:2 bad/scripts/a.lua:1 "
            "bad/scripts/b.lua:3 bad/scripts/b.lua:5 ");
  EXPECT_TRUE(refuses("generate --pack moss --pack bad", "bad/rules/a.toml:2"));
}

TEST_F(Packs, CheckRunsTheStartOfAGame) {
  write("moss/scripts/main.lua", "return { start = function()\n  game.sing()\nend }");
  const Result result = run("pack check moss");
  EXPECT_EQ(result.status, 2);
  EXPECT_TRUE(has(result.err, "moss/scripts/main.lua:2: ")) << result.err;
}

TEST_F(Packs, TheFirstReleasedPackAndSaveStillOpen) {
  const Result check = run("pack check " + released("format-1-pack"));
  EXPECT_EQ(check.status, 0) << check.err;
  const std::string save = released("version-1.save");
  EXPECT_TRUE(has(play(save + " --no-save", "look\n"), "mossling"));
  EXPECT_EQ(run("play --bot careful " + save).status, 0);
}

}  // namespace
}  // namespace wendgate::cli
