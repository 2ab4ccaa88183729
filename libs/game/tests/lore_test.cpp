#include "arena.hpp"
#include "wendgate/game/errands.hpp"
#include "wendgate/game/journal.hpp"
#include "wendgate/game/people.hpp"
#include "wendgate/game/talk.hpp"
#include "wendgate/testing/support.hpp"

// Deeds, hidden things and the journal, and what a world must promise for them to be safe.

namespace wendgate::game {
namespace {

using Kind = Command::Kind;
using testing::refuses;
using world::ObjectType;

/// Maren wants her ring, which lies in the yard once she has asked. Her diary asks if she is dead.
class Errand : public Arena {
 public:
  Errand() : Arena({"S.......G"}), maren(mortal({1, 0}, "merchant", true)) {
    world[maren].title = "Maren";
    ask = event({1, 0}, "not asked and not slain", "asked");
    diary = event({2, 0}, "not asked and slain", "asked");
    world[diary].title = "her diary";
    ring = event({4, 0}, "asked", "ring");
    world[diary].holding.hidden = world[ring].holding.hidden = true;
    world[ring].holding.text = "It glints.";
    world.lore.people = {
        {.self = maren, .topics = {{.keyword = "ring", .answer = "Find it.", .deed = ask}}}};
    world.lore.quests = {
        {.id = "ring",
         .title = "The Ring",
         .begun = needs("asked or slain"),
         .steps =
             {{.result = "She asked.", .done = needs("asked"), .ways = {ask, diary}},
              {.task = "Find it.", .open = needs("asked"), .done = needs("ring"), .ways = {ring}}},
         .ends = {{.text = "Found.", .epilogue = "She wore it.", .when = needs("ring")}}}};
    world.lore.story = {.scenes = {{.text = "A wind rises.", .when = needs("asked")}},
                        .endings = {{.title = "Grim", .when = needs("slain")}, {.title = "Glad"}}};
  }

  ObjectRef event(Point cell, std::string_view when, std::string_view gift) {
    return add({0, cell},
               {.type = ObjectType::event, .rule = {.needs = needs(when), .gives = amounts(gift)}});
  }

  bool say(const Game& game) {
    return act(asking(game, other(), game.setting().people()[0].topics[0]));
  }

