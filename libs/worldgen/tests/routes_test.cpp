#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "population/floor_plan.hpp"
#include "population/populate.hpp"
#include "wendgate/core/sight.hpp"
#include "wendgate/testing/support.hpp"
#include "wendgate/world/review.hpp"
#include "worlds.hpp"

namespace wendgate::worldgen {
namespace {

using content::RoutePattern;
using logic::Condition;
using logic::Verdict;
using world::World;

/// A route of a finished dungeon, with its plan.
struct Sample {
  World world;
  Dungeon dungeon;
  plot::RoutePlan plan;
  world::Route route;

  Position door(int gate) const {
    return {dungeon.entrance.map + dungeon.layout.sections[plan.section].floor,
            dungeon.layout.doors[gate].value_or(mapgen::Door{}).at};
  }
  Position door() const { return door(plan.door.value_or(0)); }

  /// Where a player can stand in a section, near the middle of its room.
  Position inside(int section) const {
    const int map = dungeon.entrance.map + dungeon.layout.sections[section].floor;
    const mapgen::Chamber& chamber = dungeon.layout.chamber_of(section);
    const world::Footings footings(world);
    return {map, std::ranges::min(chamber.cells, {}, [&](Point cell) {
              return std::pair(footings.id_at({map, cell}) != world::Footings::plain,
                               squared_length(cell - chamber.room.centre()));
            })};
  }

  std::vector<Object> lairs_in(int section) const {
    const FloorPlan floor(world, base(), dungeon, dungeon.layout.sections[section].floor);
    std::vector<Object> lairs;
    std::ranges::copy_if(world.maps[floor.map()].objects, std::back_inserter(lairs),
                         [&](const Object& object) {
                           return object.type == ObjectType::lair &&
                                  floor.section_nearest(object.area.corner()) == section;
                         });
    return lairs;
  }

  const Object& gate_at(Position at) const {
    return *std::ranges::find_if(world.maps[at.map].objects, [&](const Object& object) {
      return object.type == ObjectType::gate && object.area.contains(at.cell);
    });
  }

  /// The events that change what a gate reads.
  std::vector<ObjectRef> openers(const Object& gate) const {
    std::vector<ObjectRef> found;
    for_each_object(world, [&](ObjectRef ref, const Object& object) {
      const auto is_changed = [&](logic::NameId name) {
        return std::ranges::count(object.rule.gives, name, &logic::Amount::name) +
                   std::ranges::count(object.rule.toggles, name) >
               0;
      };
      if (std::ranges::any_of(gate.rule.needs.names_read(), is_changed)) found.push_back(ref);
    });
    return found;
  }

  /// The counts after some events, and nothing else.
  std::vector<logic::Count> after(std::span<const ObjectRef> events) const {
    std::vector<logic::Count> counts(world.names.size());
    for (const ObjectRef event : events) world[event].rule.apply(counts, {});
    return counts;
  }

