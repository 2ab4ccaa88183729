#include "wendgate/content/quests.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "wendgate/content/layers.hpp"
#include "wendgate/core/text.hpp"
#include "worlds.hpp"

namespace wendgate::worldgen {
namespace {

using content::QuestPattern;
using world::ObjectRef;
using world::Quest;
using world::World;
using Counts = std::vector<logic::Count>;

const std::vector<World>& adventures() {
  static const std::vector<World> worlds = [] {
    std::vector<World> made(16);
    for (int seed = 0; seed < std::ssize(made); ++seed) made[seed] = make("adventure", seed).world;
    return made;
  }();
  return worlds;
}

template <class Visit>
void for_each_quest(const Visit& visit) {
  for (const World& world : adventures()) {
    for (const Quest& quest : world.lore.quests) {
      SCOPED_TRACE(fmt::format("{} of seed {}", quest.id, world.seed));
      visit(world, quest);
    }
  }
}

TEST(Quests, EveryAdventureHasEnoughInEveryTownAndOneForEachClass) {
  for (const World& world : adventures()) {
    std::multiset<std::string> heroes;
    std::set<std::string> towns;
    int long_ones = 0;
    for (const Quest& quest : world.lore.quests) {
      heroes.insert(quest.hero);
      long_ones += quest.steps.size() >= 4 ? 1 : 0;
      const auto giver = std::ranges::find(world.lore.people, *quest.giver, &world::Person::self);
      if (giver->town) towns.insert(world[*giver->town].title);
    }
    EXPECT_GE(heroes.count(""), 10U) << world.seed;
    for (const char* hero : {"warrior", "ranger", "mage", "cleric"}) {
      EXPECT_EQ(heroes.count(hero), 1U) << hero << " in " << world.seed;
    }
    EXPECT_GT(3 * long_ones, std::ssize(world.lore.quests));
    EXPECT_EQ(towns.size(), world.towns.size()) << world.seed;
  }
  EXPECT_FALSE(make("dungeon", 1).world.lore.quests.empty());
}

TEST(Quests, AllPatternsAppearNoneOftenAndSomeUnfoldTwoDeep) {
  std::map<std::string, int> uses;
  int total = 0;
  bool is_nested = false;
  for_each_quest([&](const World&, const Quest& quest) {
    ++uses[quest.pattern];
    ++total;
    // One favour's steps lie on both sides of another's.
    std::vector<std::string> parts;
    for (const world::Step& step : quest.steps) {
      if (parts.empty() || parts.back() != step.part_of) parts.push_back(step.part_of);
    }
    for (std::size_t i = 2; i < parts.size(); ++i) {
      is_nested = is_nested || (!parts[i].empty() && parts[i] == parts[i - 2]);
    }
  });
  EXPECT_EQ(uses.size(), rules().quests->patterns.size());
  for (const auto& [pattern, count] : uses) EXPECT_LT(5 * count, total) << pattern;
  EXPECT_TRUE(is_nested);
}

/// The same for any two patterns whose steps are joined alike, however they are numbered.
std::multiset<std::string> shape_of(const QuestPattern& pattern) {
  std::vector<std::string> paths;
  paths.reserve(pattern.steps.size());
  for (const content::QuestStep& step : pattern.steps) {
    std::multiset<std::string> before;
    for (const int earlier : step.follows) before.insert(paths[earlier]);
    paths.push_back(fmt::format("({})", fmt::join(before, "")));
  }
  return {paths.begin(), paths.end()};
}

TEST(Quests, PatternsDifferInShapeWithNamesAndVerbsRemoved) {
  std::map<std::multiset<std::string>, std::string> seen;
  for (const QuestPattern& pattern : rules().quests->patterns) {
    const auto [twin, is_new] = seen.emplace(shape_of(pattern), pattern.id);
    EXPECT_TRUE(is_new) << pattern.id << " has the shape of " << twin->second;
    EXPECT_GE(pattern.tellings.size(), 2U) << pattern.id;
  }
}

std::vector<std::string> texts_of(const World& world, const Quest& quest) {
  std::vector<std::string> texts{quest.summary, quest.rumour};
  for (const world::QuestEnd& end : quest.ends) texts.insert(texts.end(), {end.text, end.epilogue});
  for (const world::Step& step : quest.steps) {
    texts.insert(texts.end(), {step.task, step.result});
    for (const ObjectRef way : step.ways) texts.push_back(world[way].holding.text);
  }
  const auto giver = std::ranges::find(world.lore.people, *quest.giver, &world::Person::self);
  for (const world::Topic& topic : giver->topics) {
    if (topic.deed) texts.insert(texts.end(), {topic.ask, topic.answer});
  }
  std::erase(texts, "");
  return texts;
}

TEST(Quests, TextIsWholeSentences) {
  for_each_quest([](const World& world, const Quest& quest) {
    for (const std::string& text : texts_of(world, quest)) {
      EXPECT_EQ(text.find_first_of("{}[]|"), std::string::npos) << text;
      EXPECT_EQ(text, capitalised(text));
      EXPECT_NE(std::string_view(".!?\"").find(text.back()), std::string::npos) << text;
      const std::string lower = " " + folded(text);
      for (const char* slip : {" the the ", " a the ", " the a ", " a a ", " at at ", " in in ",
                               " at in ", " to in ", "  ", " ,", " .", ".."}) {
        EXPECT_EQ(lower.find(slip), std::string::npos) << text;
      }
    }
  });
}

/// Takes ways at random until there are none, with a death now and then if `is_bloody`.
Counts play_out(const World& world, const Quest& quest, bool is_bloody, Random& random) {
  Counts counts(world.names.size());
  std::set<ObjectRef> taken{*quest.giver};
  while (true) {
    std::vector<std::pair<const world::Step*, ObjectRef>> moves;
    for (const world::Step& step : quest.steps) {
      for (const ObjectRef way : step.ways) {
        if (world[way].rule.needs.holds(counts)) moves.emplace_back(&step, way);
      }
      const auto is_met = [&](ObjectRef clue) { return taken.contains(clue); };
      if (step.open.holds(counts)) {
        EXPECT_FALSE(world::settled(quest).holds(counts)) << step.task;
        EXPECT_TRUE(std::ranges::any_of(step.clues, is_met)) << step.task;
      }
    }
    if (moves.empty()) return counts;
    const auto [step, way] = random.pick(moves);
    world[way].rule.apply(counts, {});
    taken.insert(step->ways.begin(), step->ways.end());
    for (const world::Person& person : world.lore.people) {
      if (is_bloody && random.percent(20)) world[person.self].rule.apply(counts, {});
    }
  }
}

TEST(Quests, AnyPlaySettlesWithAClueBeforeEachStepAndNobodyLeftFollowing) {
  Random random("plays");
  for_each_quest([&](const World& world, const Quest& quest) {
    for (int play = 0; play < 6; ++play) {
      const Counts counts = play_out(world, quest, play % 2 == 1, random);
      EXPECT_TRUE(world::settled(quest).holds(counts));
      for (const world::Person& person : world.lore.people) {
        for (const world::Posting& posting : person.postings) {
          EXPECT_FALSE(posting.kind == world::Posting::Kind::follows && posting.when.holds(counts));
        }
      }
    }
  });
}

content::Audited with_file(const std::string& path, const std::string& text) {
  const std::vector<content::Layer> layers{{"mine", "mine", {{path, text}}}};
  return content::audit(content::stacked(layers));
}

constexpr std::string_view errand = R"([patterns.errand]
motives = "comfort"
title = "An Errand"
keyword = "errand"
summary = "{Giver} has lost a cup."
rumour = "Ask {giver}."
roles.field = { place = "wilds" }
[[patterns.errand.steps]]
id = "asked"
task = "Ask."
result = "Asked."
ask = "giver"
say = "Well?"
reply = "Look {field.where}."
[[patterns.errand.steps]]
id = "found"
task = "Look."
result = "Found."
find = "a cup"
sprite = "chalice"
at = "field"
text = "Here."
[[patterns.errand.ends]]
when = "found"
title = "Found"
text = "It is found."
)";

TEST(Quests, FaultsOfAPatternAreNamedByFileAndLine) {
  EXPECT_TRUE(with_file("quests/mine.toml", std::string(errand)).faults.empty());
  const std::vector<std::array<std::string, 4>> slips{
      {"{field.where}", "{feild.where}", ":14:", R"(did you mean "field.where")"},
      {R"(ask = "giver")", R"(ask = "baker")", ":12:", R"(unknown role "baker")"},
      {"chalice", "chalise", ":20:", "unknown sprite"},
      {R"(place = "wilds" })", "place = 'wilds' }\nroles.x = { person = 'bakr' }",
       ":8:", "unknown creature"},
      {R"(id = "found")", "id = 'found'\nafter = 'asked and not asked'", ":15:", "nothing leads"},
      {R"(text = "Here.")", "text = 'Here.'\nprice = 1", ":1:", "it can hang open"},
      {R"(when = "found")", "when = 'found and not dead_giver'", ":23:", "undone by"}};
  for (const auto& [right, wrong, line, cause] : slips) {
    std::string text(errand);
    text.replace(text.find(right), right.size(), wrong);
    const std::vector<std::string> faults = with_file("quests/mine.toml", text).faults;
    ASSERT_EQ(faults.size(), 1U) << wrong;
    EXPECT_NE(faults.front().find("mine.toml" + line), std::string::npos) << faults.front();
    EXPECT_NE(faults.front().find(cause), std::string::npos) << faults.front();
  }
}

TEST(Quests, APackMayRemoveWhatTheBasePatternsName) {
  const std::vector<content::Layer> layers{
      {"mine", "mine", {{"quests/less.toml", "[remove]\nbands = ['outlaws', 'dead']\n"}}}};
  const content::Pack pack = content::read_pack(content::stacked(layers));
  const content::Rulebook fewer = content::read_rulebook(pack);
  const World world = generate(pack, fewer, content::read_preset(pack, "adventure"), "1").world;
  EXPECT_FALSE(world.lore.quests.empty());
  EXPECT_EQ(std::ranges::count(world.lore.quests, "rescue", &Quest::pattern), 0);
}

}  // namespace
}  // namespace wendgate::worldgen