  ObjectRef maren;
  ObjectRef ask;
  ObjectRef diary;
  ObjectRef ring;
};

TEST(Journal, FollowsAQuestFromItsAskingToTheEnding) {
  Errand tale;
  const Game& game = tale.begin();
  EXPECT_TRUE(journal(game).empty());
  EXPECT_FALSE(game.is_there(tale.ring));
  EXPECT_EQ(errands(game, game.world().lore.quests[0]), (std::vector{tale.ask, tale.ring}));
  EXPECT_FALSE(tale.act({.kind = Kind::use, .object = tale.ask}));

  ASSERT_TRUE(tale.say(game));
  EXPECT_FALSE(tale.say(game));
  EXPECT_EQ(tale.told(Event::Kind::quest_begun), 1);
  EXPECT_EQ(tale.told(Event::Kind::scene), 1);
  ASSERT_EQ(journal(game).size(), 1);
  EXPECT_EQ(journal(game)[0].done, std::vector<std::string>{"She asked."});
  EXPECT_EQ(journal(game)[0].tasks.at(0).way, tale.ring);

  ASSERT_TRUE(tale.go("eeee") && tale.use_here());
  EXPECT_EQ(tale.told(Event::Kind::read), 1);
  EXPECT_EQ(tale.told(Event::Kind::quest_finished), 1);
  EXPECT_EQ(tale.told(Event::Kind::scene), 1);
  EXPECT_EQ(journal(game)[0].status, JournalEntry::Status::finished);
  EXPECT_TRUE(journal(game)[0].tasks.empty());
  ASSERT_TRUE(tale.go("eeee"));
  ASSERT_EQ(ending(game).size(), 2);
  EXPECT_EQ(ending(game)[0].title, "Glad");
  EXPECT_EQ(ending(game)[1].text, "She wore it.");
}

TEST(Journal, PointsToTheDiaryOfTheDead) {
  Errand tale;
  const Game& game = tale.begin();
  EXPECT_FALSE(game.is_there(tale.diary));
  ASSERT_TRUE(tale.act({.kind = Kind::attack, .target = {1, 0}}));
  ASSERT_EQ(tale.count("slain"), 1);
  EXPECT_EQ(journal(game).at(0).tasks.at(0).advice, "Maren is dead. Look for her diary.");
  ASSERT_TRUE(tale.go("ee") && tale.use_here());
  EXPECT_TRUE(game.is_there(tale.ring));
  EXPECT_EQ(ending(game).at(0).title, "Grim");
}

TEST(Deeds, TakeTheirPriceOrRefuse) {
  for (const int price : {60, 101}) {
    Errand tale;
    tale.world[tale.ask].mishap = true;
    tale.world[tale.ask].holding.price = "gold " + std::to_string(price);
    const Game& game = tale.begin();
    EXPECT_EQ(tale.say(game), price == 60);
    EXPECT_EQ(game.gold(), price == 60 ? 40 : 100);
    EXPECT_EQ(tale.count("asked"), price == 60 ? 1 : 0);
  }
}

TEST(Deeds, OfOneClassAreShutToAnother) {
  Errand tale;
  tale.world.lore.quests[0].hero = "mage";
  EXPECT_FALSE(tale.say(tale.begin()));
  EXPECT_TRUE(tale.say(tale.begin({.hero = Arena::rules()->creature("mage")})));
  EXPECT_TRUE(tale.begin({.combat = Combat::turn_based}).is_usable(tale.ask));
}

TEST(Deeds, AreRefusedWhereTheProofWouldCountOnWhatPlayCannotGive) {
  const auto is_refused = [](const auto& spoil, std::string_view words) {
    Errand tale;
    spoil(tale);
    return refuses(
        [&] {
          validate(tale.world);
          tale.begin();
        },
        words);
  };
  EXPECT_TRUE(is_refused([](Errand& tale) { tale.world[tale.ask].rule.needs = {}; },
                         R"(can die, so it needs "not slain")"));
  EXPECT_TRUE(is_refused([](Errand& tale) { tale.world[tale.ask].holding.price = "gold"; },
                         "counts no coins"));
  EXPECT_TRUE(is_refused([](Errand& tale) { tale.world.lore.people[0].topics[0].regard = 5; },
                         "cannot count on regard"));
  EXPECT_TRUE(is_refused(
      [](Errand& tale) {
        tale.world.lore.quests[0].hero = "mage";
        tale.world[{0, 1}].rule.needs = tale.needs("ring");
      },
      R"(it depends on "ring", which only a mage can change)"));
  EXPECT_TRUE(
      is_refused([](Errand& tale) { tale.world[tale.ring].rule.spends = tale.amounts("slain"); },
                 "nothing may spend or toggle"));
  EXPECT_TRUE(is_refused(
      [](Errand& tale) {
        tale.world.lore.quests[0].hero = "mage";
        tale.world.lore.quests[0].steps[1].ways.push_back({0, 1});
        tale.world[{0, 1}].rule.needs = tale.needs("ring");
      },
      R"(goal "goal2": it depends on "ring")"));
  EXPECT_TRUE(is_refused(
      [](Errand& tale) {
        tale.world.lore.quests[0].hero = "mage";
        tale.world.lore.quests.push_back({.id = "other", .ends = {{.when = tale.needs("ring")}}});
      },
      R"(quest "other": it depends on "ring")"));
  EXPECT_TRUE(is_refused(
      [](Errand& tale) {
        tale.world[tale.ask].area.width = 5;
        tale.world.maps[0].ground[{3, 0}] = world::Sketch::wall;
      },
      "only one room"));
}

TEST(Foes, LeaveWhenTheirStepIsDoneAnotherWay) {
  Errand tale;
  const ObjectRef thief = tale.event({7, 0}, "not asked", "asked");
  tale.world[thief].holding = {.dweller = "wolf", .level = 1, .hidden = true};
  const Game& game = tale.begin();
  const auto is_about = [&] {
    return std::ranges::count(game.state().actors, thief, &Actor::origin);
  };
  EXPECT_EQ(is_about(), 1);
  ASSERT_TRUE(tale.act(asking(game, *actor_of(game, game.setting().people()[0]),
                              game.setting().people()[0].topics[0])));
  EXPECT_EQ(is_about(), 0);
}

TEST(Foes, WhoCannotBeKilledGiveWayOnceBeaten) {
  Arena arena({"S..G"});
  const ObjectRef wolf = arena.mortal({1, 0}, "wolf");
  arena.world[wolf].rule.needs = arena.needs("false");
  const Game& game = arena.begin();
  for (int turn = 0; turn < 20 && !game.is_over(); ++turn) arena.go("e");
  EXPECT_EQ(game.state().outcome, Outcome::won);
}

TEST(Lairs, FillOnlyOnceTheirNeedsHold) {
  Errand tale;
  tale.add(
      {0, {7, 0}},
      {.type = ObjectType::lair, .rule = {.needs = tale.needs("asked")}, .holding = {"wolf", 1}});
  const Game& game = tale.begin();
  EXPECT_EQ(game.state().actors.size(), 2);
  ASSERT_TRUE(tale.say(game));
  EXPECT_EQ(game.state().actors.size(), 3);
}

}  // namespace
}  // namespace wendgate::game
