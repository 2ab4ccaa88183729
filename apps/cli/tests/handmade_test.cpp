#include <map>
#include <sstream>

#include "program.hpp"
#include "wendgate/core/json.hpp"

namespace wendgate::cli {
namespace {

namespace fs = std::filesystem;

std::string text_of(const fs::path& file) { return read_file(file, 1U << 20U); }

bool has(std::string_view text, std::string_view words) {
  return text.find(words) != std::string_view::npos;
}

std::vector<std::string> split(std::string_view text, std::string_view gap) {
  std::vector<std::string> parts;
  for (std::size_t at = text.find(gap); at != std::string_view::npos; at = text.find(gap)) {
    parts.emplace_back(text.substr(0, at));
    text.remove_prefix(at + gap.size());
  }
  parts.emplace_back(text);
  return parts;
}

/// A listing of a manual page.
struct Listing {
  std::string language;
  std::string text;

  std::string first_line() const { return text.substr(0, text.find('\n')); }
  std::string rest() const { return text.substr(text.find('\n') + 1); }
  /// The last word of its first line.
  std::string file() const { return split(first_line(), " ").back(); }
};

std::vector<Listing> listings_of(const fs::path& page) {
  const std::vector<std::string> parts = split(text_of(page), "```");
  std::vector<Listing> listings;
  for (std::size_t at = 1; at < parts.size(); at += 2) {
    const std::size_t end = parts[at].find('\n');
    listings.push_back({parts[at].substr(0, end), parts[at].substr(end + 1)});
  }
  return listings;
}

constexpr std::string_view two_rooms = R"([game]
title = "Two Rooms"
[maps.hall]
title = "the hall"
picture = '''
###########
#@.1.2D.3.#
#.4.5.#.6.#
#####.#####
#7#########
###########
'''
[gates.door]
at = "hall D"
title = "a door"
spends = "key"
[goals.out]
at = "hall 3"
title = "the way out"
)";

constexpr std::string_view has_key = "topics.key = { ask = 'Key?', answer = 'Yes.', gives = 'key'";

std::string person(std::string_view id, std::string_view more, char letter = '4') {
  return fmt::format(
      "[people.{0}]\nname = '{0}'\npronoun = 'she'\ntrade = 'smith'\ntemper = 'sly'\n"
      "home = 'hall {2}'\n{1}\n",
      id, more, letter);
}

class Handmade : public Program {
 protected:
  void SetUp() override {
    write("g/pack.toml", "name = 'g'\nformat = 1");
    write("g/presets/g.toml", "game = true");
    write("g/game/map.toml", two_rooms);
  }

  JsonValue check(std::string_view more) const {
    write("g/game/more.toml", more);
    return JsonValue::parse(run("pack check g --json").out);
  }

  static std::string lines_of(const JsonValue& faults) {
    std::string lines;
    for (const JsonValue& fault : faults.items()) {
      lines += fmt::format("{}:{}: {}\n", fault["file"].text(), fault["line"].integer(0, 999),
                           fault["cause"].text());
    }
    return lines;
  }

