#include "wendgate/content/dialogue.hpp"

#include <algorithm>
#include <set>

#include "wendgate/content/layers.hpp"
#include "wendgate/core/bearing.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/talk.hpp"
#include "wendgate/game/words.hpp"
#include "wendgate/play.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate {
namespace {

using game::Command;
using game::Game;
using game::ObjectRef;
using Texts = std::vector<std::string>;

bool has(std::string_view text, std::string_view part) {
  return folded(text).find(folded(part)) != std::string::npos;
}

content::Audited audit_with(const std::string& path, const std::string& text) {
  return content::audit(
      content::stacked(std::vector<content::Layer>{{"mine", "mine", {{path, text}}}}));
}

TEST(Dialogue, TheBasePackHasNoDeadEndAndPlentyToSay) {
  const content::Audited base = content::audit(content::base_files());
  ASSERT_EQ(base.faults, Texts{});
  std::set<std::string> lines;
  const auto gather = [&](const std::vector<content::Answer>& answers) {
    for (const content::Answer& answer : answers) {
      for (const content::Line& line : answer.lines) lines.insert(line.text);
    }
  };
  for (const content::CommonTopic& topic : base.rules->dialogue->topics) gather(topic.answers);
  for (const auto& remarks : base.rules->dialogue->remarks) gather(remarks);
  EXPECT_GE(lines.size(), 450U);
}

TEST(Dialogue, EachFaultIsReportedWithItsFileAndLine) {
  const Texts faults = audit_with("dialogue/a.toml", R"([topics.cats]
known = true
answer = "I have {kittens}."
teaches = "dogz"
answers = [
  { trade = "smyth", answer = "One." },
  { temper = "grumpy", answer = "[Two|Three" },
  { when = "not raining", answer = "{Boss} ate them." },
]
[topics.unicorns]
answer = "Unicorns? No."
[topics.anvils]
known = true
answers = [{ trade = "smith", answer = "Heavy." }]
)")
                           .faults;
  const std::vector<std::pair<int, std::string>> expected{
      {3, "unknown slot \"kittens\""}, {4, "nobody answers"},   {6, "did you mean \"smith\""},
      {7, "unknown temper"},           {7, "a [ has no ]"},     {8, "unknown fact"},
      {8, "unknown slot \"boss\""},    {10, "nothing teaches"}, {12, "may have no answer"}};
  for (const auto& [line, cause] : expected) {
    const std::string place = "a.toml:" + std::to_string(line) + ": ";
    EXPECT_TRUE(std::ranges::any_of(
        faults, [&](const std::string& fault) { return has(fault, place) && has(fault, cause); }))
        << cause << ::testing::PrintToString(faults);
  }
  EXPECT_EQ(faults.size(), expected.size()) << ::testing::PrintToString(faults);
}

TEST(Dialogue, APackAddsToATopicByItsKeyword) {
  const content::Audited read = audit_with(
      "dialogue/a.toml", "[topics.mine]\nkeyword = 'Name'\ntrade = 'smith'\nanswer = 'Clang.'");
  ASSERT_EQ(read.faults, Texts{});
  const auto& topics = read.rules->dialogue->topics;
  const auto name =
      std::ranges::find(topics, "name", [](const auto& topic) { return folded(topic.keyword); });
  EXPECT_TRUE(name->is_known);
  EXPECT_EQ(std::ranges::count(name->answers, "Clang.",
                               [](const auto& answer) { return answer.lines[0].text; }),
            1);
}

/// `like` lends its setting, and whoever owns that must outlast the result.
Game with(const Game& like, game::State state) {
  return {std::shared_ptr<const game::Setting>(std::shared_ptr<void>(), &like.setting()), nullptr,
          std::move(state)};
}

/// A generated world, in which a game can begin beside anyone.
class Visitor {
 public:
  explicit Visitor(const std::string& seed) : session_(World(Recipe("adventure"), seed), {}) {}

  const Game& home() const { return session_.game(); }

