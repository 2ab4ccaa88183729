#include <limits>
#include <set>

#include <gtest/gtest.h>

#include "arena.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/game/crafts.hpp"
#include "wendgate/game/jobs.hpp"
#include "wendgate/game/people.hpp"
#include "wendgate/game/shops.hpp"
#include "wendgate/game/soundness.hpp"
#include "wendgate/game/travel.hpp"

namespace wendgate::game {
namespace {

using content::count_in;
using world::ObjectType;
using Kind = Command::Kind;

std::shared_ptr<const content::Rulebook> base() {
  static const auto rules = std::make_shared<const content::Rulebook>(
      content::read_rulebook(content::read_pack(content::base_files())));
  return rules;
}

/// A town under the base pack's rules, whose people stand round the hero.
class Town : public ::testing::TestWithParam<Combat> {
 protected:
  static constexpr Point board{4, 3};
  static constexpr Point anvil{5, 4};

  Town() {
    world::Map& map = sketch_.world.maps[sketch_.add_map({60, 12})];
    map.outdoors = true;
    map.zones.fill(map.ground.bounds(), 1);
    sketch_.world.zones = {{.biome = "meadow"}};
    sketch_.world.towns = {"Dunby"};
    sketch_.add({0, {4, 4}}, {.type = ObjectType::start});
    sketch_.add({0, {59, 11}}, {.type = ObjectType::goal});
    town_ = sketch_.add({}, {.title = "Dunby", .area = {0, 0, 10, 10}});
    furnish("notice_board", {board});
    furnish("anvil", {anvil});
    furnish("woodpile", {{0, 9}});
    furnish("hearth", {{9, 0}, {11, 0}});
    furnish("cask", {{0, 0}});
    furnish("cupboard", {{2, 0}});
    furnish("lamp_post", {{7, 9}, {9, 9}});
    furnish("beehive", {{3, 4}});
    merchant = settle("merchant", {3, 3});
    smith = settle("smith", {5, 3});
    innkeeper = settle("innkeeper", {3, 5});
    farmer = settle("farmer", {5, 5});
    sketch_.world.lore.people[1].heir = farmer;
    sketch_.add({0, {45, 5}}, {.type = ObjectType::lair, .holding = {"wolf_den", 1}});
    game_.emplace(std::make_shared<const Setting>(sketch_.world, base()), nullptr,
                  Options{.combat = GetParam()});
  }

  const Game& game() const { return *game_; }
  Shop shop(ObjectRef keeper) const { return Shop::of(game(), keeper).value(); }
  Point cell_of(ObjectRef self) const { return actor_of(game(), person(self))->at; }
  const world::Person& person(ObjectRef self) const { return *game().setting().person(self); }
  int owned(std::string_view item) const {
    return count_in(game().state().bag, base()->item(item));
  }

  /// -1 if it is not dealt in.
  int stock(ObjectRef keeper, std::string_view item) const {
    for (const Ware ware : shop(keeper).wares()) {
      if (ware.item == base()->item(item)) return ware.count;
    }
    return -1;
  }

  template <class Change>
  void change(const Change& how) {
    State state = game().state();
    how(state);
    game_ = Game(std::make_shared<const Setting>(sketch_.world, base()), nullptr, state);
  }
  void grant(std::string_view stacks) {
    change([&](State& state) {
      for (const Stack stack : base()->parse_stacks(stacks)) content::add_to(state.bag, stack);
    });
  }
  void pass_hours(int hours) {
    change([&](State& state) { state.minutes_skipped += Time{60} * hours; });
  }

  /// Also checks what must hold after any command.
  bool act(const Command& command) {
    const std::vector<logic::Count> counts = game().state().counts;
    const bool is_obeyed = game_->act(command);
    while (!game().is_ready()) game_->act({});
    EXPECT_EQ(game().state().counts, counts);
    require_sound(game().setting(), game().state());
    return is_obeyed;
  }
  bool deal(Kind kind, ObjectRef with, std::string_view item, int count = 1) {
    return act({.kind = kind,
                .target = cell_of(with),
                .item = base()->item(item),
                .count = count,
                .object = with});
  }
  bool ask(Kind kind, Point cell, std::string keyword) {
    return act({.kind = kind, .target = cell, .keyword = std::move(keyword)});
  }