  /// The steps of a walk on one floor that keeps off some cells. Locks that take a key give way.
  std::optional<int> steps(Position from, Position to, const std::vector<Position>& shut = {},
                           std::span<const ObjectRef> done = {}) const {
    const world::Footings footings(world);
    const std::vector<logic::Count> counts = after(done);
    Grid<int> taken(world.maps[from.map].ground.size(), -1);
    for (const Position at : shut) taken[at.cell] = 0;
    taken[from.cell] = 0;
    std::vector<Point> queue{from.cell};
    for (std::size_t next = 0; next < queue.size();) {
      const Point cell = queue[next++];
      if (cell == to.cell) return taken[cell];
      for (const Direction way : directions) {
        const Point on = cell + offset(way);
        const world::Footing& footing = footings.at({from.map, on});
        if (may_step(footings.at({from.map, cell}), footing, way) && taken[on] < 0 &&
            footing.needs.holds(counts)) {
          taken[on] = taken[cell] + 1;
          queue.push_back(on);
        }
      }
    }
    return std::nullopt;
  }
};

/// Checks each route of a pattern in some worlds that have no other.
template <class Check>
void for_each_route(RoutePattern pattern, const Check& check, int seeds = 12) {
  const bool is_kept = pattern == RoutePattern::kept_gate;
  const bool needs_island = pattern == RoutePattern::own_prize;
  const content::Recipe recipe = recipe_of(
      fmt::format("extends = '{}'\ndungeons = {{{}}}", needs_island ? "adventure" : "dungeon",
                  is_kept ? "routes = 0, kept_gates = 2"
                          : fmt::format("patterns = '{}', kept_gates = 0", name_of(pattern))));
  int checked = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    const Random random(seed);
    World world{.names = base().names, .terrain = base().terrain};
    Outline outline =
        (needs_island ? add_adventure : add_lone_dungeon)(world, base(), recipe, random);
    add_object(world, outline.start, {.type = ObjectType::start, .name = "start"});
    populate(world, base(), rules(), outline, random);
    EXPECT_EQ(Reach(world).verdict(), Verdict::proved) << seed;
    std::ranges::sort(outline.dungeons, {}, &Dungeon::number);
    for (std::size_t index = 0; const Dungeon& dungeon : outline.dungeons) {
      for (const plot::RoutePlan& plan : dungeon.routes.routes) {
        const Sample sample{world, dungeon, plan, world.lore.routes.at(index++)};
        SCOPED_TRACE(fmt::format("seed {}: {}", seed, sample.route.text));
        EXPECT_EQ(sample.route.pattern, name_of(pattern));
        check(sample);
        ++checked;
      }
    }
  }
  EXPECT_GE(checked, seeds / 2);
}

/// The steps from a fork to where its ways meet, by each of them alone.
std::array<int, 2> lengths_of_ways(const Sample& it) {
  const Position fork = it.inside(it.plan.section);
  const Position join = it.inside(it.plan.spots.front());
  const Position first = it.door(it.plan.gates.front());
  const Position second = it.door(it.plan.gates.back());
  return {it.steps(fork, join, {second}).value_or(0), it.steps(fork, join, {first}).value_or(0)};
}

TEST(Routes, EitherOfTwoWaysWillDo) {
  for_each_route(RoutePattern::two_ways,
                 [](const Sample& it) { EXPECT_GT(std::ranges::min(lengths_of_ways(it)), 0); });
}

TEST(Routes, TheShortWayIsTheDangerousOne) {
  for_each_route(RoutePattern::risky_way, [](const Sample& it) {
    const auto [quick, slow] = lengths_of_ways(it);
    EXPECT_GT(quick, 0);
    EXPECT_LT(quick, slow);
    for (int section = 0; const plot::RoomUse use : it.dungeon.routes.uses) {
      const std::size_t lairs = use == plot::RoomUse::any ? 0 : it.lairs_in(section).size();
      EXPECT_EQ(lairs, use == plot::RoomUse::perilous ? 2 : 0);
      ++section;
    }
  });
}

TEST(Routes, AHiddenShortcutLooksLikeWallAndSavesAWalk) {
  for_each_route(RoutePattern::hidden_shortcut, [](const Sample& it) {
    const Position wall = it.route.at;
    EXPECT_EQ(it.world.maps[wall.map].ground[wall.cell], base().themes[it.dungeon.theme].wall);
    const Position near = it.inside(it.plan.section);
    const Position far = it.inside(it.dungeon.plan.gates[it.plan.door.value_or(0)].far);
    EXPECT_LT(it.steps(near, far).value_or(1000), it.steps(near, far, {wall}));
  });
}

TEST(Routes, AKeyIsSeenThroughBarsLongBeforeItIsReached) {
  for_each_route(RoutePattern::seen_early, [](const Sample& it) {
    const Position lock = it.door(it.plan.lock.value_or(0));
    const Position key = it.world.position_of(
        std::ranges::find(it.world.obstacles, lock, &Obstacle::at)->keys.front());
    const Point away = it.route.at.cell - key.cell;
    const Position eye{
        key.map, it.route.at.cell + Point{std::clamp(away.x, -1, 1), std::clamp(away.y, -1, 1)}};
    const world::Map& map = it.world.maps[key.map];
    SightMap sight(map.ground.size());
    for_each_cell(sight.bounds(), [&](Point at) { sight.set_clear(at, is_free(base(), map, at)); });
    EXPECT_EQ(std::ranges::count(rules().optics.doors, it.gate_at(it.route.at).sprite), 0);
    EXPECT_TRUE(sight.sees(eye.cell, key.cell, 3));
    EXPECT_GE(it.steps(eye, key), 20);
    EXPECT_LT(it.steps(it.dungeon.entrance, eye), it.steps(it.dungeon.entrance, key));
  });
}

TEST(Routes, ABlockedRetreatLeavesOnlyTheWayOn) {
  for_each_route(RoutePattern::blocked_retreat, [](const Sample& it) {
    const Position before = it.inside(it.plan.section);
    const Position beyond = it.inside(it.plan.spots.front());
    EXPECT_TRUE(it.steps(before, beyond));
    EXPECT_TRUE(it.steps(beyond, before));
    EXPECT_FALSE(it.steps(beyond, before, {it.door()}));
    EXPECT_EQ(it.lairs_in(it.plan.spots.front()).size(), 1);
  });
}

TEST(Routes, ARiggedChestChangesTheWayBack) {
  for_each_route(RoutePattern::changed_return, [](const Sample& it) {
    const std::vector<ObjectRef> chest = it.openers(it.gate_at(it.route.at));
    const Position outside = it.inside(it.plan.section);
    const Position room = it.inside(it.plan.spots.front());
    ASSERT_EQ(chest.size(), 1);
    EXPECT_NE(it.world[chest.front()].holding.items, "");
    EXPECT_TRUE(it.steps(outside, room, {it.door()}));
    EXPECT_FALSE(it.steps(outside, room, {it.route.at}));
    EXPECT_FALSE(it.steps(room, outside, {it.door()}, chest));
    EXPECT_TRUE(it.steps(room, outside, {}, chest) && it.steps(outside, room, {}, chest));
  });
}

TEST(Routes, AFalseGoalLooksLikeThePrizeAndSpringsAnAmbush) {
  for_each_route(RoutePattern::false_goal, [](const Sample& it) {
    const std::vector<Object> lairs = it.lairs_in(it.plan.spots.front());
    ASSERT_EQ(lairs.size(), 1);
    const std::vector<ObjectRef> decoy = it.openers(lairs.front());
    ASSERT_EQ(decoy.size(), 1);
    EXPECT_EQ(it.world[decoy.front()].sprite, it.world[it.dungeon.prize].sprite);
    EXPECT_FALSE(is_shown(lairs.front(), it.after({})));
    EXPECT_TRUE(is_shown(lairs.front(), it.after(decoy)));
  });
}

TEST(Routes, ALeverSwapsTwoSetsOfGatesAndIsNeeded) {
  for_each_route(RoutePattern::swapped_gates, [](const Sample& it) {
    const std::vector<ObjectRef> levers = it.openers(it.gate_at(it.route.at));
    std::set<bool> sets;
    for (const int gate : it.plan.gates) {
      const Condition& needs = it.gate_at(it.door(gate)).rule.needs;
      sets.insert(needs.holds(it.after({})));
      EXPECT_NE(needs.holds(it.after({})), needs.holds(it.after({levers.data(), 1})));
    }
    EXPECT_EQ(sets.size(), 2);
    World rusted = it.world;
    for (const ObjectRef lever : levers) rusted[lever].rule.toggles.clear();
    EXPECT_LT(Reach(rusted).cells(), Reach(it.world).cells());
  });
}

TEST(Routes, SealsAndToolsAreAllNeededAndNoneWaitsForAnother) {
  for (const RoutePattern pattern : {RoutePattern::seals, RoutePattern::found_tool}) {
    for_each_route(pattern, [&](const Sample& it) {
      const std::vector<ObjectRef> things = it.openers(it.gate_at(it.route.at));
      EXPECT_EQ(things.size(), pattern == RoutePattern::seals ? 3 : 1);
      for (const ObjectRef missing : things) {
        World world = it.world;
        world[missing].rule.gives.clear();
        const Reach reach(world);
        for (const int gate : it.plan.gates) EXPECT_FALSE(reach.has(it.door(gate)));
        for (const int spot : it.plan.spots) EXPECT_TRUE(reach.has(it.inside(spot)));
      }
    });
  }
}

TEST(Routes, ADungeonsPrizeOpensAQuickWayOutOfItsHall) {
  const auto check = [](const Sample& it) {
    const Position hall = it.inside(it.dungeon.layout.level.exit);
    const Position outside = it.inside(it.plan.section);
    EXPECT_EQ(it.openers(it.gate_at(it.route.at)), std::vector{it.dungeon.prize});
    EXPECT_FALSE(it.steps(outside, it.route.at));
    EXPECT_TRUE(it.steps(hall, outside, {}, {&it.dungeon.prize, 1}));
  };
  for_each_route(RoutePattern::own_prize, check, 2);
}

std::string answer_of(const World& world, ObjectRef event) {
  if (!world[event].holding.dweller.empty()) return "fight";
  if (!world[event].holding.price.empty()) return "pay";
  return world[event].mishap ? "persuade" : "key";
}

TEST(Routes, EachAnswerAloneOpensAKeptGateAndWithNoneItHolds) {
  for_each_route(RoutePattern::kept_gate, [](const Sample& it) {
    const Object& gate = it.gate_at(it.route.at);
    EXPECT_FALSE(gate.rule.needs.holds(it.after({})));
    std::set<std::string> answers;
    World bare = it.world;
    for (const ObjectRef event : it.openers(gate)) {
      EXPECT_TRUE(gate.rule.needs.holds(it.after({&event, 1})));
      answers.insert(answer_of(it.world, event));
      bare[event].rule.gives.clear();
    }
    const int index = it.plan.door ? *it.plan.door : it.plan.gates.front();
    if (Reach(bare).has(it.inside(it.dungeon.plan.gates[index].far))) answers.insert("round");
    EXPECT_EQ(std::vector(answers.begin(), answers.end()), it.route.answers);
    EXPECT_GE(answers.size(), 2);
    if (!it.plan.door) return;
    for (const ObjectRef lock : world::bypassed_locks(it.world, world::survey(it.world))) {
      EXPECT_NE(it.world[lock].name, gate.name);
    }
  });
}

TEST(Routes, AnAdventureShowsMostPatternsAndEveryAnswer) {
  constexpr int seeds = 10;
  std::map<std::string, int> counts;
  for (int seed = 1; seed <= seeds; ++seed) {
    const ProvedWorld made = make("adventure", seed);
    std::set<std::string> patterns;
    std::set<std::string> answers;
    for (const world::Route& route : made.world.lore.routes) {
      ++counts[route.pattern];
      patterns.insert(route.pattern);
      answers.insert(route.answers.begin(), route.answers.end());
      EXPECT_EQ(route.text.find_first_of("{}[]|"), std::string::npos) << route.text;
    }
    EXPECT_GE(patterns.size(), 10) << seed;
    EXPECT_EQ(answers.size(), 5) << seed;
    EXPECT_GE(std::ranges::count(made.world.lore.routes, "kept_gate", &world::Route::pattern), 5);
  }
  for (const std::string_view id : content::route_pattern_ids) {
    EXPECT_GE(counts[std::string(id)], seeds / 2) << id;
  }
}

TEST(Routes, AreChosenByTheRecipe) {
  const content::Recipe trees = recipe_of("extends = 'dungeon'\ndungeons.routes = 0");
  EXPECT_TRUE(generate(base(), rules(), trees, "1").world.lore.routes.empty());
  EXPECT_TRUE(testing::refuses([] { recipe_of("dungeons.patterns = 'seal'"); }, R"("seals")"));
}

TEST(Routes, AFaultyDesignIsRefusedByItsPlace) {
  const auto is_refused = [](std::string_view right, std::string_view wrong,
                             std::string_view cause) {
    content::Pack pack = base();
    std::string& text = pack.files.at("routes.toml");
    text.replace(text.find(right), right.size(), wrong);
    return testing::refuses([&] { content::read_preset(pack, "dungeon"); }, cause);
  };
  EXPECT_TRUE(is_refused("{place}", "{keeper}", R"(twin_passages.hint: unknown slot "keeper")"));
  EXPECT_TRUE(is_refused(R"(sprite = "ledge")", R"(sprite = "door")", R"(sprite "door_north")"));
  EXPECT_TRUE(is_refused("\nkey = ", "\n# ", "needs one free answer"));
}

}  // namespace
}  // namespace wendgate::worldgen