  std::string protected_in(std::string_view more) const {
    const JsonValue result = check(more);
    EXPECT_EQ(lines_of(result["faults"]), "");
    return lines_of(result["protected"]);
  }
};

TEST_F(Handmade, TheManualsSmallestGameIsWonAndIsThePacksDefault) {
  write("c/pack.toml", "name = 'c'\nformat = 1");
  for (const Listing& listing : listings_of("packs/reference/games.md")) {
    write("c/" + listing.file(), listing.text);
  }
  EXPECT_TRUE(has(run("play --pack c --bot careful").out, "won"));
  ASSERT_EQ(run("generate --pack c --seed 1 --out world").status, 0);
  EXPECT_TRUE(has(read("world/world.json"), "The Cellar"));
  EXPECT_EQ(run("check world").status, 0);
}

TEST_F(Handmade, OnlyThoseWhoseDeathIsFatalAreProtected) {
  const std::string keeper = std::string(has_key) + " }";
  EXPECT_EQ(
      protected_in(person("ann", keeper) + person("bea", "")),
      "g/game/more.toml:1: people.ann: ann is protected: her death could strand the player.\n");
  EXPECT_TRUE(has(run("pack check g").out,
                  R"(name an "heir", or add a "diary" or a "body" to ann.topics.key.)"));
  EXPECT_TRUE(has(protected_in(person("ann", "") + person("bea", keeper + "\nheir = 'ann'")),
                  "ann is protected: her death, with bea's, could strand"));
  EXPECT_EQ(split(protected_in(person("ann", keeper) + person("bea", keeper)), "\n").size(), 2);
  for (const char* papers : {", diary = 'Here.' }", ", body = 'Here.' }"}) {
    EXPECT_EQ(protected_in(person("ann", std::string(has_key) + papers)), "");
    EXPECT_TRUE(has(run("play --pack g --bot careless").out, "won"));
  }
}

TEST_F(Handmade, AProtectedPersonCannotBeKilledInTheWorldThatIsMade) {
  write("g/game/more.toml", person("ann", std::string(has_key) + " }"));
  ASSERT_EQ(run("generate g --pack g --seed 1 --out world").status, 0);
  ASSERT_EQ(run("export world --to logic --out logic.json").status, 0);
  const JsonValue graph = JsonValue::parse(read("logic.json"));
  std::map<std::string, std::string> needs;
  for (const JsonValue& event : graph["events"].items()) {
    needs[event["id"].text()] = event["needs"].text();
  }
  EXPECT_EQ(needs["ann"], "false");
  EXPECT_EQ(needs["ann.key"], "not asked_ann_key and not ann_dead");
}

TEST_F(Handmade, ATrapIsToldAndRefused) {
  const std::string key = "[events.key]\nat = 'hall 1'\ntitle = 'a key'\ngives = 'key'\n";
  const std::string well = "[events.well]\nat = 'hall 2'\ntitle = 'a well'\n";
  const JsonValue lost = check(key + well + "spends = 'key'");
  EXPECT_EQ(lines_of(lost["faults"]),
            "g/game/more.toml:5: events.well: the player can be stranded\n");
  EXPECT_EQ(lost["trap"]["verdict"].text(), "softlock");
  EXPECT_TRUE(refuses("generate --pack g", "softlock; see wendgate pack check"));

  const JsonValue hung = check(key + well + R"(gives = 'wet'
[events.fire]
at = 'hall 5'
title = 'a fire'
needs = 'not wet'
gives = 'warm'
[quests.warmth]
title = 'Warmth'
summary = 'Get warm.'
begun = 'true'
ends = [{ when = 'warm', title = 'Warm', text = 'Warm.' }])");
  EXPECT_EQ(lines_of(hung["faults"]),
            "g/game/more.toml:5: events.well: the quest \"warmth\" can be left hanging open\n");
  EXPECT_TRUE(refuses("play --pack g --text", R"(the quest "warmth" is softlock)"));
}

TEST_F(Handmade, EveryUnknownNameIsReportedByItsLine) {
  const JsonValue result = check(R"([events.key]
at = "hall 9"
title = "a key"
sprite = "smal_key"
gives = "Key"
[lairs.rats]
at = "hal 1"
lair = "cellar_rat"
[chests.box]
at = "hall #"
items = "bred"
[people.ann]
name = "Ann"
pronoun = "she"
trade = "smyth"
temper = "slie"
home = "kitchen"
heir = "bob"
)");
  std::string lines;
  for (const JsonValue& fault : result["faults"].items()) {
    lines += fmt::format("{} ", fault["line"].integer(0, 99));
  }
  EXPECT_EQ(lines, "16 2 4 7 8 10 11 15 16 17 18 ") << lines_of(result["faults"]);
  EXPECT_TRUE(has(lines_of(result["faults"]), R"(needed but never given; did you mean "Key"?)"));
}

TEST_F(Handmade, DeadEndsAreReportedByTheirLines) {
  const std::string more =
      person("ann", std::string(has_key) + " }\n" +
                        "topics.far = { ask = '?', answer = '!', needs = 'key >= 2' }") +
      person("bea", "", '7') + R"([story]
steps = [
  { task = "Hold it.", done = "key" },
  { task = "Mourn.", done = "bea_dead" },
]
endings = [
  { title = "Always", text = "." },
  { title = "Never", text = ".", when = "ann_dead" },
])";
  const std::string faults = lines_of(check(more)["faults"]);
  EXPECT_EQ(split(faults, "\n").size(), 6) << faults;
  for (const char* fault :
       {":8: people.ann.topics.far: it can never be asked", ":9: people.bea: nobody can reach bea",
        ":18: story.steps: this step can be undone", ":19: story.steps: nothing does this step",
        ":23: story.endings: \"Never\" can never be told"}) {
    EXPECT_TRUE(has(faults, fault)) << faults;
  }
}

