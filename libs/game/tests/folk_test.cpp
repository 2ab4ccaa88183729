#include "wendgate/game/folk.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "arena.hpp"
#include "wendgate/game/havens.hpp"
#include "wendgate/game/soundness.hpp"
#include "wendgate/game/talk.hpp"
#include "wendgate/game/travel.hpp"
#include "wendgate/game/wayfinder.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::game {
namespace {

using Kind = Command::Kind;
using Calling = world::Person::Calling;
using Post = world::Posting::Kind;
using world::ObjectType;
using world::Person;

constexpr std::array combats{Combat::rogue, Combat::turn_based, Combat::arcade};

/// An Arena with a town on it, whose people are known by their numbers.
class Village : public Arena {
 public:
  explicit Village(const std::vector<std::string>& rows) : Arena(rows) {
    town = add({0, {0, 0}}, {.type = ObjectType::label, .title = "Dunby"});
    world.towns = {"Dunby"};
    add_defeat_and_recall();
  }

  /// Their death gives `deadN`.
  Person& settle(Position at, std::string trade) {
    const std::size_t number = world.lore.people.size();
    const ObjectRef self = add(at, {.type = ObjectType::event,
                                    .title = fmt::format("Ada{}", number),
                                    .rule = {.gives = amounts(fmt::format("dead{}", number))},
                                    .mishap = true,
                                    .anywhere = true,
                                    .holding = {std::move(trade), 1}});
    return world.lore.people.emplace_back(
        Person{.self = self, .pronoun = "she", .temper = "gruff", .town = town});
  }

  /// For the latest to settle.
  void add_deed(Position at, std::string_view when) {
    const std::string done = fmt::format("done{}", ++deeds_);
    const std::string rule =
        fmt::format("{} and not {} and not dead{}", when, done, world.lore.people.size() - 1);
    const ObjectRef deed = add(
        at, {.type = ObjectType::event, .rule = {.needs = needs(rule), .gives = amounts(done)}});
    world.lore.people.back().topics.push_back(
        {.keyword = "errand", .ask = "Well?", .answer = "Here.", .deed = deed});
  }

  /// A second map, indoors. Returns the stairs down to its corner.
  ObjectRef dig_cellar(Point stairs, Size size) {
    const int map = add_map(size);
    const ObjectRef down = add({0, stairs}, {.type = ObjectType::portal});
    world[down].target = add({map, {0, 0}}, {.type = ObjectType::portal, .target = down});
    return down;
  }

  const Game& open(Combat combat = Combat::rogue) { return *(game = &begin({.combat = combat})); }
  const Person& person(int number) const { return game->setting().people()[number]; }
  const Actor* actor(int number) const { return actor_of(*game, person(number)); }
  bool deal(Kind kind, int number, ItemId item = {}) {
    return order({.kind = kind, .item = item, .object = person(number).self});
  }
  bool order(const Command& command) {
    while (!game->is_ready()) act({});
    return act(command);
  }
  bool walk(std::string_view letters) {
    return std::ranges::all_of(letters, [&](char letter) {
      return order({.kind = Kind::step, .way = directions[std::string_view("nesw").find(letter)]});
    });
  }
  void pass(int minutes) {
    for (const Time end = minutes_of(*game) + minutes; minutes_of(*game) < end;) act({});
  }
  void slay(int number) {
    for (int blow = 0; blow < 200 && actor(number) != nullptr; ++blow) {
      if (!cast("dart", actor(number)->at)) act(step_toward(game->leader().at, actor(number)->at));
    }
  }

  ObjectRef town;
  const Game* game = nullptr;

