#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "wendgate/core/files.hpp"
#include "wendgate/testing/support.hpp"
#include "worlds.hpp"

namespace wendgate::worldgen {
namespace {

using world::Object;
using world::ObjectRef;
using world::World;

World world_of(std::string_view toml, int seed = 1) {
  const ProvedWorld made = generate(base(), rules(), recipe_of(toml), std::to_string(seed));
  EXPECT_EQ(made.retries, 0) << toml;
  world::validate(made.world);
  return made.world;
}

std::vector<ObjectRef> titled(const World& world, std::string_view title) {
  std::vector<ObjectRef> found;
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    if (object.title == title) found.push_back(ref);
  });
  return found;
}

/// With the goal moved out of the way, a trap anywhere in the world is a softlock.
logic::Verdict verdict_on_foot_with_everything(const World& world) {
  logic::Graph graph = world::survey(world).graph;
  std::erase_if(graph.gates, [](const logic::Gate& gate) { return gate.id == "recall"; });
  graph.goal = {{graph.start}, {}};
  graph.quests.clear();  // Only the goal's verdict is wanted.
  const std::vector<logic::Drift> rising(graph.names.size(), {.rises = true});
  for (logic::Event& event : graph.events) {
    // Nobody can choose to do a mishap, or to take both sides of a story's choice.
    if (event.mishap || !event.rule.needs.is_lasting(rising)) continue;
    const logic::NameId done = graph.names.intern("did_" + event.id);
    if (event.repeat) graph.limits.push_back({done, 1});
    event.rule.gives.push_back({done, 1});
    graph.goal.needs = logic::Condition::both(graph.goal.needs, logic::Condition::has(done));
  }
  return logic::prove(graph, {.traces = false}).verdict;
}

TEST(Pieces, TheBasePackHasFortyAndNoneCanBeSpoilt) {
  int rooms = 0;
  for (const content::Piece& piece : base().pieces) {
    if (piece.is_nested()) continue;
    SCOPED_TRACE(piece.id);
    ++rooms;
    const World world =
        world_of(fmt::format("overworld.zones = 0\n[dungeons]\nfloors = 1\nlocks = 1\nloops = "
                             "0\ndrawn = 0\nroutes = 0\nkept_gates = 0\nfixed = [{{piece = '{}'}}]",
                             piece.id));
    EXPECT_EQ(out_of_reach(world), std::vector<std::string>{});
    EXPECT_EQ(verdict_on_foot_with_everything(world), logic::Verdict::proved);
  }
  EXPECT_GE(rooms, 40);
}

TEST(Pieces, AVaultAsksForAGuardWhoseKeyAsksForAPuzzle) {
  constexpr std::string_view chain = R"(
    extends = "dungeon"
    dungeons = { drawn = 0, locks = 0, routes = 0, fixed = [{ piece = "outer" }] }
    [pieces.outer]
    kind = "vault"
    asks = [{ kind = "second", gives = "key", title = "first key" }]
    legend.D.gate = { title = "first gate", needs = "key" }
    picture = "##### ##@## ##D## +...+ ##+##"
    [pieces.middle]
    kind = "second"
    turn = true
    asks = [{ kind = "third", gives = "key", title = "second key" }]
    legend.D.gate = { title = "second gate", needs = "key" }
    picture = "##### ##@## ##D## +...+ ##+##"
    [pieces.inner]
    kind = "third"
    turn = true
    legend.L.event = { title = "last lever", gives = "up", solid = true }
    legend.D.gate = { title = "third gate", needs = "up" }
    picture = "##### ##@## #LD## +...+ ##+##")";
  int whole_chains = 0;
  for (int seed = 1; seed <= 10; ++seed) {
    World world = world_of(chain, seed);
    const world::Position first_gate = world.position_of(titled(world, "first gate").at(0));
    EXPECT_TRUE(Reach(world).has(first_gate));
    if (titled(world, "last lever").empty()) continue;
    ++whole_chains;
    world[titled(world, "last lever").at(0)].rule.gives.clear();
    EXPECT_FALSE(Reach(world).has(first_gate));
  }
  EXPECT_GE(whole_chains, 8);
}

TEST(Pieces, ABoxIsFilledWithASmallerPieceTurnedOrNot) {
  const World world = world_of(R"(
    extends = "dungeon"
    dungeons = { drawn = 0, fixed = [{ piece = "host" }] }
    [pieces.host]
    legend.n.nest = "guest"
    picture = "###+### #.....# #.nnn.# +.nnn.+ #.nnn.# #.....# ###+###"
    [pieces.guest]
    kind = "guest"
    legend.m.nest = "heart"
    legend.w.cover = "well"
    picture = "www wmw www"
    [pieces.heart]
    kind = "heart"
    legend.f.cover = "fountain"
    picture = "f")");
  const Point middle = world[titled(world, "host").at(0)].area.centre();
  EXPECT_EQ(world.terrain[world.maps[0].cover[middle]].id, "fountain");
  EXPECT_EQ(world.terrain[(world.maps[0].cover[middle + Point{1, 1}])].id, "well");
}

