#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "wendgate/mapgen/zones.hpp"
#include "wendgate/testing/setting.hpp"
#include "worlds.hpp"

namespace wendgate::worldgen {
namespace {

using world::Object;
using world::Obstacle;
using world::World;
using Kind = Obstacle::Kind;

/// The world with nothing left in it that gives or toggles what `key` does.
World without_answers(World world, world::ObjectRef key) {
  const logic::Rule answer = world[key].rule;
  for (world::Map& map : world.maps) {
    for (Object& object : map.objects) {
      if (object.rule.gives == answer.gives) object.rule.gives.clear();
      if (object.rule.toggles == answer.toggles) object.rule.toggles.clear();
    }
  }
  return world;
}

World with_gate_shut(World world, world::Position at) {
  for (Object& object : world.maps[at.map].objects) {
    if (object.type == world::ObjectType::gate && object.area.contains(at.cell)) {
      object.rule.needs = logic::Condition::never();
    }
  }
  return world;
}

/// The near bank is within sight of the far one, and is reached without the means to cross.
void expect_seen_first(const Obstacle& obstacle, const Reach& reach) {
  const Point across = obstacle.at.cell - obstacle.guards.cell;
  const Point back{std::clamp(across.x, -1, 1), std::clamp(across.y, -1, 1)};
  bool is_seen = false;
  for (int steps = 1; steps <= mapgen::longest_crossing; ++steps) {
    is_seen = is_seen || reach.has({obstacle.at.map, obstacle.guards.cell + back * steps});
  }
  EXPECT_TRUE(is_seen);
}

void expect_it_holds(const World& world, const Obstacle& obstacle) {
  ASSERT_FALSE(obstacle.keys.empty());
  for (const world::ObjectRef key : obstacle.keys) {
    const Reach reach(without_answers(world, key));
    EXPECT_FALSE(reach.has(obstacle.guards));
    if (obstacle.kind == Kind::barrier || obstacle.kind == Kind::boss) {
      EXPECT_EQ(reach.verdict(), logic::Verdict::unwinnable);
    }
    if (obstacle.kind == Kind::shortcut) {
      EXPECT_EQ(reach.verdict(), logic::Verdict::proved);
    }
  }
  if (obstacle.kind == Kind::barrier) {
    World bare = world;
    for (const world::ObjectRef key : obstacle.keys) bare = without_answers(bare, key);
    expect_seen_first(obstacle, Reach(bare));
  }
  // Taking every small key shuts the earlier doors too, so try this door alone as well.
  if (obstacle.kind == Kind::lock) {
    EXPECT_FALSE(Reach(with_gate_shut(world, obstacle.at)).has(obstacle.guards));
  }
}

std::set<Kind> expect_all_hold(std::string_view preset, int first_seed, int seeds) {
  std::set<Kind> kinds;
  for (int seed = first_seed; seed < first_seed + seeds; ++seed) {
    const World world = make(preset, seed).world;
    const Reach whole(world);
    for (const Obstacle& obstacle : world.obstacles) {
      SCOPED_TRACE("seed " + world.seed + ", " + obstacle.title + " on " +
                   world.maps[obstacle.at.map].id);
      kinds.insert(obstacle.kind);
      EXPECT_TRUE(whole.has(obstacle.guards));
      expect_it_holds(world, obstacle);
    }
  }
  return kinds;
}

TEST(Obstacles, EachInAnAdventureGuardsWhatItShould) {
  EXPECT_EQ(expect_all_hold("adventure", 1, testing::setting("WENDGATE_SEEDS", 5)).size(), 8);
}

TEST(Obstacles, EachInADungeonGuardsWhatItShould) {
  EXPECT_EQ(expect_all_hold("dungeon", 1, 60),
            (std::set{Kind::lock, Kind::boss, Kind::shortcut, Kind::vault, Kind::puzzle}));
}

}  // namespace
}  // namespace wendgate::worldgen