 private:
  int deeds_ = 0;
};

std::string open_ground() {
  std::string cells(60, '.');
  return cells;
}

TEST(Rounds, GoThroughDoorsToBedAndBack) {
  for (const Combat combat : combats) {
    Village village({"S.....#...G", "......#....", "...........", "......#...."});
    const ObjectRef door = village.add({0, {6, 2}}, {.type = ObjectType::gate, .sprite = "door"});
    village.settle({0, {3, 0}}, "baker").round = {
        {7, {0, {3, 0}}, "baking"}, {9, {0, {8, 0}}, "asleep"}, {11, {0, {1, 1}}, "asleep"}};
    const Game& game = village.open(combat);
    EXPECT_EQ(describe(game, {3, 0}).at(1),
              "She is the gruff baker, and lives in Dunby. She is baking.");
    for (Point last = village.actor(0)->at; time_of_day(game).hour < 10; village.act({})) {
      ASSERT_LE(steps_between(std::exchange(last, village.actor(0)->at), village.actor(0)->at), 1);
    }
    EXPECT_EQ(village.actor(0)->at, Point(8, 0));
    EXPECT_TRUE(game.marks(door).entered);
    village.pass(120);
    EXPECT_EQ(village.actor(0)->mood, Mood::asleep);
    ASSERT_TRUE(village.order({.kind = Kind::talk, .target = {1, 1}}));
    EXPECT_NE(village.actor(0)->mood, Mood::asleep);
    village.pass(60);
    EXPECT_EQ(village.actor(0)->mood, Mood::asleep);
  }
}

TEST(Rounds, PassEachOtherInALane) {
  Village village({"...........", "S#########G"});
  village.settle({0, {1, 0}}, "baker").round = {{8, {0, {1, 0}}}, {9, {0, {9, 0}}, "asleep"}};
  village.settle({0, {8, 0}}, "baker").round = {{8, {0, {8, 0}}}, {9, {0, {2, 0}}, "asleep"}};
  village.settle({0, {5, 0}}, "baker");
  village.open();
  village.pass(115);
  EXPECT_EQ(village.actor(0)->at, Point(9, 0));
  EXPECT_EQ(village.actor(1)->at, Point(2, 0));
  EXPECT_EQ(village.actor(2)->at, Point(5, 0));
}

TEST(Rounds, AreKeptWhileThePartyIsAway) {
  Village village(
      {"S" + open_ground() + open_ground() + "G", "." + open_ground() + open_ground() + "."});
  village.settle({0, {2, 1}}, "baker").round = {{8, {0, {2, 1}}}, {10, {0, {5, 1}}, "asleep"}};
  village.open();
  const ActorId id = village.actor(0)->id;
  ASSERT_TRUE(village.walk(std::string(110, 'e')));
  EXPECT_EQ(village.actor(0), nullptr);
  ASSERT_TRUE(village.order({.kind = Kind::recall}));
  EXPECT_EQ(village.actor(0)->at, Point(5, 1));
  EXPECT_EQ(village.actor(0)->id, id);
}

TEST(Recall, SaysSoWhenAGateHasShutOnATown) {
  Village village({"St.r" + open_ground() + "G"});
  village.world[village.town].area = Rect::of({40, 0});
  const Game& game = village.open();
  ASSERT_TRUE(village.walk("e") && village.use_here() && village.walk(std::string(39, 'e')));
  EXPECT_EQ(recall_landing(game, village.town), Position(0, {40, 0}));
  ASSERT_TRUE(village.walk(std::string(39, 'w')) && village.use_here());
  EXPECT_EQ(recall_landing(game, village.town), std::nullopt);
  ASSERT_TRUE(village.order({.kind = Kind::recall}));
  EXPECT_EQ(game.leader().at, Point(0, 0));
  EXPECT_EQ(village.told(Event::Kind::noted), 1);
}

TEST(Postings, TakeEffectAtOnce) {
  Village village({"St......G", "........."});
  village.dig_cellar({0, 1}, {5, 5});
  village.settle({0, {3, 1}}, "baker").postings = {{Post::absent, village.needs("red")}};
  village.settle({0, {4, 1}}, "baker").postings = {
      {Post::stays, village.needs("red"), {1, {3, 3}}}};
  village.settle({0, {5, 1}}, "baker").postings = {
      {Post::hostile, village.needs("red"), {0, {5, 1}}}};
  const Game& game = village.open();
  ASSERT_TRUE(village.walk("e") && village.use_here());
  EXPECT_EQ(village.actor(0), nullptr);
  EXPECT_EQ(village.actor(1), nullptr);
  village.wait(6);
  EXPECT_LT(game.leader().health, 100) << "even a coward fights, and even in a town";
  village.slay(2);
  EXPECT_TRUE(is_dead(game, village.person(2)));
  EXPECT_TRUE(game.state().folk.crimes.empty());
  ASSERT_TRUE(village.order({.kind = Kind::recall}) && village.walk("s") && village.use_here());
  EXPECT_EQ(village.actor(1)->at, Point(3, 3));
}

TEST(Followers, GoByWaterLedgesStairsAndRecall) {
  for (const Combat combat : combats) {
    Village village({"Sb..~~~~..", "....~~~~..", "#########v", "G#........"});
    village.dig_cellar({4, 3}, {5, 5});
    village.settle({0, {0, 1}}, "baker").postings = {{Post::follows, village.needs("boat")}};
    village.settle({0, {1, 1}}, "smith").calling = Calling::companion;
    const Game& game = village.open(combat);
    const auto expect_company = [&](std::string_view where) {
      village.pass(10);
      for (const int number : {0, 1}) {
        ASSERT_NE(village.actor(number), nullptr) << where;
        EXPECT_LE(steps_between(*village.actor(number), game.leader()), 3) << where;
      }
      require_sound(game.setting(), game.state());
    };
    ASSERT_TRUE(village.deal(Kind::hire, 1));
    EXPECT_EQ(game.gold(), 0);
    ASSERT_TRUE(village.walk("e") &&
                village.order({.kind = Kind::use, .object = game.within_reach()[0]}));
    ASSERT_TRUE(village.walk("eeeeee"));
    expect_company("afloat");
    ASSERT_TRUE(village.walk("eessswwwww"));
    expect_company("below the ledge");
    ASSERT_TRUE(village.use_here());
    expect_company("downstairs");
    ASSERT_TRUE(village.deal(Kind::part, 1));
    ASSERT_TRUE(village.order({.kind = Kind::recall}));
    EXPECT_TRUE(is_follower(*village.actor(0)));
    EXPECT_EQ(village.actor(1)->faction, Faction::folk);
    EXPECT_FALSE(village.deal(Kind::hire, 1));
  }
}

TEST(Followers, FightAndCanDieForGood) {
  for (const auto& [lair, survives] : {std::pair("wolf", true), std::pair("troll", false)}) {
    Village village({"S" + open_ground() + "G", "." + open_ground() + "."});
    village.settle({0, {1, 1}}, "smith").calling = Calling::companion;
    village.lair({30, 1}, lair);
    const Game& game = village.open();
    ASSERT_TRUE(village.deal(Kind::hire, 0) && village.walk(std::string(23, 'e') + "sww"));
    village.walk("eeee");
    village.wait(40);
    EXPECT_EQ(game.state().tally.kills, survives ? 1 : 0) << lair;
    EXPECT_EQ(village.count("dead0"), survives ? 0 : 1) << lair;
    EXPECT_EQ(is_hired(game, village.person(0)), survives);
    EXPECT_TRUE(game.state().folk.crimes.empty());
  }
}

/// The rival searches on the first day, since she is the second to settle.
ObjectRef add_rival_and_chest(Village& village) {
  const ObjectRef stairs = village.dig_cellar({1, 0}, {9, 3});
  village.settle({0, {5, 1}}, "baker");
  Person& rival = village.settle({0, {1, 1}}, "smith");
  rival.calling = Calling::rival;
  rival.haunt = stairs;
  return village.add({1, {8, 1}}, {.type = ObjectType::event,
                                   .rule = {.gives = village.amounts("key")},
                                   .solid = true,
                                   .holding = {.items = "club, bread"}});
}

TEST(Rivals, TakeWhatAChestHoldsButNotWhatItGives) {
  Village village({"S.....G", "......."});
  const ObjectRef chest = add_rival_and_chest(village);
  const Game& game = village.open();
  EXPECT_EQ(plunderer_of(game, chest), nullptr);
  village.pass(5 * 60);
  EXPECT_EQ(village.actor(1), nullptr);
  village.pass(7 * 60);
  EXPECT_EQ(plunderer_of(game, chest), &village.person(1));
  ASSERT_TRUE(village.walk("e"));
  const ItemId club = game.rules().item("club");
  ASSERT_TRUE(village.deal(Kind::buy_find, 1, club));
  EXPECT_FALSE(village.deal(Kind::buy_find, 1, club));
  ASSERT_TRUE(village.use_here() && village.walk("eeeeeeees"));
  EXPECT_EQ(village.count("key"), 1);
  EXPECT_EQ(village.in_bag("club"), 1);
  EXPECT_EQ(village.in_bag("bread"), 3);
}

TEST(Rivals, CanBeMetFightingTheirWayToAChest) {
  Village village({"S.....G", "......."});
  const ObjectRef chest = add_rival_and_chest(village);
  village.add({1, {7, 1}}, {.type = ObjectType::lair, .holding = {"sleeper", 1}});
  village.world.maps[1].cover.fill({0, 0, 9, 3}, static_cast<world::TerrainId>(6));
  village.world.terrain.push_back({"torch"});
  const Game& game = village.open();
  village.pass(3 * 60);
  ASSERT_TRUE(village.walk("e") && village.use_here());
  village.wait(25);
  EXPECT_EQ(plunderer_of(game, chest), &village.person(1));
  EXPECT_EQ(village.told(Event::Kind::died), 1);
  EXPECT_EQ(game.state().experience, 0);
  village.slay(1);
  EXPECT_TRUE(std::ranges::any_of(game.state().piles, [&](const auto& pile) {
    return content::count_in(pile.second, game.rules().item("club")) == 1;
  }));
}

TEST(Crime, AnAssaultIsFinedAndAMurderAvenged) {
  Village village({"S............G", ".............."});
  const ObjectRef heir = village.settle({0, {6, 1}}, "baker").self;
  village.settle({0, {1, 0}}, "baker").heir = heir;
  village.settle({0, {12, 1}}, "watchman");
  const Game& game = village.open();
  ASSERT_TRUE(village.act({.kind = Kind::attack, .target = {1, 0}}));
  EXPECT_EQ(fine_in(game, village.town), 20);
  village.wait(40);
  EXPECT_EQ(game.gold(), 80);
  EXPECT_EQ(village.actor(1)->faction, Faction::folk);
  EXPECT_LT(regard_of(game, village.person(1)), regard_of(game, village.person(0)));

  village.slay(1);
  EXPECT_TRUE(is_wanted_in(game, village.town));
  EXPECT_EQ(mourned_by(game, village.person(0)), &village.person(1));
  EXPECT_EQ(regard_of(game, village.person(0)), -most_regard);
  EXPECT_EQ(regard_of(game, village.person(2)), -40);
  while (game.state().tally.defeats == 0 && game.state().tally.turns < 400) village.wait(1);
  EXPECT_FALSE(is_wanted_in(game, village.town));
  village.wait(100);
  EXPECT_EQ(game.state().tally.defeats, 1);
  EXPECT_EQ(regard_of(game, village.person(2)), -20);
}

TEST(Crime, AnUnseenMurderIsKnownOnceTheBodyIsFound) {
  Village village({"S" + open_ground() + "G"});
  village.settle({0, {1, 0}}, "merchant");
  village.settle({0, {20, 0}}, "baker").round = {{8, {0, {20, 0}}}, {9, {0, {2, 0}}}};
  const Game& game = village.open();
  village.slay(0);
  village.pass(50);
  EXPECT_TRUE(crimes_known_in(game, village.town).empty());
  EXPECT_EQ(regard_of(game, village.person(1)), 0);
  village.pass(50);
  ASSERT_EQ(crimes_known_in(game, village.town).size(), 1U);
  EXPECT_FALSE(village.deal(Kind::pay_fine, 1)) << "it is more than the party has";
}

TEST(Crime, TheProtectedCannotBeHarmed) {
  Village village({"S..G"});
  const ObjectRef child = village.settle({0, {1, 0}}, "baker").self;
  village.world[child].rule.needs = logic::Condition::never();
  const Game& game = village.open();
  EXPECT_FALSE(village.act({.kind = Kind::attack, .target = {1, 0}}));
  EXPECT_EQ(narrate(game, game.events()[0]), "Ada0 cannot be harmed.");
  EXPECT_EQ(village.actor(0)->faction, Faction::folk);
}

void people_at_random(Village& village, Random& random) {
  constexpr std::array conditions{"red", "not red", "boat", "not boat", "done1", "not done2"};
  const ObjectRef stairs = village.dig_cellar({2, 1}, {6, 4});
  village.add({1, {5, 3}},
              {.type = ObjectType::event, .solid = true, .holding = {.items = "club"}});
  const auto anywhere = [&] {
    Position at{random.percent(20) ? 1 : 0, {}};
    const Grid<world::TerrainId>& ground = village.world.maps[at.map].ground;
    do at.cell = random.in(ground.bounds().clipped({0, 0, 99, at.map == 1 ? 3 : 99}));
    while (ground[at.cell] != Village::floor || at.cell == Point{ground.width() - 1, 5});
    return at;
  };
  for (int number = 0; number < 6; ++number) {
    const Position home = anywhere();
    Person& person = village.settle(home, random.pick(std::array{"baker", "smith", "watchman"}));
    person.calling = static_cast<Calling>(number % 3);
    person.haunt = stairs;
    for (int hour = 7; hour < 24; hour += random.between(1, 4)) {
      person.round.push_back({hour, anywhere(), random.percent(30) ? "asleep" : "idling"});
    }
    for (int count = random.below(3); count > 0; --count) {
      const auto kind = static_cast<Post>(random.below(4));
      person.postings.push_back({kind, village.needs(random.pick(conditions)), anywhere()});
    }
    for (int count = random.between(1, 3); count > 0; --count) {
      const Position at = anywhere();
      village.add_deed(at, random.pick(conditions));
    }
  }
}

Command any_command(const Game& game, Random& random, Direction& heading) {
  if (!game.is_ready()) return {};
  const Actor& other = random.pick(game.state().actors);
  if (!game.within_reach().empty() && random.percent(50)) {
    return {.kind = Kind::use, .object = game.within_reach().front()};
  }
  if (random.percent(25)) {
    constexpr std::array kinds{Kind::attack, Kind::hire, Kind::hire, Kind::part,
                               Kind::talk,   Kind::wait, Kind::flee, Kind::pay_fine};
    return {.kind = random.pick(kinds), .target = other.at, .object = other.origin};
  }
  if (random.percent(1)) return {.kind = Kind::recall};
  if (random.percent(25)) heading = random.pick(directions);
  return {.kind = Kind::step, .way = heading};
}

/// Plays a copy of the game, without leaving the deed's section. Only death or defeat excuses it.
bool can_be_asked(Game game, const Person& person, const world::Topic& topic) {
  const int defeats = game.state().tally.defeats;
  const auto is_on_site = [&](Position at) { return game.setting().is_on_site(*topic.deed, at); };
  Wayfinder wayfinder;
  for (int turn = 0; turn < 1500; ++turn) {
    if (!game.is_usable(*topic.deed) || game.state().tally.defeats > defeats) return true;
    const Actor* actor = actor_of(game, person);
    const Point goal = actor != nullptr ? actor->at : whereabouts_of(game, person).at.cell;
    if (actor != nullptr && game.act(asking(game, *actor, topic))) {
      return game.marks(*topic.deed).used;
    }
    if (game.state().battle && game.act({.kind = Kind::flee})) continue;
    const std::optional<Way> way =
        wayfinder.find(game, game.leader().at, {.allows = is_on_site},
                       [&](Position at) { return steps_between(at.cell, goal) <= earshot; });
    const bool steps = way && !way->empty() && &game.commanded() == &game.leader();
    if (!steps || !game.act(step_toward(game.leader().at, way->front().to.cell))) game.act({});
  }
  return false;
}

TEST(AnyPeople, CanBeFoundAndAskedWhatTheProofCountsOn) {
  int asked = 0;
  for (int seed = 0; seed < 36; ++seed) {
    const std::string wall(60, '#');
    Village village({"S.t.k.#..." + open_ground(), "......D..." + open_ground(),
                     ".b.t..#..." + open_ground(), "~~#v####r#" + wall,
                     ".........." + open_ground(), "....t....#" + wall.substr(1) + "G"});
    village.world.maps[0].ground[{69, 4}] = Village::wall;
    Random random(seed);
    people_at_random(village, random);
    const Game& game = village.open(combats[seed % 3]);
    Direction heading = Direction::east;
    for (int turn = 0; turn < 700; ++turn) {
      village.act(any_command(game, random, heading));
      ASSERT_NO_THROW(require_sound(game.setting(), game.state())) << seed << ", " << turn;
      if (turn % 35 != 0) continue;
      for (const Person& person : game.setting().people()) {
        for (const world::Topic& topic : person.topics) {
          if (!is_open(game, topic)) continue;
          ++asked;
          ASSERT_TRUE(can_be_asked(game, person, topic))
              << "seed " << seed << ", turn " << turn << ", " << name_of(game, person);
        }
      }
    }
  }
  EXPECT_GT(asked, 300);
}

}  // namespace
}  // namespace wendgate::game