  void stand_by(Point cell) {
    const auto is_free = [&](Point side) {
      return game().senses().is_footing(cell + side) && game().actor_at(cell + side) == nullptr;
    };
    const Point place = cell + *std::ranges::find_if(sides, is_free);
    change([&](State& state) { state.actors[0].at = place; });
  }

  /// Does the job in hand without a slip, and returns the pay.
  int work() {
    const int gold = game().gold();
    for (int deeds = 0; deeds < 50 && job_in_hand(game()) != nullptr; ++deeds) {
      const std::vector<Chore> all = chores(game());
      const Chore& next = *std::ranges::find_if(all, &Chore::is_next);
      if (!next.is_at_hand) stand_by(next.at.cell);
      const bool holds = coming_beats(game(), 1) == std::vector{false};
      EXPECT_TRUE(act({.kind = Kind::toil, .target = holds ? game().leader().at : next.at.cell}));
    }
    EXPECT_EQ(job_in_hand(game()), nullptr);
    return game().gold() - gold;
  }

  ObjectRef merchant;
  ObjectRef smith;
  ObjectRef innkeeper;
  ObjectRef farmer;

 private:
  void furnish(std::string id, const std::vector<Point>& cells) {
    world::World& world = sketch_.world;
    for (const Point cell : cells) {
      world.maps[0].cover[cell] = static_cast<content::TerrainId>(world.terrain.size());
    }
    world.terrain.push_back({std::move(id), true});
  }

  ObjectRef settle(const std::string& trade, Point cell) {
    const ObjectRef self = sketch_.add({0, cell}, {.type = ObjectType::event,
                                                   .title = trade,
                                                   .mishap = true,
                                                   .anywhere = true,
                                                   .holding = {trade, 3}});
    sketch_.world.lore.people.push_back({.self = self, .temper = "proud", .town = town_});
    return self;
  }