TEST(Pieces, AFixedOneServesAsItsKindSays) {
  for (int seed = 1; seed <= 10; ++seed) {
    const auto in_slot = [&](std::string_view kind) {
      const World world = world_of(
          fmt::format("extends = 'dungeon'\ndungeons.fixed = [{{piece = 'mine'}}]\n"
                      "pieces.mine = {{kind = '{}', picture = '##+## #...# #.@.# #...# #####'}}",
                      kind),
          seed);
      const Rect slot = Rect::of(world[titled(world, "mine").at(0)].area.centre());
      return std::ranges::find(world.maps[0].objects, slot, &Object::area)->type;
    };
    EXPECT_EQ(in_slot("entry"), world::ObjectType::start);
    EXPECT_EQ(in_slot("prize"), world::ObjectType::goal);
    EXPECT_EQ(in_slot("vault"), world::ObjectType::event);
  }
}

TEST(Floors, ADrawnOneKeepsItsCellsAndGetsLocks) {
  constexpr std::string_view drawn = R"(
    overworld.zones = 0
    dungeons = { floors = 1, locks = 2, fixed = [{ piece = "house" }] }
    [pieces.house]
    kind = "floor"
    picture = '''
      #############
      #<..+...+..>#
      #...#...#...#
      ##+###+######
      #...#..#-----
      ########-----''')";
  for (int seed = 1; seed <= 20; ++seed) {
    const World world = world_of(drawn, seed);
    ASSERT_EQ(world.maps[0].ground.size(), (Size{13, 7}));
    EXPECT_EQ(world[titled(world, "the hero").at(0)].area.corner(), (Point{1, 2}));
    EXPECT_EQ(world[titled(world, "the boss door").at(0)].area.corner(), (Point{8, 2}));
    EXPECT_EQ(titled(world, "a locked door").size(), 2);
    EXPECT_EQ(out_of_reach(world), std::vector<std::string>{});
  }
}

TEST(Floors, EveryLayoutTakesLocksAndLakes) {
  std::set<std::uint64_t> hashes;
  for (const char* layout : {"chambers", "rooms", "bsp", "cave", "maze-carve", "maze-walls"}) {
    for (int seed = 1; seed <= 8; ++seed) {
      const World world = world_of(
          fmt::format("overworld.zones = 0\ndungeons = {{layouts = '{}', lakes = 100, locks = 4}}",
                      layout),
          seed);
      EXPECT_EQ(
          std::ranges::count(world.obstacles, world::Obstacle::Kind::lock, &world::Obstacle::kind),
          4);
      EXPECT_EQ(out_of_reach(world), std::vector<std::string>{}) << layout << ' ' << seed;
      hashes.insert(hash_of(world));
    }
  }
  EXPECT_EQ(hashes.size(), 6 * 8) << "a layout gave way to another";
}

TEST(Islands, EveryKindOfHeightsGivesItsOwnLand) {
  std::set<std::uint64_t> hashes;
  for (const char* kind : {"noise", "grow", "circles", "fractal"}) {
    hashes.insert(hash_of(world_of(fmt::format("overworld.heights = '{}'", kind))));
  }
  EXPECT_EQ(hashes.size(), 4);
}

TEST(Islands, ADrawnLayoutFixesZonesBiomesAndTheStart) {
  const World world = world_of(R"(
    [overworld]
    legend = { A = "tundra", b = "desert" }
    layout = "BBBCCC BBBCCC ...AAA ...AAA")");
  const world::Map& map = world.maps[0];
  const auto mark_at = [&](int x, int y) {
    return map.zones[{map.zones.width() * x / 4, map.zones.height() * y / 4}];
  };
  ASSERT_EQ(world.zones.size(), 3);
  EXPECT_EQ(mark_at(3, 3), 1);
  EXPECT_EQ(mark_at(1, 3), 0);
  EXPECT_EQ(world.zones[0].biome, "tundra");
  EXPECT_EQ(world.zones.at(mark_at(1, 1) - 1).biome, "desert");
}

TEST(Islands, DrawnLandIsSharedOutAmongZones) {
  const World world = world_of("[overworld]\nzones = 5\nlayout = '###### ##..## ##..##'");
  const Grid<world::ZoneMark>& marks = world.maps[0].zones;
  EXPECT_EQ(world.zones.size(), 5);
  EXPECT_EQ((marks[{marks.width() / 2, marks.height() * 3 / 4}]), 0);
}

TEST(Islands, ADrawingWithNoRoomForAZoneIsRefusedAtOnce) {
  const std::string row(60, 'A');
  const std::string toml = fmt::format("overworld.layout = '{0}B {0}A {0}A {0}A'", row);
  EXPECT_TRUE(testing::refuses([&] { recipe_of(toml); },
                               "overworld.zones at 2: the zones cannot all be given room"));
}

TEST(Examples, EachGivesAProvedWorld) {
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("examples")) {
    const std::filesystem::path top = "examples" / *std::next(entry.path().begin());
    const bool is_of_a_pack = std::filesystem::exists(top / "pack.toml");
    if (entry.path().extension() != ".toml" || is_of_a_pack || top == "examples/skins") continue;
    const content::Recipe recipe = content::read_recipe(
        base(), read_file(entry.path(), content::most_recipe_bytes), entry.path().string());
    require_feasible(recipe);
    EXPECT_EQ(out_of_reach(generate(base(), rules(), recipe, "1").world),
              std::vector<std::string>{})
        << entry.path();
    ++count;
  }
  EXPECT_GE(count, 4);
}

}  // namespace
}  // namespace wendgate::worldgen
