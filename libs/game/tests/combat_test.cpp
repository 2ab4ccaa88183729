#include <set>

#include <gtest/gtest.h>

#include "arena.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::game {
namespace {

using Kind = Command::Kind;
using Told = Event::Kind;

/// Open ground, with the hero at 2, 3.
Arena field(Point lair, std::string kind) {
  std::vector<std::string> rows(7, std::string(30, '.'));
  rows[3][2] = 'S';
  rows[6][29] = 'G';
  Arena arena(rows);
  arena.lair(lair, std::move(kind));
  return arena;
}

TEST(Rogue, ACreatureHuntsIsSlainAndLeavesItsLoot) {
  Arena arena = field({6, 3}, "wolf");
  const Game& game = arena.begin();
  const std::vector<std::string> seen = describe(game, {6, 3});
  EXPECT_EQ(seen.at(0), "The wolf: level 1, 30 of 30 health, on watch.");
  EXPECT_EQ(seen.at(2), "It has cubs.");
  EXPECT_EQ(seen.at(3), "You hit 100% of the time, for about 10; it hits 100%, for about 5.");
  arena.wait(6);
  ASSERT_EQ(arena.other().at, Point(3, 3));
  EXPECT_LT(game.leader().health, 100);
  EXPECT_TRUE(narrate(game, game.events().back()).starts_with("The wolf punches you for "));
  EXPECT_FALSE(arena.act({.kind = Kind::rest}));
  for (int blow = 0; blow < 4 && game.is_in_danger(); ++blow) arena.go("e");
  EXPECT_EQ(game.state().tally.kills, 1);
  EXPECT_EQ(game.state().experience, 500);
  EXPECT_EQ(game.pile_at({0, {3, 3}}).at(0).item, game.rules().item("bread"));
}

TEST(Rogue, TurnsGoBySpeed) {
  Arena arena = field({3, 3}, "wasp");
  arena.begin();
  arena.wait(3);
  const int before = arena.told(Told::hurt);
  arena.wait(10);
  EXPECT_EQ(arena.told(Told::hurt) - before, 20);
}

TEST(Rogue, ALevelMakesAHeroStronger) {
  Arena arena = field({3, 3}, "wolf");
  arena.lair({3, 3}, "wolf");
  const Game& game = arena.begin();
  for (int blow = 0; blow < 8 && game.state().tally.kills < 2; ++blow) {
    arena.cast("dart", arena.other().at);
  }
  EXPECT_EQ(game.leader().level, 2);
  EXPECT_EQ(game.leader().health, 110);
}

TEST(Rogue, StatusesLastTheirRounds) {
  Arena arena = field({3, 3}, "cobra");
  const Game& game = arena.begin();
  ASSERT_TRUE(arena.cast("daze", {3, 3}));
  EXPECT_EQ(game.leader().mana, 10);
  EXPECT_FALSE(arena.cast("daze", {3, 3}));
  arena.wait(1);
  EXPECT_TRUE(game.leader().afflictions.empty());
  arena.wait(4);
  EXPECT_GT(arena.told(Told::relieved), 1);
  EXPECT_LT(game.leader().health, 100);
  EXPECT_EQ((100 - game.leader().health) % 5, 0);
}

TEST(Rogue, ASignalledBlowCanBeSidestepped) {
  Arena arena = field({3, 3}, "troll");
  const Game& game = arena.begin();
  EXPECT_EQ(arena.other().size, 1);
  while (game.state().threats.empty()) arena.wait(1);
  ASSERT_TRUE(arena.go("w"));
  EXPECT_EQ(arena.told(Told::landed), 1);
  EXPECT_EQ(game.leader().health, 100);
}

TEST(Creatures, SleepLurkAndPatrol) {
  Arena sleeper = field({8, 3}, "sleeper");
  sleeper.begin();
  sleeper.wait(30);
  EXPECT_EQ(sleeper.other().mood, Mood::asleep);

  Arena ambush = field({7, 3}, "ambush");
  const Game& game = ambush.begin();
  ambush.wait(5);
  EXPECT_FALSE(game.sees(ambush.other()));
  ambush.go("ee.");
  EXPECT_TRUE(game.sees(ambush.other()));

  Arena patrol = field({18, 3}, "patrol");
  patrol.begin();
  patrol.wait(60);
  EXPECT_EQ(patrol.other().mood, Mood::patrolling);
  EXPECT_GT(patrol.told(Told::moved), 9);
}

TEST(Creatures, CallForHelpAndFlee) {
  Arena arena = field({6, 3}, "wasp");
  arena.lair({16, 3}, "sleeper");
  const Game& game = arena.begin();
  arena.wait(2);
  EXPECT_EQ(game.state().actors.at(2).mood, Mood::hunting);

  Arena coward = field({3, 3}, "goblin");
  coward.begin();
  coward.go("e.....");
  EXPECT_EQ(coward.other().mood, Mood::fleeing);
  EXPECT_GT(steps_between(coward.other().at, {2, 3}), 2);
}

TEST(Creatures, AThiefDropsWhatItStole) {
  Arena arena({"GS..#"});
  arena.lair({2, 0}, "cutpurse");
  const Game& game = arena.begin();
  while (arena.told(Told::stole) == 0) arena.wait(1);
  EXPECT_EQ(game.gold(), 50);
  while (game.state().tally.kills == 0) arena.cast("dart", arena.other().at);
  arena.go("ee");
  EXPECT_EQ(game.gold(), 100);
}

TEST(Creatures, WaitFarAwayAsTheyWereLeft) {
  Arena arena({"G#" + std::string(100, '.') + "S~."});
  arena.lair({104, 0}, "wolf");
  const Game& game = arena.begin();
  ASSERT_TRUE(arena.cast("dart", {104, 0}));
  const int health = arena.other().health;
  ASSERT_TRUE(arena.go(std::string(90, 'w')));
  EXPECT_EQ(game.state().actors.size(), 1);
  ASSERT_TRUE(arena.go(std::string(90, 'e')));
  EXPECT_EQ(game.state().actors.size(), 2);
  EXPECT_EQ(arena.other().health, health);
}

TEST(TurnBased, APartyTakesTurnsAgainstALargeFoe) {
  Arena arena = field({8, 3}, "troll");
  const Game& game = arena.begin({.combat = Combat::turn_based});
  ASSERT_EQ(game.party().size(), 4);
  EXPECT_EQ(arena.other().size, 2);
  EXPECT_EQ(arena.other().health, 2700);
  while (!game.state().battle) arena.wait(1);
  EXPECT_EQ(game.state().battle->order.size(), 5);
  for (const Actor& hero : game.party()) EXPECT_EQ(game.actor_at(hero.at), &hero);

  const ActorId first = game.commanded().id;
  ASSERT_TRUE(arena.go("nsns"));
  EXPECT_FALSE(arena.go("n"));
  EXPECT_EQ(game.commanded().id, first);
  std::set<ActorId> commanded;
  for (int turn = 0; turn < 4; ++turn) {
    commanded.insert(game.commanded().id);
    arena.wait(1);
  }
  EXPECT_EQ(commanded.size(), 4);
}

TEST(TurnBased, EndsInVictoryOrFlight) {
  for (const bool flees : {false, true}) {
    Arena arena = field({7, 3}, "wolf");
    const Game& game = arena.begin({.combat = Combat::turn_based});
    EXPECT_FALSE(arena.act({.kind = Kind::flee}));
    while (!game.state().battle) arena.wait(1);
    for (int turn = 0; turn < 60 && game.state().battle; ++turn) {
      if (!arena.act({.kind = flees ? Kind::flee : Kind::attack, .target = arena.other().at})) {
        arena.wait(1);
      }
    }
    EXPECT_FALSE(game.is_in_danger());
    EXPECT_EQ(game.state().tally.kills, flees ? 0 : 1);
    EXPECT_TRUE(arena.go("n"));
    EXPECT_FALSE(game.state().battle);
  }
}

TEST(TurnBased, TheFallenDoNotBlockACorridor) {
  Arena arena({"G#S..............."});
  arena.lair({17, 0}, "troll");
  const Game& game = arena.begin({.combat = Combat::turn_based});
  while (!game.state().battle) arena.go("e");
  for (int turn = 0; turn < 100 && game.state().tally.defeats == 0; ++turn) arena.wait(1);
  EXPECT_EQ(game.state().tally.defeats, 1);
}

TEST(TurnBased, FollowersFightFromTheWater) {
  Arena arena({"Sb" + std::string(20, '~') + ".#G"});
  arena.lair({22, 0}, "wolf");
  const Game& game = arena.begin({.combat = Combat::turn_based});
  ASSERT_TRUE(arena.go("e") && arena.use_here() && arena.go(std::string(15, 'e')));
  ASSERT_TRUE(arena.cast("dart", {22, 0}));
  ASSERT_TRUE(game.state().battle);
  for (const Actor& hero : game.party()) EXPECT_FALSE(hero.benched);
}

TEST(Arcade, RunsATickACommandWithManyWeakFoes) {
  Arena arena = field({20, 3}, "wolf");
  const Game& game = arena.begin({.combat = Combat::arcade});
  EXPECT_EQ(game.state().actors.size(), 4);
  EXPECT_EQ(arena.other().health, 15);
  ASSERT_TRUE(arena.go("e"));
  EXPECT_FALSE(arena.go("e"));
  ASSERT_TRUE(arena.go("...e"));
  EXPECT_EQ(game.state().now, 5 * tick);
}

TEST(Arcade, AShotTakesTimeAndASwingIsWide) {
  Arena arena = field({20, 3}, "wolf");
  arena.mortal({8, 3}, "hydra");
  const Game& game = arena.begin({.combat = Combat::arcade});
  EXPECT_EQ(game.cells_of(game.cast_of(game.leader(), game.rules().skill("hit"), {3, 3})).size(),
            3);
  ASSERT_TRUE(arena.cast("dart", {3, 3}));
  EXPECT_EQ(game.state().shots.size(), 1);
  EXPECT_EQ(arena.told(Told::hurt), 0);
  arena.wait(6);
  EXPECT_TRUE(game.state().shots.empty());
  EXPECT_EQ(arena.told(Told::hurt), 1);
}

TEST(Arcade, EveryBlowIsSignalledAndCanBeDodged) {
  for (const bool dodges : {false, true}) {
    Arena arena({"G#S.."});
    arena.mortal({3, 0}, "hydra");
    const Game& game = arena.begin({.combat = Combat::arcade});
    while (game.state().threats.empty()) arena.wait(1);
    arena.wait(10);
    EXPECT_EQ(game.leader().health, 100);
    ASSERT_TRUE(arena.act({.kind = dodges ? Kind::dodge : Kind::wait, .way = Direction::west}));
    arena.wait(8);
    EXPECT_EQ(game.leader().health, dodges ? 100 : 99);
    EXPECT_EQ(arena.act({.kind = Kind::dodge}), !dodges);
  }
}

}  // namespace
}  // namespace wendgate::game
