#include <algorithm>

#include <gtest/gtest.h>

#include "wendgate/bots/bot.hpp"
#include "wendgate/game/errands.hpp"
#include "wendgate/game/travel.hpp"
#include "wendgate/script/scripts.hpp"
#include "wendgate/worldgen/generate.hpp"
#include "wendgate/worldgen/places.hpp"

namespace wendgate::bots {
namespace {

using game::Combat;
using game::Command;
using game::Game;

constexpr std::array combats{Combat::rogue, Combat::turn_based, Combat::arcade};

struct Base {
  content::Pack pack = content::read_pack(content::base_files());
  std::shared_ptr<const content::Rulebook> rules =
      std::make_shared<const content::Rulebook>(content::read_rulebook(pack));
  std::shared_ptr<game::Scripts> scripts = script::load_scripts(pack.files, *rules);
};

const Base& base() {
  static const Base loaded;
  return loaded;
}

world::World world_of(std::string_view preset, int seed,
                      std::span<const std::string> rerolls = {}) {
  const content::Recipe recipe = content::read_preset(base().pack, preset);
  return worldgen::generate(base().pack, *base().rules, recipe, std::to_string(seed), rerolls)
      .world;
}

Game game_in(world::World world, Combat combat = Combat::rogue, int hero = 0) {
  const std::vector classes = base().rules->all_of(content::Creature::Role::hero);
  return {std::make_shared<const game::Setting>(std::move(world), base().rules), base().scripts,
          game::Options{.combat = combat, .hero = classes[hero % classes.size()]}};
}

/// With no lairs, so that nothing comes between the player and a walk.
Game quiet_game(std::string_view preset, int seed) {
  world::World world = world_of(preset, seed);
  for (world::Map& map : world.maps) {
    for (world::Object& object : map.objects) {
      if (object.type == world::ObjectType::lair) object.type = world::ObjectType::label;
    }
  }
  return game_in(std::move(world));
}

TEST(CarefulBot, WinsWhenEveryPlaceHasBeenRerolled) {
  for (const char* preset : {"dungeon", "adventure"}) {
    std::vector<std::string> places;
    for (const worldgen::Place& place : worldgen::places_of(world_of(preset, 4))) {
      places.push_back(place.id);
    }
    Game game = game_in(world_of(preset, 4, places));
    const Report report = play(game, Style::careful);
    EXPECT_EQ(report.result, Result::won) << preset;
    EXPECT_EQ(report.tally.starved, 0) << preset;
  }
}

TEST(CarefulBot, WinsWithEachClassInEachSystemAndNeverStarves) {
  for (int seed = 1; seed <= 4; ++seed) {
    const Combat combat = combats[seed % combats.size()];
    Game game = game_in(world_of("adventure", seed), combat, seed);
    int purchases = 0;
    int recalls = 0;
    const Report report = play(game, Style::careful, [&](const Command& command) {
      purchases += command.kind == Command::Kind::buy ? 1 : 0;
      recalls += command.kind == Command::Kind::recall ? 1 : 0;
      for (const game::Event& event : game.events()) {
        EXPECT_NE(event.kind, game::Event::Kind::script_failed) << event.text;
      }
    });
    SCOPED_TRACE(seed);
    EXPECT_EQ(report.result, Result::won);
    EXPECT_EQ(report.tally.starved, 0);
    EXPECT_GE(report.level, 12);
    EXPECT_GT(purchases, 10);
    EXPECT_GT(recalls, 3);
    EXPECT_EQ(report.mischief, Mischief{});
  }
}

TEST(CarelessBot, DoesEveryKindOfMischiefAndStillWins) {
  for (const Combat combat : combats) {
    const int seed = 5 + static_cast<int>(combat);
    Game game = game_in(world_of("adventure", seed), combat, seed);
    int sold = 0;
    const Report report = play(game, Style::careless, [&](const Command&) {
      for (const game::Event& event : game.events()) {
        if (event.kind == game::Event::Kind::sold) sold += event.amount;
      }
    });
    int friends_dead = 0;
    for_each_object(game.world(), [&](world::ObjectRef ref, const world::Object& object) {
      friends_dead += object.mishap && game.marks(ref).used ? 1 : 0;
    });
    const Mischief& mischief = report.mischief;
    SCOPED_TRACE(seed);
    EXPECT_EQ(report.result, Result::won);
    EXPECT_GE(mischief.keys_wasted, 1);
    EXPECT_GE(mischief.ledges_jumped, 5);
    EXPECT_GE(mischief.items_dropped, 30);
    EXPECT_GE(mischief.items_sold, 5);
    EXPECT_EQ(mischief.items_sold, sold);
    EXPECT_GE(mischief.friends_killed, 2);
    EXPECT_EQ(mischief.friends_killed, friends_dead);
    EXPECT_GE(mischief.friends_attacked, mischief.friends_killed);
    EXPECT_GE(mischief.defeats_sought, 3);
    EXPECT_GE(report.tally.defeats, mischief.defeats_sought);
  }
}

TEST(Bots, WinLoneDungeons) {
  for (int seed = 1; seed <= 12; ++seed) {
    const world::World world = world_of("dungeon", seed);
    for (const Style style : {Style::careful, Style::careless}) {
      Game game = game_in(world, combats[seed % combats.size()], seed);
      EXPECT_EQ(play(game, style).result, Result::won) << seed;
    }
  }
}

TEST(Bots, ChangeTheGameOnlyByTheCommandsThatTheyReport) {
  Game game = game_in(world_of("dungeon", 3), Combat::turn_based);
  Game copy = game;
  play(game, Style::careless, [&](const Command& command) { copy.act(command); });
  EXPECT_TRUE(copy.state() == game.state());
}

TEST(Bots, FinishWhatAnotherBegan) {
  Game game = game_in(world_of("adventure", 9));
  Bot rascal(Style::careless, 1);
  while (game.state().tally.turns < 3000) game.act(rascal.next(game).value());
  EXPECT_EQ(play(game, Style::careful).result, Result::won);
}

TEST(Bots, AreStuckWhereThereIsNoWayToWin) {
  world::World world = world_of("dungeon", 1);
  for (world::Object& object : world.maps.front().objects) {
    if (object.sprite == "boss_key") object.rule.gives.clear();
  }
  Game game = game_in(std::move(world));
  EXPECT_TRUE(game::errands(game).empty());
  EXPECT_EQ(game::hint(game), "No way to win can be found from here.");
  EXPECT_EQ(play(game, Style::careful).result, Result::stuck);
}

TEST(Travel, ExploringEndsWithWhatIsInReachTakenAndNoKeySpent) {
  int used = 0;
  for (int seed = 1; seed <= 6; ++seed) {
    Game game = quiet_game("dungeon", seed);
    while (const std::optional<Command> command = game::explore(game)) {
      ASSERT_TRUE(game.act(*command));
      ASSERT_LT(game.state().tally.turns, 10'000);
      ASSERT_FALSE(game.setting().footings().at(game.position()).direction);
      used += command->kind == Command::Kind::use ? 1 : 0;
    }
    for_each_object(game.world(), [&](world::ObjectRef ref, const world::Object& object) {
      EXPECT_FALSE(!object.rule.spends.empty() && game.marks(ref).paid) << object.name;
      EXPECT_FALSE(game::is_worth_taking(game, ref) && game::route_to(game, object.area.corner()))
          << object.name;
    });
  }
  EXPECT_GE(used, 6);
}

TEST(Travel, ARouteLeadsBackOverKnownCellsOnly) {
  Game game = quiet_game("dungeon", 2);
  const Point start = game.leader().at;
  EXPECT_EQ(game::route_to(game, start), std::vector<Point>());
  EXPECT_FALSE(game::route_to(game, game.world().position_of(game::errands(game).back()).cell));
  EXPECT_FALSE(game::route_to(game, {-5, 1000}));
  for (int turn = 0; turn < 40; ++turn) game.act(game::explore(game).value());
  const std::vector<Point> route = game::route_to(game, start).value();
  for (const Point cell : route) {
    EXPECT_TRUE(game.knows({0, cell}));
    ASSERT_TRUE(game.act(game::step_toward(game.leader().at, cell)));
  }
  EXPECT_EQ(game.leader().at, start);
}

TEST(Errands, TheHintNamesTheNextOneAndItsFloor) {
  const Game game = quiet_game("adventure", 1);
  const std::vector<world::ObjectRef> errands = game::errands(game);
  ASSERT_FALSE(errands.empty());
  EXPECT_EQ(game.world()[errands.back()].type, world::ObjectType::goal);
  const world::ObjectRef first = *std::ranges::find_if_not(
      errands, [&](world::ObjectRef errand) { return game::is_mere_travel(game, errand); });
  const std::string hint = game::hint(game);
  const std::string& dungeon = game.world().zones.front().dungeon;
  EXPECT_NE(hint.find(game.world()[first].title + ", on floor "), std::string::npos) << hint;
  EXPECT_NE(hint.find(dungeon + ". The way there lies to the "), std::string::npos) << hint;
}

}  // namespace
}  // namespace wendgate::bots
