#include <sstream>

#include <nlohmann/json.hpp>

#include "program.hpp"

namespace wendgate::cli {
namespace {

using Json = nlohmann::json;

class Play : public Program {
 protected:
  /// The answer to the start, and to each line.
  std::vector<Json> type(std::string_view arguments, std::string_view lines) const {
    write("typed", lines);
    const Result result = run(fmt::format("play {} --text --json <typed", arguments));
    EXPECT_EQ(result.status, 0) << result.err;
    std::vector<Json> answers;
    std::istringstream out(result.out);
    for (std::string line; std::getline(out, line);) answers.push_back(Json::parse(line));
    return answers;
  }

  static bool says(const Json& answer, std::string_view words) {
    return answer["lines"].dump().find(words) != std::string::npos;
  }
};

TEST_F(Play, AHandDrawnMapCanBePlayed) {
  const std::string map = std::filesystem::absolute("libs/formats/tests/maps/door-and-key.tmj");
  const Result result = run(fmt::format("play '{}' --bot careful --json", map));
  EXPECT_EQ(Json::parse(result.out)["outcome"], "won");
  const std::vector<Json> answers =
      type(fmt::format("'{}' --no-save", map), "explore\ninventory\n");
  EXPECT_TRUE(says(answers.at(2), "On the ring")) << answers.at(2);
}

TEST_F(Play, TypedCommandsForgiveCaseSpacesAndLineEnds) {
  const std::vector<Json> clean = type("--seed 1 --no-save", "drop bread 2\nn\neat ration\nhash\n");
  const std::vector<Json> messy =
      type("--seed 1 --no-save", "\xEF\xBB\xBF DROP  Bread 2 \r\nGo North\r\n\tUse RATION\r\nhash");
  EXPECT_EQ(clean, messy);
  EXPECT_TRUE(says(clean.at(1), "You drop 2 loaves of bread."));
}

TEST_F(Play, ABadLineIsAnsweredAndChangesNothing) {
  const std::vector<Json> answers = type(
      "--seed 1 --no-save", "hash\nfly\ndrop bred\ngo 1\nn 99999999999\n\xff\nbuy bread 0\nhash\n");
  EXPECT_TRUE(says(answers.at(2), "type help"));
  EXPECT_TRUE(says(answers.at(3), "did you mean"));
  for (int line = 2; line <= 7; ++line) EXPECT_EQ(answers.at(line)["obeyed"], false) << line;
  EXPECT_EQ(answers.at(1), answers.at(8));
}

TEST_F(Play, AGameGoesOnFromItsSave) {
  const Json whole = type("--seed 1 --combat arcade --no-save", "x\nx\nhash\n").back();
  type("--seed 1 --combat arcade --save 'my game.save'", "x\n");
  EXPECT_EQ(type("'my game.save'", "x\nhash\n").back(), whole);
  EXPECT_TRUE(exists("my game.save.previous"));
  EXPECT_TRUE(refuses("play --seed 2 --text --save 'my game.save' </dev/null", "exists already"));
  EXPECT_TRUE(refuses("play 'my game.save' --text --combat rogue </dev/null", "keeps its own"));

  const std::string cut = read("my game.save").substr(0, 5000);
  write("my game.save", cut);
  EXPECT_TRUE(
      refuses("play 'my game.save' --text </dev/null", "my game.save: the save is damaged"));
  EXPECT_EQ(read("my game.save"), cut);
}

TEST_F(Play, ABotsRecordingReplays) {
  ASSERT_EQ(run("generate dungeon --seed 1 --out world").status, 0);
  const Result played = run("play world --bot careless --class cleric --record game --json");
  ASSERT_EQ(played.status, 0) << played.out;
  const Json game = Json::parse(played.out);
  EXPECT_EQ(game["outcome"], "won");
  EXPECT_GT(game["turns"], 100);
  EXPECT_EQ(Json::parse(run("play --replay game --json").out)["hash"], game["hash"]);
}

TEST_F(Play, SweepPlaysEachSeedWithEachClass) {
  const Result result = run("sweep dungeon --seeds 1..4 --bot careful --combat turn-based --json");
  EXPECT_EQ(result.status, 0);
  for (const char* hero : {"warrior", "ranger", "mage", "cleric"}) {
    EXPECT_NE(result.out.find(hero), std::string::npos);
  }
  const Json first = Json::parse(result.out.substr(0, result.out.find('\n')));
  EXPECT_EQ(first["verdict"], "proved");
  EXPECT_EQ(first["outcome"], "won");
}

TEST_F(Play, UnknownWordsAreRefused) {
  EXPECT_TRUE(refuses("play --seed 1 --text --combat rouge", R"(did you mean "rogue"?)"));
  EXPECT_TRUE(refuses("play --seed 1 --text --class wolf", "unknown class"));
  EXPECT_TRUE(refuses("sweep --seeds 1 --bot carefull", R"(did you mean "careful"?)"));
  EXPECT_TRUE(refuses("play nowhere --text", "nowhere"));
}

}  // namespace
}  // namespace wendgate::cli