TEST_F(Handmade, AStepWaitsOnlyForThoseThatItCannotDoWithout) {
  write("g/game/more.toml", R"(
events.key = { at = "hall 1", title = "a key", gives = "key, found" }
events.coin = { at = "hall 2", title = "a coin", gives = "coin" }
events.gem = { at = "hall 6", title = "a gem", gives = "gem" }
story.steps = [
  { task = "Key.", done = "found" },
  { task = "Coin.", done = "coin" },
  { task = "Gem.", done = "gem" },
  { task = "Leave." },
])");
  ASSERT_EQ(run("generate --pack g --seed 1 --out world").status, 0);
  const JsonValue world = JsonValue::parse(read("world/world.json"));
  const std::span<const JsonValue> steps = world["lore"]["story"]["steps"].items();
  EXPECT_EQ(steps[1].text_or("open", "true"), "true");
  EXPECT_EQ(steps[2]["open"].text(), "found");
  EXPECT_EQ(steps[3]["open"].text(), "found");
}

TEST_F(Handmade, LimitsAreEnforced) {
  const auto square = [](int side) {
    std::string rows;
    for (int row = 0; row < side; ++row) rows += std::string(side, '1') + "\n";
    return fmt::format("[maps.big]\ntitle = 'big'\npicture = '''\n{}'''\n", rows);
  };
  write("g/game/more.toml", square(201));
  EXPECT_TRUE(refuses("pack check g", "the limit is 200 cells each way"));
  write("g/game/more.toml", square(71) + "[events.all]\nat = 'big 1'\ntitle = 'dust'");
  EXPECT_TRUE(refuses("pack check g", "things may stand on 5000 cells in all"));
  std::string crowd;
  for (int count = 0; count < 65; ++count) crowd += person(fmt::format("p{}", count), "");
  write("g/game/more.toml", crowd);
  EXPECT_TRUE(refuses("pack check g", "there may be 64 at most"));
}

class LowWater : public Program {
 protected:
  void SetUp() override {
    fs::create_directory_symlink(fs::absolute("examples"), path_of("examples"));
  }

  /// `transcript` is a command, and then what it prints, with "..." for anything.
  void replay(const std::string& transcript) const {
    const Listing shown{.text = transcript};
    const std::string command =
        fmt::format("cd '{}' && PATH='{}':\"$PATH\" && ({}) >.out 2>&1", path_of("").string(),
                    fs::path(WENDGATE_PROGRAM).parent_path().string(), shown.first_line());
    // NOLINTNEXTLINE(bugprone-command-processor): the tutorial is typed as a user would type it.
    const int status = std::system(command.c_str());
    const std::string printed = read(".out");
    EXPECT_EQ(status != 0, has(transcript, "\nFound ")) << transcript << printed;
    std::size_t at = 0;
    for (const std::string& part : split(shown.rest(), "...")) {
      at = printed.find(part, at);
      ASSERT_NE(at, std::string::npos) << "The tutorial has:\n"
                                       << transcript << "but:\n"
                                       << printed;
    }
  }