  world::Sketch sketch_;
  ObjectRef town_;
  std::optional<Game> game_;
};

INSTANTIATE_TEST_SUITE_P(EachCombat, Town,
                         ::testing::Values(Combat::rogue, Combat::turn_based, Combat::arcade));

TEST_P(Town, StockSuitsThePlaceRunsOutAndComesBack) {
  EXPECT_GT(stock(smith, "mace"), 0);
  EXPECT_EQ(stock(smith, "long_sword"), -1);
  EXPECT_EQ(stock(smith, "bread"), -1);
  EXPECT_EQ(stock(merchant, "mace"), -1);
  EXPECT_GT(stock(merchant, "scroll_blink"), 0) << "nobody else in town sells it";
  EXPECT_GT(stock(merchant, "grain"), 0);
  EXPECT_EQ(stock(merchant, "brimstone"), -1);
  EXPECT_EQ(shop(merchant).price_of(base()->item("bread")), 9);
  EXPECT_EQ(shop(merchant).offer_for(base()->item("brimstone")), 12);

  grant("gold 1000, brimstone 2");
  const int loaves = stock(merchant, "bread");
  EXPECT_FALSE(deal(Kind::buy, merchant, "bread", loaves + 1));
  ASSERT_TRUE(deal(Kind::buy, merchant, "bread", loaves));
  EXPECT_FALSE(deal(Kind::buy, merchant, "bread"));
  ASSERT_TRUE(deal(Kind::sell, merchant, "brimstone", 2));
  pass_hours(24);
  EXPECT_GT(stock(merchant, "bread"), 0);
  ASSERT_TRUE(deal(Kind::buy, merchant, "brimstone"));
  EXPECT_EQ(stock(merchant, "brimstone"), 1);
  pass_hours(48);
  EXPECT_EQ(stock(merchant, "brimstone"), -1);
}

TEST_P(Town, AnHeirKeepsTheShopAndThenTheMerchantDoes) {
  const auto kill = [&](ObjectRef self) {
    change([&](State& state) { state.marks[0][self.object].used = true; });
  };
  EXPECT_FALSE(Shop::of(game(), farmer));
  kill(smith);
  EXPECT_GT(stock(farmer, "mace"), 0);
  EXPECT_EQ(stock(merchant, "club"), -1);
  kill(farmer);
  EXPECT_GT(stock(merchant, "club"), 0);
}

TEST_P(Town, AGiftADayMovesRegardAndSoPrices) {
  grant("iron_ingot 2, gold 10");
  ASSERT_TRUE(deal(Kind::give, smith, "iron_ingot"));
  EXPECT_EQ(regard_of(game(), person(smith)), 12);
  EXPECT_LT(shop(smith).price_of(base()->item("mace")), 180);
  EXPECT_FALSE(deal(Kind::give, smith, "iron_ingot"));
  ASSERT_TRUE(deal(Kind::give, farmer, "iron_ingot"));
  EXPECT_EQ(regard_of(game(), person(farmer)), 4);
  ASSERT_TRUE(deal(Kind::give, innkeeper, "gold", 10));
  EXPECT_EQ(regard_of(game(), person(innkeeper)), -4);
}

TEST_P(Town, ABedMendsAndASmithHones) {
  grant("gold 9000");
  change([](State& state) { state.actors[0].health = state.food = 1; });
  EXPECT_FALSE(ask(Kind::order, cell_of(smith), "room"));
  ASSERT_TRUE(ask(Kind::order, cell_of(innkeeper), "room"));
  EXPECT_EQ(time_of_day(game()).day, 2);
  EXPECT_EQ(time_of_day(game()).hour, 7);
  EXPECT_EQ(game().leader().health, game().leader().stats.health);
  EXPECT_EQ(game().food(), 1000);

  const int force = game().leader().stats.force;
  int honings = 0;
  while (honings < 50 && ask(Kind::order, cell_of(smith), "hone")) ++honings;
  EXPECT_EQ(honings, most_honings * game().state().heroes);
  EXPECT_EQ(game().leader().stats.force, force + 18);
}

TEST_P(Town, EachJobPaysOnceADay) {
  EXPECT_FALSE(ask(Kind::enlist, board, "lamps"));
  EXPECT_FALSE(ask(Kind::enlist, board, "harvest")) << "it has no fields";
  pass_hours(11);
  for (const char* job : {"tables", "lamps", "firewood", "forge", "parcel"}) {
    SCOPED_TRACE(job);
    ASSERT_TRUE(ask(Kind::enlist, board, job));
    const int pay = game().state().dealings.shift.value().pay;
    EXPECT_EQ(work(), pay);
    stand_by(board);
    EXPECT_FALSE(ask(Kind::enlist, board, job));
  }
  EXPECT_GE(regard_of(game(), person(smith)), 8);
  pass_hours(24);
  EXPECT_TRUE(ask(Kind::enlist, board, "forge"));
}

TEST_P(Town, HammeringBlindlyPaysLeast) {
  ASSERT_TRUE(ask(Kind::enlist, cell_of(smith), "forge"));
  const int due = game().gold() + game().state().dealings.shift.value().pay / 4;
  while (job_in_hand(game()) != nullptr) ASSERT_TRUE(act({.kind = Kind::toil, .target = anvil}));
  EXPECT_EQ(game().gold(), due);
}

TEST_P(Town, ABountyIsPaidForTheLastOfALair) {
  ASSERT_TRUE(ask(Kind::enlist, board, "bounty"));
  const Shift shift = game().state().dealings.shift.value();
  EXPECT_EQ(shift.tasks.at(0).at.cell, (Point{45, 5}));
  change([](State& state) {
    for (Actor& hero : std::span(state.actors).first(state.heroes)) {
      hero.at = {31, 5};
      hero.level = 20;
      hero.health = 100;
    }
  });
  const int gold = game().gold();
  for (int turn = 0; turn < 500 && job_in_hand(game()) != nullptr; ++turn) {
    const std::vector<Actor>& actors = game().state().actors;
    const auto wolf = std::ranges::find(actors, Faction::hostile, &Actor::faction);
    const Point goal = wolf == actors.end() ? shift.tasks[0].at.cell : wolf->at;
    if (!act(step_toward(game().commanded().at, goal))) act({});
  }
  EXPECT_EQ(game().gold(), gold + shift.pay);
  EXPECT_GT(game().state().tally.kills, 1);
}

TEST_P(Town, WhatIsGatheredGrowsAgainAndCanBeWorked) {
  const Command take_honey{.kind = Kind::gather, .target = {3, 4}};
  ASSERT_TRUE(act(take_honey));
  EXPECT_FALSE(act(take_honey));
  pass_hours(4 * 24);
  ASSERT_TRUE(act(take_honey));
  EXPECT_EQ(owned("honeycomb"), 2);

  grant("iron_ore 2, herb 2");
  EXPECT_FALSE(ask(Kind::craft, {}, "iron_ingot"));
  EXPECT_EQ(game().events().front().text, "You lack a billet of wood.");
  EXPECT_FALSE(ask(Kind::craft, {}, "potion_minor_healing"));
  EXPECT_EQ(game().events().front().text, "You lack a cauldron.");
  grant("wood");
  ASSERT_TRUE(ask(Kind::craft, {}, "iron_ingot"));
  EXPECT_EQ(std::tuple(owned("iron_ingot"), owned("iron_ore"), owned("wood")), std::tuple(1, 0, 0));
}

TEST_P(Town, AnyDealingsLeaveASoundState) {
  constexpr std::array kinds{Kind::gather, Kind::toil,  Kind::toil,  Kind::buy,    Kind::sell,
                             Kind::give,   Kind::order, Kind::craft, Kind::enlist, Kind::resign};
  constexpr std::array keywords{"", "room", "hone", "drinks", "forge", "tables", "parcel", "torch"};
  grant("gold 5000, wood 20, reeds 20");
  Random random(1);
  std::set<Kind> obeyed;
  for (int turn = 0; turn < 4000; ++turn) {
    Command command{.kind = random.pick(kinds)};
    command.target = random.in(game().leader().area().grown(random.percent(90) ? 1 : 99));
    command.item =
        random.percent(50) ? random.pick(game().state().bag).item : base()->item("bread");
    command.count = random.percent(90) ? 1 : std::numeric_limits<int>::max();
    command.keyword = random.pick(keywords);
    if (act(command)) obeyed.insert(command.kind);
  }
  EXPECT_EQ(obeyed, std::set(kinds.begin(), kinds.end()));
}

TEST(Economy, NoBuyingCraftingAndSellingMakesGold) {
  const content::Rulebook& rules = *base();
  const std::vector<content::Craft>& crafts = rules.economy->crafts;
  EXPECT_GE(crafts.size(), 24);
  std::map<ItemId, double> cost;
  for (ItemId item{0}; item.index < std::ssize(rules.items); ++item.index) {
    cost[item] = least_price(rules, item);
  }
  for (std::size_t pass = 0; pass < crafts.size(); ++pass) {
    for (const content::Craft& craft : crafts) {
      double sum = 0;
      for (const Stack need : craft.needs) sum += cost[need.item] * need.count;
      cost[craft.makes.item] = std::min(cost[craft.makes.item], sum / craft.makes.count);
    }
  }
  for (const auto& [item, least] : cost) {
    EXPECT_GE(least, best_offer(rules, item)) << rules[item].id;
  }
}

TEST(Economy, AFaultIsToldByFileAndLine) {
  const auto read = [](std::string_view toml) {
    content::Pack pack = content::read_pack(content::base_files());
    pack.files["rules/mine.toml"] = toml;
    return content::read_rulebook(pack);
  };
  try {
    read("\n[crafts.bread]\nneeds = { grian = 2 }");
    FAIL();
  } catch (const Error& error) {
    EXPECT_NE(std::string(error.what()).find("mine.toml:3"), std::string::npos) << error.what();
    EXPECT_NE(std::string(error.what()).find(R"(did you mean "grain")"), std::string::npos);
  }
}

}  // namespace
}  // namespace wendgate::game
