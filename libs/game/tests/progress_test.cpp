#include "arena.hpp"
#include "wendgate/game/words.hpp"
#include "wendgate/testing/support.hpp"

// The rules that keep the proof true in play, and the party's goods.

namespace wendgate::game {
namespace {

using Kind = Command::Kind;
using world::ObjectType;

TEST(Progress, FollowsKeysAbilitiesAndLedges) {
  Arena arena({"SkD~b#", "#.#v##", "#..G##"});
  const Game& game = arena.begin();
  ASSERT_TRUE(arena.go("e"));
  EXPECT_FALSE(arena.go("e"));
  EXPECT_EQ(narrate(game, game.events()[0]), "It will not open yet. It needs a key.");
  ASSERT_TRUE(arena.use_here());
  EXPECT_EQ(ring(game).at(0).title, "a key");
  ASSERT_TRUE(arena.go("ewe"));
  EXPECT_EQ(arena.count("key"), 0);
  EXPECT_TRUE(ring(game).empty());
  EXPECT_FALSE(arena.go("e"));
  EXPECT_EQ(narrate(game, game.events()[0]), "You cannot cross that yet. It needs the boat.");
  ASSERT_TRUE(arena.go("wssee"));
  EXPECT_EQ(game.state().outcome, Outcome::won);
  EXPECT_FALSE(arena.go("w"));
}

TEST(Progress, APickupThatCanCloseAWayIsNotHarmless) {
  Arena arena({"SkbG"});
  arena.add({0, {3, 0}}, {.type = ObjectType::gate, .rule = {.needs = arena.needs("not boat")}});
  const Setting& setting = arena.begin().setting();
  EXPECT_TRUE(setting.role({0, 1}).is_harmless);
  EXPECT_FALSE(setting.role({0, 2}).is_harmless);
}

TEST(Progress, NoPushOrBlinkCrossesAGateOrWater) {
  for (const char* row : {"G..v.S.....", "G..~.S.....", "G..D.S....."}) {
    Arena arena({row});
    arena.lair({6, 0}, "boar");
    const Game& game = arena.begin();
    for (int turn = 0; turn < 20; ++turn) {
      ASSERT_TRUE(turn % 3 == 0 ? arena.cast("vanish") : arena.go("."));
      ASSERT_GE(game.leader().at.x, 4) << row;
    }
    EXPECT_GT(arena.told(Event::Kind::shifted), 0);
  }
}

TEST(Progress, AFriendSwapsPlacesAndDiesAsAMishap) {
  Arena arena({"S..G"});
  arena.mortal({1, 0}, "merchant", true);
  const Game& game = arena.begin();
  ASSERT_TRUE(arena.go("e"));
  EXPECT_EQ(arena.other().at, Point(0, 0));
  EXPECT_EQ(arena.other().faction, Faction::folk);
  ASSERT_TRUE(arena.act({.kind = Kind::talk, .target = {0, 0}}));
  EXPECT_EQ(narrate(game, game.events()[0]), "The merchant: \"Buy!\"");
  ASSERT_TRUE(arena.act({.kind = Kind::attack, .target = {0, 0}}));
  EXPECT_EQ(arena.count("slain"), 1);
}

TEST(Progress, ABossIsHarmedOnlyFromItsOwnRoom) {
  Arena arena({"S.D...G", "k######"});
  const ObjectRef boss = arena.mortal({5, 0}, "hydra");
  const Game& game = arena.begin();
  ASSERT_TRUE(arena.cast("dart", {5, 0}));
  EXPECT_EQ(arena.other().health, 40);
  EXPECT_FALSE(arena.act({.kind = Kind::use, .object = boss}));
  ASSERT_TRUE(arena.go("s") && arena.use_here() && arena.go("neee"));
  for (int blow = 0; blow < 6 && !game.marks(boss).used; ++blow) {
    arena.cast("dart", arena.other().at);
  }
  EXPECT_EQ(arena.count("slain"), 1);
  EXPECT_TRUE(game.logic_state().used[game.setting().role(boss).event]);
}

TEST(Progress, ADeathThatTheProofMisjudgesIsRefused) {
  Arena arena({"S.G"});
  arena.world[arena.mortal({1, 0}, "hydra")].anywhere = true;
  EXPECT_TRUE(testing::refuses([&] { arena.begin(); }, "cannot be killed from anywhere"));
  arena.world.maps[0].objects.back().holding.dweller = "hidra";
  EXPECT_TRUE(testing::refuses([&] { arena.begin(); }, R"(did you mean "hydra"?)"));
}

TEST(Progress, ACreatureThatCouldNeverBeMetIsRefused) {
  Arena arena({"S.~.G"});
  const ObjectRef boss = arena.mortal({2, 0}, "hydra");
  EXPECT_TRUE(testing::refuses([&] { arena.begin(); }, "must stand on open ground"));
  arena.world[boss].area = {1, 0, 3, 1};
  EXPECT_TRUE(testing::refuses([&] { arena.begin(); }, "only one room"));
}

TEST(Progress, FollowersShutOutOfABossRoomCanFleeOnceTheLeaderFalls) {
  Arena arena({"....r...S.G"});
  arena.mortal({5, 0}, "hydra");
  const Game& game = arena.begin({.combat = Combat::turn_based});
  for (int turn = 0; turn < 9 && !game.state().battle; ++turn) arena.wait(1);
  ASSERT_TRUE(game.state().battle);
  EXPECT_EQ(game.flight_chance(), 0);
  State state = game.state();
  state.actors[0].health = 0;
  for (int hero = 1; hero < state.heroes; ++hero) state.actors[hero].at = {hero - 1, 0};
  const auto setting = std::make_shared<const Setting>(arena.world, Arena::rules());
  EXPECT_GT(Game(setting, nullptr, state).flight_chance(), 0);
}

Arena deadly_arena() {
  Arena arena({"Sk" + std::string(30, '.') + "G"});
  arena.lair({24, 0}, "troll");
  return arena;
}

void walk_to_defeat(Arena& arena) {
  ASSERT_TRUE(arena.go("e") && arena.use_here() && arena.go(std::string(17, 'e')));
  for (int turn = 0; turn < 50 && arena.told(Event::Kind::defeated) == 0; ++turn) arena.wait(1);
  ASSERT_EQ(arena.told(Event::Kind::defeated), 1);
}

TEST(Defeat, CostsGoldAndNothingThatTheLogicReads) {
  Arena arena = deadly_arena();
  arena.add_defeat_and_recall();
  const Game& game = arena.begin();
  walk_to_defeat(arena);
  EXPECT_EQ(game.leader().at, Point(0, 0));
  EXPECT_EQ(game.leader().health, 100);
  EXPECT_EQ(game.gold(), 75);
  EXPECT_EQ(arena.count("key"), 1);
}

TEST(Defeat, MovesNobodyWhereTheProofHasNoSuchMove) {
  Arena arena = deadly_arena();
  const Game& game = arena.begin();
  walk_to_defeat(arena);
  EXPECT_EQ(game.leader().at, Point(18, 0));
  EXPECT_FALSE(arena.act({.kind = Kind::recall}));
}

TEST(Defeat, CanBeForGood) {
  Arena arena = deadly_arena();
  const Game& game = arena.begin({.permadeath = true});
  walk_to_defeat(arena);
  EXPECT_EQ(game.state().outcome, Outcome::dead);
}

TEST(Recall, LeadsToATownOnlyIfItCanBeWalkedTo) {
  for (const bool has_boat : {true, false}) {
    Arena arena({"Sb.~........G"});
    arena.world.towns = {"Ferry"};
    arena.add({0, {6, 0}}, {.type = ObjectType::label, .title = "Ferry"});
    arena.add_defeat_and_recall();
    const Game& game = arena.begin();
    ASSERT_TRUE(arena.go("e") && (!has_boat || arena.use_here()));
    ASSERT_TRUE(arena.act({.kind = Kind::recall}));
    EXPECT_EQ(game.leader().at, Point(has_boat ? 6 : 0, 0));
  }
}

TEST(Recall, LandsOnATownsSquareWhereverThatLies) {
  Arena arena({"S.............G"});
  arena.world.towns = {"Ferry"};
  arena.add({0, {2, 0}},
            {.type = ObjectType::label, .title = "Ferry", .holding = {.kind = "town"}});
  arena.world.maps[0].objects.back().area.width = 11;
  arena.add({0, {11, 0}}, {.type = ObjectType::label, .holding = {.kind = "square"}});
  arena.add_defeat_and_recall();
  const Game& game = arena.begin();
  ASSERT_TRUE(arena.act({.kind = Kind::recall}));
  EXPECT_EQ(game.leader().at, Point(11, 0));
}

TEST(Goods, WhatIsDroppedStaysThere) {
  Arena arena({"S" + std::string(90, '.') + "G"});
  const Game& game = arena.begin();
  ASSERT_TRUE(arena.handle(Kind::drop, "bread", 2));
  EXPECT_FALSE(arena.handle(Kind::drop, "bread"));
  ASSERT_TRUE(arena.go(std::string(80, 'e') + std::string(80, 'w')));
  ASSERT_TRUE(arena.handle(Kind::take, "bread"));
  EXPECT_EQ(arena.in_bag("bread"), 1);
  EXPECT_EQ(game.pile_at({0, {0, 0}}).at(0).count, 1);
}

TEST(Goods, ChestsShopsAndEquipment) {
  Arena arena({"S.....G", "......."});
  arena.add({0, {0, 1}},
            {.type = ObjectType::event, .solid = true, .holding = {.items = "gold 5"}});
  arena.mortal({4, 1}, "merchant", true);
  const Game& game = arena.begin();
  ASSERT_TRUE(arena.go("s"));
  EXPECT_FALSE(arena.go("s"));
  EXPECT_FALSE(arena.handle(Kind::buy, "club"));
  ASSERT_TRUE(arena.go("eee"));
  EXPECT_FALSE(arena.handle(Kind::buy, "runeblade"));
  EXPECT_FALSE(arena.handle(Kind::buy, "club", 3));
  ASSERT_TRUE(arena.handle(Kind::buy, "club") && arena.handle(Kind::sell, "bread"));
  EXPECT_EQ(game.gold(), 100 + 5 - 40 + 5);
  ASSERT_TRUE(arena.handle(Kind::equip, "club"));
  EXPECT_EQ(game.leader().stats.power, 20);
  ASSERT_TRUE(arena.handle(Kind::unequip, "club"));
  EXPECT_EQ(game.leader().stats.power, 10);
  EXPECT_EQ(arena.in_bag("club"), 1);
}

TEST(Hunger, HurtsUntilTheHeroEats) {
  Arena arena({"S.G#."});
  arena.lair({4, 0}, "wolf");
  const Game& game = arena.begin();
  arena.wait(499);
  EXPECT_EQ(game.leader().health, 100);
  arena.wait(30);
  EXPECT_LT(game.leader().health, 100);
  EXPECT_EQ(arena.told(Event::Kind::hungered), 2);
  EXPECT_FALSE(arena.act({.kind = Kind::rest}));
  ASSERT_TRUE(arena.handle(Kind::consume, "bread"));
  for (int rests = 0; rests < 3; ++rests) ASSERT_TRUE(arena.act({.kind = Kind::rest}));
  EXPECT_EQ(game.leader().health, 100);
}

TEST(Hunger, CannotBarALongWayForGood) {
  Arena arena({"S" + std::string(1200, '.') + "G#."});
  arena.lair({1203, 0}, "wolf");
  arena.add_defeat_and_recall();
  const Game& game = arena.begin();
  while (!game.is_over() && game.state().tally.defeats < 20) arena.go("e");
  EXPECT_EQ(game.state().outcome, Outcome::won);
  EXPECT_GT(game.state().tally.defeats, 0);
}

TEST(Sight, NeedsLightIndoorsAndIsRemembered) {
  Arena arena({"S............G"});
  arena.world.maps[0].outdoors = false;
  arena.world.terrain.push_back({"torch"});
  arena.world.maps[0].cover[{11, 0}] = 6;
  arena.add({0, {12, 0}}, {.type = ObjectType::gate, .sprite = "door"});
  const Game& game = arena.begin();
  EXPECT_TRUE(game.sees(Point{4, 0}));
  EXPECT_FALSE(game.knows({0, {6, 0}}));
  EXPECT_TRUE(game.sees(Point{10, 0}));
  ASSERT_TRUE(arena.go(std::string(11, 'e')));
  EXPECT_FALSE(game.sees(Point{13, 0}));
  EXPECT_FALSE(game.sees(Point{0, 0}));
  EXPECT_TRUE(game.knows({0, {0, 0}}));
  ASSERT_TRUE(arena.go("ew"));
  EXPECT_TRUE(game.sees(Point{13, 0}));
}

Command any_command(const Game& game, Random& random) {
  Command command{.kind = static_cast<Kind>(random.below(static_cast<int>(Kind::say) + 1)),
                  .way = random.pick(directions)};
  if (random.percent(60)) command.kind = Kind::step;
  command.target = game.commanded().at + random.in(Rect{-3, -3, 7, 7});
  command.skill.index = random.between(-1, static_cast<int>(game.rules().skills.size()));
  command.item.index = random.between(-1, static_cast<int>(game.rules().items.size()));
  command.hero = random.percent(80) ? 0 : random.between(-1, 4);
  if (random.percent(80)) command.object = ObjectRef{0, random.between(-1, 20)};
  if (!game.within_reach().empty() && random.percent(30)) {
    command = {.kind = Kind::use, .object = game.within_reach().front()};
  }
  return command;
}

bool can_follow(const logic::Play& play, const logic::State& from, const logic::State& to,
                int moves) {
  if (from == to) return true;
  return moves > 0 && std::ranges::any_of(play.moves(from), [&](logic::Move move) {
           logic::State next = from;
           play.make(next, move);
           return can_follow(play, next, to, moves - 1);
         });
}

TEST(AnyCommands, MakeOnlyMovesThatTheProverKnows) {
  Arena arena({"S.k..#..t..#....", ".....D.....r..k.", "..b..#..k..#....", "~~#v####D####v##",
               "................", "...........D...#", "############.##G"});
  for (const char* kind : {"boar", "wolf", "cutpurse", "troll"}) arena.lair({7, 4}, kind);
  arena.lair({8, 1}, "boar");
  arena.mortal({14, 0}, "hydra");
  arena.mortal({1, 2}, "merchant", true);
  arena.add_defeat_and_recall();
  int changes = 0;
  for (int seed = 0; seed < 12; ++seed) {
    const Game& game = arena.begin({.combat = static_cast<Combat>(seed % 3)});
    const logic::Play play(game.setting().survey().graph);
    Random random(seed);
    for (int turn = 0; turn < 2500; ++turn) {
      const State before = game.state();
      const logic::State progress = game.logic_state();
      if (!arena.act(game.is_ready() ? any_command(game, random) : Command{})) {
        ASSERT_TRUE(game.state() == before)
            << "seed " << seed << ", turn " << turn << ": " << game.events().back().text;
      }
      changes += game.logic_state() == progress ? 0 : 1;
      ASSERT_TRUE(can_follow(play, progress, game.logic_state(), 3))
          << "seed " << seed << ", turn " << turn;
    }
  }
  EXPECT_GT(changes, 100);
  EXPECT_GT(arena.told(Event::Kind::defeated), 0);
}

}  // namespace
}  // namespace wendgate::game