  /// Nothing if they are away.
  std::optional<Game> visit(const world::Person& person) const {
    const game::Position at = game::whereabouts_of(home(), person).at;
    game::State state = home().state();
    state.parked.clear();
    state.actors.resize(1);
    state.map = at.map;
    state.known[at.map] = Grid<std::uint8_t>(home().world().maps[at.map].ground.size());
    state.actors[0].at = at.cell;
    game::Actor speaker = state.actors[0];
    speaker.id = ++state.last_id;
    speaker.kind = home().setting().role(person.self).creature;
    speaker.faction = game::Faction::folk;
    speaker.origin = person.self;
    speaker.equipment = {};
    speaker.at.x += 1;
    state.actors.push_back(speaker);
    if (game::whereabouts_of(home(), person).kind != game::Whereabouts::Kind::round) {
      return std::nullopt;
    }
    return with(home(), std::move(state));
  }

 private:
  Session session_;
};

/// The two of them stay where `visit` put them, though the town would move them about.
std::string ask(Game& game, const std::string& keyword, game::Tone tone = game::Tone::plain) {
  game::State state = game.state();
  const game::Actor speaker = state.actors[1];
  EXPECT_TRUE(game.act(
      {.kind = Command::Kind::say, .target = speaker.at, .keyword = keyword, .tone = tone}))
      << keyword;
  std::string answer;
  for (const game::Event& event : game.events()) {
    if (answer.empty() && event.kind == game::Event::Kind::said && event.who.id == speaker.id) {
      answer = event.text;
    }
  }
  const game::Actor* now = game.find(speaker.id);
  if (now == nullptr || now != &game.state().actors[1] || now->at != speaker.at ||
      !now->is_alive()) {
    state.spoken = game.state().spoken;
    state.keywords = game.state().keywords;
    state.regard = game.state().regard;
    game = with(game, state);
  }
  return answer;
}

void expect_well_formed(const std::string& text) {
  ASSERT_FALSE(text.empty());
  const std::string padded = std::string(1, ' ') + folded(text);
  EXPECT_EQ(text.find_first_of("{}[]|\\_"), std::string::npos) << text;
  for (const char* blot :
       {" the the ", " a the ", " the a ", " a a ", " the an ", "  ", " .", " ,"}) {
    EXPECT_EQ(padded.find(blot), std::string::npos) << text;
  }
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool starts =
        at == 0 || (at > 1 && text[at - 1] == ' ' &&
                    std::string_view(".!?").find(text[at - 2]) != std::string::npos);
    EXPECT_FALSE(starts && text[at] >= 'a' && text[at] <= 'z') << text;
  }
}

TEST(Dialogue, AllThatAnyoneSaysIsWellFormed) {
  for (const char* seed : {"1", "2"}) {
    const Visitor visitor(seed);
    int turn = 0;
    for (const world::Person& person : visitor.home().setting().people()) {
      std::optional<Game> game = visitor.visit(person);
      if (!game) continue;
      const auto tone = static_cast<game::Tone>(++turn % 2);
      for (int round = 0; round < 3; ++round) {
        for (const game::Prompt& prompt :
             prompts(*game, game->state().actors[1], game::TalkStyle::keywords)) {
          if (prompt.kind < game::Prompt::Kind::common || !prompt.is_fresh ||
              prompt.keyword == "directions") {
            continue;
          }
          expect_well_formed(prompt.sentence);
          expect_well_formed(ask(*game, prompt.keyword, tone));
        }
      }
      EXPECT_GT(game->state().keywords.size(), 10U);
    }
  }
}

struct Dungeon {
  const world::Zone* zone = nullptr;
  ObjectRef boss;
  Point entrance;
};

/// By the generator's names for things, which the rumours do not read.
std::vector<Dungeon> dungeons_of(const world::World& world) {
  std::vector<Dungeon> dungeons(world.zones.size());
  for (std::size_t zone = 0; zone < dungeons.size(); ++zone) {
    dungeons[zone].zone = &world.zones[zone];
    const std::string number = std::to_string(zone + 1);
    for_each_object(world, [&](ObjectRef ref, const world::Object& object) {
      if (object.name == "boss_" + number) dungeons[zone].boss = ref;
      if (object.name == "entrance_" + number) dungeons[zone].entrance = object.area.corner();
    });
  }
  return dungeons;
}

/// The longest of the eight that `text` has as a word; or empty.
std::string bearing_in(const std::string& text) {
  for (const char* way :
       {"north-east", "north-west", "south-east", "south-west", "north", "east", "south", "west"}) {
    if (content::find_keyword(text, way) != std::string::npos) return way;
  }
  return "";
}

