#include <algorithm>
#include <ranges>
#include <set>

#include <gtest/gtest.h>

#include "wendgate/content/casting.hpp"
#include "wendgate/content/layers.hpp"
#include "wendgate/content/story_grammar.hpp"
#include "wendgate/core/text.hpp"
#include "worlds.hpp"

namespace wendgate::worldgen {
namespace {

using logic::Condition;
using world::Object;
using world::ObjectRef;
using world::World;
using Texts = std::vector<std::string>;

constexpr std::string_view small_island =
    "[overworld]\nzones = 4\ntowns = 2\nwidth = 170\nheight = 140\n[dungeons]\nfloors = 1";

const std::vector<World>& islands() {
  static const std::vector<World> worlds = [] {
    const content::Recipe recipe = recipe_of(small_island);
    std::vector<World> made(40);
    for (std::size_t seed = 0; seed < made.size(); ++seed) {
      made[seed] = generate(base(), rules(), recipe, std::to_string(seed)).world;
    }
    return made;
  }();
  return worlds;
}

content::Audited with_pack(content::PackFiles files) {
  const std::vector<content::Layer> layers{{"mine", "mine", std::move(files)}};
  return content::audit(content::stacked(layers));
}

World make_with(content::PackFiles files, std::string_view toml, int seed = 1) {
  const content::Audited read = with_pack(std::move(files));
  EXPECT_EQ(read.faults, Texts{});
  const content::Recipe recipe = content::read_recipe(read.pack.value(), toml, "test.toml");
  return generate(*read.pack, read.rules.value(), recipe, std::to_string(seed)).world;
}

Texts texts_of(const World& world) {
  const world::Story& story = world.lore.story;
  Texts texts{story.motive, story.opening};
  for (const auto* passages : {&story.history, &story.scenes, &story.endings}) {
    for (const world::Passage& passage : *passages) texts.push_back(passage.text);
  }
  for (const world::Step& step : story.steps) texts.insert(texts.end(), {step.task, step.result});
  for_each_object(world, [&](ObjectRef, const Object& object) {
    const bool is_ours = object.name.starts_with("story_") || object.name.starts_with("boss_");
    if (is_ours && !object.holding.text.empty()) texts.push_back(object.holding.text);
  });
  for (const world::Person& person : world.lore.people) {
    for (const world::Topic& topic : person.topics) {
      if (story.antagonist.starts_with(topic.keyword + " ") || topic.keyword == "history") {
        texts.insert(texts.end(), {topic.ask, topic.answer, topic.friendly, topic.hostile});
      }
    }
  }
  return texts;
}

void expect_prose(const std::string& text) {
  ASSERT_FALSE(text.empty());
  EXPECT_EQ(text.find_first_of("{}[]|_/"), std::string::npos) << text;
  EXPECT_EQ(capitalised(text), text);
  EXPECT_NE(std::string_view(".?!\"").find(text.back()), std::string_view::npos) << text;
  const std::string plain = " " + folded(text);
  for (const char* slip : {" the the ", " a the ", " the a ", " the an ", "  ", " ,", " ."}) {
    EXPECT_EQ(plain.find(slip), std::string::npos) << text;
  }
  for (std::size_t stop = 2; stop + 2 < text.size(); ++stop) {
    if (text[stop] != '.' || text[stop - 1] == '.' || text[stop + 1] != ' ') continue;
    EXPECT_FALSE(text[stop + 2] >= 'a' && text[stop + 2] <= 'z') << text;
  }
}

TEST(Story, SeedsTellDifferentStoriesInFinishedProse) {
  std::set<std::string> patterns;
  std::set<std::string> openings;
  for (const World& world : islands()) {
    patterns.insert(world.lore.story.pattern);
    openings.insert(world.lore.story.opening);
    for (const std::string& text : texts_of(world)) expect_prose(text);
  }
  EXPECT_GE(patterns.size(), 8);
  EXPECT_EQ(openings.size(), islands().size());
  for (int seed = 0; seed < 40; ++seed) {
    for (const std::string& text : texts_of(make("dungeon", seed).world)) expect_prose(text);
  }
}

TEST(Story, TheAntagonistIsTheLastBossAndTheEndingFollowsTheChoices) {
  for (const World& world : islands()) {
    const world::Story& story = world.lore.story;
    const auto latest_first = std::views::reverse(story.steps);
    const auto slaying = std::ranges::find(latest_first, "slay", &world::Step::verb);
    EXPECT_EQ(world[slaying->ways.at(0)].title, story.antagonist);
    EXPECT_EQ(world[slaying->ways.at(0)].name, "boss_4");
    EXPECT_TRUE(story.endings.back().when.is_always());

    std::set<std::string> titles;
    for (const Texts& deeds : {Texts{}, Texts{"story_mercy"}, Texts{"story_justice"},
                               Texts{"story_mercy", "story_learned"}}) {
      logic::Names names = world.names;
      std::vector<logic::Count> counts(names.size());
      for (const std::string& deed : deeds) counts.at(names.intern(deed)) = 1;
      const auto holds = [&](const world::Passage& ending) { return ending.when.holds(counts); };
      titles.insert(std::ranges::find_if(story.endings, holds)->title);
    }
    EXPECT_EQ(titles.size(), 4);
  }
}

TEST(Story, MostWorldsHaveAFriendWhoTurnsOnlyLater) {
  std::size_t betrayed = 0;
  for (const World& world : islands()) {
    const std::vector<logic::Count> at_first(world.names.size());
    for (const world::Person& person : world.lore.people) {
      if (std::ranges::count(person.topics, "my errand", &world::Topic::keyword) == 0) continue;
      ++betrayed;
      const auto ambush =
          std::ranges::find(person.postings, world::Posting::Kind::hostile, &world::Posting::kind);
      ASSERT_NE(ambush, person.postings.end());
      EXPECT_FALSE(ambush->when.holds(at_first));
    }
  }
  EXPECT_GT(betrayed, islands().size() / 2);
}

/// With every way of a step shut, the goal is lost, and yet some writing that points to it is not.
void expect_clues(const World& world) {
  std::set<ObjectRef> ways;
  for (const world::Step& step : world.lore.story.steps) {
    if (!step.part_of.empty()) continue;
    World without = world;
    for (const ObjectRef way : step.ways) without[way].rule.needs = Condition::never();
    ways.insert(step.ways.begin(), step.ways.end());
    const Reach reach(without);
    EXPECT_EQ(reach.verdict(), logic::Verdict::unwinnable) << step.task;
    EXPECT_TRUE(std::ranges::any_of(step.clues, [&](ObjectRef clue) {
      return !world[clue].mishap && !world[clue].holding.text.empty() &&
             reach.has(world.position_of(clue));
    })) << step.task;
  }
  for (const world::Obstacle& obstacle : world.obstacles) {
    if (obstacle.kind != world::Obstacle::Kind::barrier) continue;
    for (const ObjectRef prize : obstacle.keys) EXPECT_TRUE(ways.contains(prize)) << obstacle.title;
  }
  const auto is_token = [&](ObjectRef way) { return world[way].name == "story_token"; };
  EXPECT_EQ(std::ranges::any_of(ways, is_token), world.zones.size() > 1);
}

TEST(Story, EveryRequiredStepIsNeededAndHasAWrittenClueBeforeIt) {
  expect_clues(make("adventure", 1).world);
  for (int seed = 0; seed < 6; ++seed) {
    expect_clues(islands()[seed]);
    expect_clues(make("dungeon", seed).world);
  }
}

TEST(Story, PronounsFollowTheCreature) {
  const std::string plain =
      "[change.common]\nslay_result = '{boss.he} {boss.his} {villain.king/queen}'";
  int checked = 0;
  for (int seed = 0; seed < 3; ++seed) {
    const World world = make_with({{"story/a.toml", plain}}, "extends = 'adventure'", seed);
    for (const world::Step& step : world.lore.story.steps) {
      const Object& boss = world[step.ways.front()];
      for (const auto& [id, words] : {std::pair{"bandit_queen", "she her "},
                                      {"bone_king", "he his "},
                                      {"hydra", "it its "}}) {
        if (step.verb != "slay" || boss.holding.dweller != id) continue;
        if (boss.title == world.lore.story.antagonist) continue;
        EXPECT_TRUE(step.result.starts_with(words)) << step.result;
        ++checked;
      }
    }
  }
  EXPECT_GT(checked, 0);
}

TEST(Story, TheSmallestWorldsHaveOne) {
  for (const std::string zones : {"1", "2"}) {
    const content::Recipe recipe =
        recipe_of("[dungeons]\nfloors = 1\nlocks = 0\n[overworld]\ntowns = 1\nzones = " + zones);
    const World world = generate(base(), rules(), recipe, "1").world;
    for (const std::string& text : texts_of(world)) expect_prose(text);
    expect_clues(world);
  }
}

TEST(Story, APackMayRemoveThePlotsTheBossesOrTheTrades) {
  std::string plots = "remove.plots = [";
  for (const content::StoryPlot& plot : rules().stories->plots) plots += "'" + plot.id + "',";
  EXPECT_EQ(make_with({{"story/a.toml", plots + "]"}}, small_island).lore.story, world::Story{});

  std::string bosses = "remove.creatures = [";
  for (const content::CreatureId boss : rules().all_of(content::Creature::Role::boss)) {
    bosses += "'" + rules()[boss].id + "',";
  }
  EXPECT_EQ(make_with({{"rules/a.toml", bosses + "]"}}, small_island).lore.story, world::Story{});

  std::string trades = "remove.trades = [";
  for (const content::Trade& trade : rules().casting->trades) {
    trades += "'" + rules()[trade.creature].id + "',";
  }
  expect_clues(make_with({{"rules/a.toml", trades + "]"}}, small_island));
}

TEST(Story, AFaultIsReportedByFileAndLine) {
  for (const auto& [toml, fault] : std::initializer_list<std::pair<const char*, const char*>>{
           {"opening = '{vilain} waits.'", R"(did you mean "villain")"},
           {"opening = 'One [or two.'", "a [ has no ]"},
           {"opening = '{Villain.hers}'", "unknown pronoun"},
           {"opening = '{Traitor} waits.'", "start with traitor_"},
           {"words.age = 'the {age}'", "cannot stand in a phrase"},
           {"openning = 'x'", R"(did you mean "opening")"},
           {"sprites.token = 'prop_nothing'", "unknown sprite"},
           {"endings = [{ title = 'a', text = 'b', when = 'mercy' }]", "the last ending"}}) {
    const Texts faults =
        with_pack({{"story/a.toml", std::string("[change.plots.grief]\n") + toml}}).faults;
    ASSERT_FALSE(faults.empty()) << toml;
    EXPECT_TRUE(faults[0].starts_with("mine/story/a.toml:2:")) << faults[0];
    EXPECT_NE(faults[0].find(fault), std::string::npos) << faults[0];
  }
}

}  // namespace
}  // namespace wendgate::worldgen
