#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "program.hpp"

namespace wendgate::cli {
namespace {

using Json = nlohmann::json;

TEST_F(Program, ASweepIsInSeedOrderOnAnyNumberOfThreads) {
  const Result sweep = run("sweep dungeon --seeds=-2..30 --json --threads 2");
  EXPECT_EQ(sweep.status, 0);
  EXPECT_EQ(run("sweep dungeon --seeds=-2..30 --json --threads 1").out, sweep.out);
  std::istringstream lines(sweep.out);
  int seed = -2;
  for (std::string line; std::getline(lines, line); ++seed) {
    EXPECT_EQ(Json::parse(line)["seed"], std::to_string(seed));
  }
  EXPECT_EQ(seed, 31);
  EXPECT_TRUE(sweep.out.ends_with(run("generate dungeon --seed 30 --out w --json").out));
}

TEST_F(Program, ASweepResumesFromWhereverItWasCut) {
  const std::string sweep = "sweep dungeon --seeds 1..20 --json --out 'my lines.jsonl'";
  const Result whole = run(sweep);
  ASSERT_EQ(whole.status, 0) << whole.err;
  ASSERT_EQ(read("my lines.jsonl"), whole.out);
  const std::size_t line = whole.out.find('\n') + 1;
  for (const std::size_t kept : {std::size_t{0}, std::size_t{4}, line - 1, line, line + 40,
                                 whole.out.size() - 2, whole.out.size()}) {
    write("my lines.jsonl", whole.out.substr(0, kept));
    const Result resumed = run(sweep);
    EXPECT_EQ(resumed.out + resumed.err, whole.out + whole.err) << kept;
    EXPECT_EQ(read("my lines.jsonl"), whole.out) << kept;
  }
}

TEST_F(Program, ASweepGivesTheCommandThatLosesAGameAgain) {
  ASSERT_EQ(shell(R"(mkdir -p "Jo's pack/rules")"), 0);
  write("Jo's pack/pack.toml", "name = 'cruel'\nformat = 1");
  write("Jo's pack/rules/tuning.toml",
        "tuning.rogue = {health = 500, power = 500, boss_health = 500, boss_power = 500}");
  const Result sweep = run(
      R"(sweep dungeon --seeds 2..2 --bot careful --difficulty hard --pack "Jo's pack" --json)");
  ASSERT_EQ(sweep.status, 1) << sweep.err;
  const std::string lead = "To see it again: wendgate ";
  const std::size_t start = sweep.err.find(lead) + lead.size();
  const Result again =
      run(sweep.err.substr(start, sweep.err.find('\n', start) - start) + " --json");
  ASSERT_EQ(again.status, 1) << again.err;
  EXPECT_EQ(Json::parse(again.out)["hash"], Json::parse(sweep.out)["game_hash"]);
}

TEST_F(Program, AResumedSweepChartsEverySeed) {
  ASSERT_EQ(run("sweep dungeon --seeds 1..6 --report whole.html").status, 0);
  ASSERT_EQ(run("sweep dungeon --seeds 1..3 --out lines").status, 0);
  ASSERT_EQ(run("sweep dungeon --seeds 1..6 --out lines --report resumed.html").status, 0);
  EXPECT_TRUE(read("whole.html") == read("resumed.html"));
}

TEST_F(Program, ASweepAddsToNoFileButItsOwn) {
  ASSERT_EQ(run("sweep dungeon --seeds 1..3 --out lines").status, 0);
  const std::string lines = read("lines");
  write("deep.toml", "extends = 'dungeon'\ndungeons.floors = 2");
  EXPECT_TRUE(refuses("sweep deep.toml --seeds 1..9 --out lines", "line 1: it is from another"));
  EXPECT_TRUE(refuses("sweep dungeon --seeds 1..9 --bot careful --out lines", "from another"));
  EXPECT_TRUE(refuses("sweep dungeon --seeds 2..9 --out lines", "not a sweep's line for seed 2"));
  EXPECT_TRUE(refuses("sweep dungeon --seeds 1..9 --out deep.toml", "deep.toml: line 1"));
  write("note", "no newline");
  EXPECT_TRUE(refuses("sweep dungeon --seeds 1..9 --out note", "note: line 1"));
  EXPECT_EQ(read("lines"), lines);
  EXPECT_EQ(read("note"), "no newline");
  EXPECT_EQ(run("sweep dungeon --seeds 1..3 --out note --force").status, 0);
  EXPECT_EQ(read("note"), lines);
}

TEST_F(Program, ASweepFindsSeedsByTheirFigures) {
  std::istringstream all(run("sweep dungeon --seeds 1..30 --json").out);
  std::vector<std::string> wanted;
  for (std::string line; std::getline(all, line);) {
    const Json world = Json::parse(line);
    if (world["locks"] >= 5 && world["walkable"] < 2500) wanted.push_back(line + "\n");
  }
  ASSERT_GT(wanted.size(), 2);
  const std::string search = "sweep dungeon --seeds 1..30 --where 'Locks >= 5 and walkable < 2500'";
  EXPECT_EQ(run(search + " --json").out, fmt::format("{}", fmt::join(wanted, "")));
  const Result first = run(search + " --json --limit 2 --threads 2");
  EXPECT_EQ(first.out, wanted[0] + wanted[1]);
  EXPECT_EQ(first.err, run(search + " --json --limit 2 --threads 1").err);
  EXPECT_TRUE(
      run("sweep dungeon --seeds 1 --where 'length > 9'").out.starts_with("     1  length "));
  EXPECT_TRUE(refuses("sweep --seeds 1 --where 'flors > 2'", R"(did you mean "floors"?)"));
  EXPECT_TRUE(refuses("sweep --seeds 1 --where 'deaths > 2'", "deaths needs --bot"));
}

TEST_F(Program, RangesMergeIntoOneSweep) {
  const std::string command = fmt::format(
      "seq 1 5 20 | parallel --will-cite --jobs 2 --keep-order "
      "'{} sweep dungeon --seeds {{}}..$(({{}} + 4)) --json' >merged 2>.err",
      WENDGATE_PROGRAM);
  ASSERT_EQ(shell(command), 0) << read(".err");
  const Result whole = run("sweep dungeon --seeds 1..20 --json");
  EXPECT_EQ(read("merged"), whole.out);
  EXPECT_EQ(run("sweep dungeon --seeds 1..20 --out merged").out, whole.err);
}

}  // namespace
}  // namespace wendgate::cli