TEST(Rumours, AreTrueOfTheirWorldAndFollowItsState) {
  constexpr std::array elements{"plain steel", "fire",   "frost",
                                "lightning",   "poison", "holy light"};
  int bearings = 0;
  for (const char* seed : {"3", "4", "5"}) {
    const Visitor visitor(seed);
    const world::World& world = visitor.home().world();
    const std::vector<Dungeon> dungeons = dungeons_of(world);
    int turn = 0;
    for (const world::Person& person : visitor.home().setting().people()) {
      const std::optional<Game> begun = visitor.visit(person);
      if (!begun) continue;
      const Dungeon& dungeon = dungeons[++turn % dungeons.size()];
      const world::Object& boss = world[dungeon.boss];
      game::State state = begun->state();
      state.keywords = {boss.title, dungeon.zone->dungeon};
      Game game = with(visitor.home(), state);
      const std::string way = ask(game, dungeon.zone->dungeon);
      EXPECT_TRUE(has(way, dungeon.zone->dungeon)) << way;
      if (!bearing_in(way).empty()) {
        ++bearings;
        EXPECT_EQ(state.map, 0);
        EXPECT_EQ(bearing_in(way), bearing_of(dungeon.entrance - state.actors[1].at)) << way;
      }
      const auto& resistance =
          game.rules()[game.rules().creature(boss.holding.dweller)].stats.resistance;
      const auto weakest = std::ranges::min_element(resistance) - resistance.begin();
      const std::string weakness = ask(game, boss.title);
      EXPECT_TRUE(has(weakness, resistance[weakest] < 0 ? elements[weakest] : "never heard"))
          << weakness;

      state.marks[dungeon.boss.map][dungeon.boss.object].used = true;
      Game later = with(visitor.home(), state);
      const std::string news = ask(later, boss.title);
      EXPECT_TRUE(std::ranges::any_of(Texts{" dead", " gone", " fell", " no more"},
                                      [&](const std::string& word) { return has(news, word); }))
          << news;
    }
  }
  EXPECT_GT(bearings, 30);
}

TEST(Rumours, OfLairsAndCachesPointAtRealOnes) {
  int lairs = 0;
  int caches = 0;
  for (const char* seed : {"6", "7"}) {
    const Visitor visitor(seed);
    const world::World& world = visitor.home().world();
    for (const world::Person& person : visitor.home().setting().people()) {
      std::optional<Game> game = visitor.visit(person);
      if (!game || game->state().map != 0) continue;
      const Point here = game->state().actors[1].at;
      ask(*game, "news");
      if (const std::string text = ask(*game, "beasts"); !bearing_in(text).empty()) {
        ++lairs;
        EXPECT_TRUE(std::ranges::any_of(world.maps[0].objects, [&](const world::Object& lair) {
          if (lair.type != world::ObjectType::lair) return false;
          const content::Lair& kind = game->rules()[game->rules().lair(lair.holding.dweller)];
          return bearing_of(lair.area.corner() - here) == bearing_in(text) &&
                 (has(text, kind.title) ||
                  has(text, game->rules()[kind.members[0].creature].title));
        })) << text;
      }
      if (const std::string text = ask(*game, "treasure"); has(text, "chest")) {
        ++caches;
        EXPECT_TRUE(std::ranges::any_of(world.obstacles, [&](const world::Obstacle& cache) {
          return cache.kind == world::Obstacle::Kind::cache &&
                 has(text, world[cache.keys[0]].title) &&
                 bearing_of(cache.guards.cell - here) == bearing_in(text);
        })) << text;
      }
    }
  }
  EXPECT_GT(lairs, 20);
  EXPECT_GT(caches, 5);
}

TEST(Rumours, DifferBetweenSpeakersWhoKeepToTheirStory) {
  const Visitor visitor("8");
  std::set<std::string> told;
  std::size_t speakers = 0;
  for (const world::Person& person : visitor.home().setting().people()) {
    std::optional<Game> game = visitor.visit(person);
    if (!game) continue;
    ++speakers;
    const std::string news = ask(*game, "news");
    EXPECT_EQ(ask(*game, "news"), news);
    told.insert(news);
  }
  EXPECT_GT(speakers, 25U);
  EXPECT_GT(told.size(), speakers * 3 / 4);
}

}  // namespace
}  // namespace wendgate