  static void patch(std::string& text, const std::string& diff) {
    std::string before;
    std::string after;
    std::istringstream lines(diff);
    for (std::string line; std::getline(lines, line);) {
      if (!line.starts_with('+')) before += line.substr(1) + "\n";
      if (!line.starts_with('-')) after += line.substr(1) + "\n";
    }
    ASSERT_TRUE(has(text, before)) << before;
    text.replace(text.find(before), before.size(), after);
  }

  static void expect_in_example(const std::string& file, const std::string& text) {
    const std::string whole = "\n" + text_of("examples/" + file) + "\n";
    for (const std::string& paragraph : split(text, "\n\n")) {
      EXPECT_TRUE(has(whole, "\n" + paragraph)) << file << " lacks:\n" << paragraph;
    }
  }
};

TEST_F(LowWater, TheTutorialRunsAsPrintedAndItsListingsAreTheExamples) {
  std::map<std::string, std::string> typed;
  for (const Listing& listing : listings_of("docs/tutorials/hand-made-game.md")) {
    if (listing.language == "console") {
      const std::vector<std::string> commands = split(listing.text.substr(2), "\n$ ");
      for (const std::string& command : commands) {
        replay(&command == &commands.back() ? command : command + "\n");
      }
    } else if (has(listing.first_line(), " from ")) {
      expect_in_example(listing.file(), listing.rest());
    } else {
      std::string& text = typed[listing.file()];
      if (listing.language == "diff") {
        patch(text, listing.rest());
      } else {
        text += listing.rest() + "\n";
      }
      write(listing.file(), text);
    }
  }
  EXPECT_GT(typed.size(), 10);
  for (const auto& [file, text] : typed) expect_in_example(file, text);
}

/// The hero is made strong, so that this tries the story and not the tuning of fights.
TEST_F(LowWater, AGameInTheTextModeReachesAnEnding) {
  write("strong/pack.toml", "name = 'strong'\nformat = 1");
  write("strong/rules/hero.toml",
        "change.creatures.lamplighter.stats = { health = 5000, power = 200, aim = 100 }");
  constexpr std::string_view walkthrough =
      "go 25 18;go 35 18;talk brannock;ask windlass;bye;go 36 18;work sluice;go 39 17;go 45 17;"
      "go 45 23;use;go 11 5;go 16 9;go 22 11;go 30 13;go 34 15;work beacon;go 36 13;go 41 12;use;"
      "go 8 4;go 2 5;work locker;go 11 4;go 16 4;go 22 5;go 23 5;go 25 5;go 27 4;go 28 2;use;"
      "recall;go 12 19;go 6 19;go 6 17;talk ysolde;ask green lantern;bye;go 6 19;go 17 14;go 29 9;"
      "go 29 7;talk hale;ask tower key;bye;go 35 18;go 45 17;go 45 8;use;talk ansa;ask report;2;"
      "bye;go 10 4;use;go 5 3;work lamp;go 5 6;go 5 8";
  std::string typed;
  for (const std::string& order : split(walkthrough, ";")) {
    // A walk stops at each new foe.
    for (int tries = 0; order.starts_with("go ") && tries < 8; ++tries) {
      typed += order + "\nattack\n";
    }
    typed += order + "\n";
  }
  write("typed", typed);
  const std::string told =
      run("play --pack examples/low-water --pack strong --seed 1 --text --no-save <typed").out;
  for (const char* words : {"men are singing", "Beacons alight: 1 of 3", "All hands on deck",
                            "scored with scratches", "Hers does not", "== One name =="}) {
    EXPECT_TRUE(has(told, words)) << words;
  }
  EXPECT_FALSE(has(told, ".lua:"));
}

TEST_F(LowWater, BothBotsWinInEachCombatSystem) {
  for (const char* bot : {"careful", "careless"}) {
    for (const char* combat : {"rogue", "turn-based", "arcade"}) {
      const Result result = run(
          fmt::format("play --pack examples/low-water --seed 1 --bot {} --combat {}", bot, combat));
      EXPECT_EQ(result.status, 0) << bot << " " << combat << ": " << result.out << result.err;
      EXPECT_TRUE(has(result.out, "won"));
    }
  }
}

}  // namespace
}  // namespace wendgate::cli
