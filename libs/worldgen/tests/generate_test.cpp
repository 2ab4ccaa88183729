#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "wendgate/testing/properties.hpp"
#include "wendgate/testing/support.hpp"
#include "worlds.hpp"

namespace wendgate::worldgen {
namespace {

using world::World;

int cells_of(const World& world) {
  int cells = 0;
  for (const world::Map& map : world.maps) cells += map.ground.size().area();
  return cells;
}

TEST(Adventure, IsLargeEnoughAndAllOfItCanBeReached) {
  for (int seed = 1; seed <= 25; ++seed) {
    SCOPED_TRACE(seed);
    const World world = make("adventure", seed).world;
    world::validate(world);
    EXPECT_GE(world.zones.size(), 6);
    EXPECT_GE(world.maps.size(), 13);
    EXPECT_EQ(world.towns.size(), 3 + 1) << "one is lost";
    EXPECT_GE(cells_of(world), 80'000);
    EXPECT_GE(Reach(world).cells(), 35'000);
    EXPECT_EQ(out_of_reach(world), std::vector<std::string>{});
  }
}

TEST(Epic, HasTenTimesTheCells) {
  const World epic = make("epic", 1).world;
  EXPECT_GE(cells_of(epic), 10 * cells_of(make("adventure", 1).world));
  EXPECT_GE(epic.zones.size(), 30);
  EXPECT_EQ(out_of_reach(epic), std::vector<std::string>{});
}

TEST(Epic, ReducesSoWellThatTheProverHasLittleToSearch) {
  EXPECT_LT(logic::prove(make("epic", 2).survey.graph, {.traces = false}).states, 100);
}

TEST(Worlds, HaveDefeatAndRecallInTheirGraphAndDoNotLeanOnRecall) {
  for (const char* preset : {"adventure", "dungeon"}) {
    for (int seed = 1; seed <= 10; ++seed) {
      logic::Graph graph = make(preset, seed).survey.graph;
      const auto is_move_home = [&](const logic::Gate& gate, bool mishap) {
        return gate.from == logic::anywhere && gate.to == graph.start && gate.mishap == mishap;
      };
      EXPECT_TRUE(std::ranges::any_of(graph.gates,
                                      [&](const auto& gate) { return is_move_home(gate, true); }));
      EXPECT_EQ(
          std::erase_if(graph.gates, [&](const auto& gate) { return is_move_home(gate, false); }),
          1);
      EXPECT_EQ(logic::prove(graph).verdict, logic::Verdict::proved) << preset << ' ' << seed;
    }
  }
}

TEST(Worlds, AreWalkedFromStartToGoalOnTheirCells) {
  for (const char* preset : {"adventure", "dungeon"}) {
    const auto [world, survey, retries] = make(preset, 7);
    const std::vector<world::Leg> legs =
        tour(world, survey, *logic::prove(survey.graph).walkthrough);
    EXPECT_EQ(world[*legs.back().object].type, world::ObjectType::goal);
  }
}

/// The roles of the rooms that an object is in.
std::set<std::string> roles_round(const world::Map& map, const world::Object& object) {
  std::set<std::string> roles;
  for (const world::Room& room : map.rooms) {
    if (room.area.contains(object.area)) roles.insert(room.role);
  }
  return roles;
}

TEST(Rooms, AreOnEveryFloorAndSayWhatTheyHold) {
  std::set<std::string> roles;
  int pieces = 0;
  for (int seed = 1; seed <= 5; ++seed) {
    for (const world::Map& map : make("adventure", seed).world.maps) {
      EXPECT_EQ(map.rooms.empty(), map.id.find("floor") == std::string::npos) << map.id;
      for (const world::Room& room : map.rooms) {
        roles.insert(room.role);
        pieces += room.piece.empty() ? 0 : 1;
        EXPECT_TRUE(room.piece.empty() ||
                    std::ranges::count(base().pieces, room.piece, &content::Piece::id) == 1);
      }
      for (const world::Object& object : map.objects) {
        const std::set<std::string> here = roles_round(map, object);
        EXPECT_TRUE(!object.name.starts_with("exit_") || here.contains("entrance")) << object.name;
        EXPECT_TRUE(!object.name.starts_with("stairs_") || here.contains("stairs")) << object.name;
        EXPECT_TRUE(object.name != "goal" || here.contains("boss"));
      }
    }
  }
  EXPECT_EQ(roles, (std::set<std::string>{"boss", "entrance", "key", "plain", "puzzle", "stairs",
                                          "treasure"}));
  EXPECT_GT(pieces, 50);
}

TEST(Worlds, DependOnTheSeedAndOnNothingElse) {
  EXPECT_EQ(hash_of(make("adventure", 1).world), hash_of(make("adventure", 1).world));
  EXPECT_NE(make("adventure", 1).world.maps, make("adventure", 2).world.maps);
}

TEST(Worlds, KeepTheirOverworldWhenTheDungeonsChange) {
  const World plain = generate(base(), rules(), recipe_of(""), "5").world;
  const World deep = generate(base(), rules(), recipe_of("dungeons.floors = 5"), "5").world;
  EXPECT_EQ(deep.maps[0].ground, plain.maps[0].ground);
  EXPECT_EQ(deep.maps[0].cover, plain.maps[0].cover);
}

TEST(Recipes, SetWhatTheySay) {
  const World world = generate(base(), rules(), recipe_of(R"(
    [overworld]
    width = 200
    height = 150
    zones = 4
    towns = 2
    lost_towns = 0
    biomes = ["desert", "tundra"]
    barriers = ["chasm"]
    [dungeons]
    width = 40
    height = 30
    floors = 3
    locks = 5
    loops = 0)"),
                               "1")
                          .world;
  const auto count = [&](world::Obstacle::Kind kind) {
    return std::ranges::count(world.obstacles, kind, &world::Obstacle::kind);
  };
  EXPECT_EQ(cells_of(world), 200 * 150 + 4 * 3 * 40 * 30);
  EXPECT_EQ(world.towns.size(), 2);
  EXPECT_EQ(count(world::Obstacle::Kind::lock), 4 * 5);
  EXPECT_EQ(count(world::Obstacle::Kind::shortcut), 0);
  std::set<std::string> biomes;
  for (const world::Zone& zone : world.zones) biomes.insert(zone.biome);
  EXPECT_EQ(biomes, (std::set<std::string>{"desert", "tundra"}));
  EXPECT_EQ(world.zones[0].prize, "the glider");
  EXPECT_TRUE(world.zones[1].prize.ends_with("Seal"));
}

TEST(Recipes, AnImpossibleOneIsRefusedWithTheReason) {
  const auto is_refused = [](std::string_view toml, std::string_view words) {
    return testing::refuses([&] { recipe_of(toml); }, words);
  };
  EXPECT_TRUE(is_refused("overworld = {width = 100, height = 100}",
                         "overworld.zones: an overworld of 100x100 has room for 1"));
  EXPECT_TRUE(is_refused("dungeons = {floors = 1, locks = 40}", "doors to lock, not 40"));
  EXPECT_TRUE(is_refused("overworld.zones = [0, 3]", "0 means no overworld"));
  EXPECT_TRUE(is_refused("dungeons = {floors = 30, width = 256, height = 256}", "the limit is"));
}

}  // namespace
}  // namespace wendgate::worldgen
