#include "wendgate/formats/world_file.hpp"

#include <fmt/core.h>

#include "sample.hpp"
#include "wendgate/core/random.hpp"
#include "wendgate/testing/support.hpp"
#include "wendgate/world/survey.hpp"

namespace wendgate::formats {
namespace {

using testing::refuses;

void expect_round_trip(const world::World& world) {
  const std::string text = world_text(world);
  const world::World read = parse_world(text);
  EXPECT_EQ(hash_of(read), hash_of(world));
  EXPECT_EQ(world_text(read), text);
}

TEST(WorldFile, LosesNothing) {
  expect_round_trip(sample_world());
  expect_round_trip(storied_world());
}

TEST(WorldFile, NamesThePlaceAndCauseOfDamageToTheLore) {
  const std::string text = world_text(storied_world());
  const auto refused = [&](std::string_view from, std::string_view to, std::string_view words) {
    return refuses([&] { parse_world(replaced(text, from, to)); }, words);
  };
  EXPECT_TRUE(refused(R"("deed": "ask")", R"("deed": "asc")",
                      R"("people": item 0: "topics": item 0: "deed": unknown object "asc")"));
  EXPECT_TRUE(refused(R"("temper")", R"("tempre")", R"(did you mean "temper")"));
  EXPECT_TRUE(refused(R"("rival")", R"("rivals")", R"(did you mean "rival")"));
  EXPECT_TRUE(refused(R"("hour": 7)", R"("hour": 24)", R"(person "maren": the hours)"));
  EXPECT_TRUE(refused(R"("after": [0])", R"("after": [1])", R"(quest "ring": "after" lists)"));
  EXPECT_TRUE(
      refused(R"(["island", 1, 3])", R"(["island", 1, 30])", "a place that the world lacks"));
}

TEST(WorldFile, SpellsCellsWithMoreLettersWhenOneIsTooFew) {
  for (const int kinds : {92, 93, 94, 93 * 93, 93 * 93 + 1}) {
    world::World world = sample_world();
    const Size size{kinds, 1};
    world::Map map{.id = "many",
                   .ground = Grid<world::TerrainId>(size),
                   .cover = Grid<world::TerrainId>(size),
                   .zones = Grid<world::ZoneMark>(size)};
    for (world::TerrainId& cell : map.ground.cells()) {
      cell = static_cast<world::TerrainId>(world.terrain.size());
      world.terrain.push_back({fmt::format("kind_{}", cell)});
    }
    world.maps.push_back(map);
    expect_round_trip(world);
  }
}

// This file is never to be edited: it stands for the worlds that users have saved.
TEST(WorldFile, OpensVersionOne) {
  const world::World world = parse_world(contents("libs/formats/tests/version-1.json"));
  EXPECT_EQ(verdict_of(world), logic::Verdict::proved);
  EXPECT_EQ(world.seed, sample_world().seed);
  EXPECT_EQ(world.terrain[(world.maps[0].cover[{2, 2}])].id, "bridge_east_west");
  EXPECT_EQ((world.maps[0].zones[{9, 0}]), 2);
  EXPECT_EQ(world[world.maps[1].objects[0].target].name, "down");
  EXPECT_EQ(amounts_text(world[world.obstacles[0].keys[0]].rule.gives, world.names),
            "small_key, gem 3");
}

// Nor is this one.
TEST(WorldFile, OpensVersionTwo) {
  const world::World world = parse_world(contents("libs/formats/tests/version-2.json"));
  EXPECT_EQ(verdict_of(world), logic::Verdict::proved);
  const world::Object& lair = world.maps[0].objects.back();
  EXPECT_EQ(lair.type, world::ObjectType::lair);
  EXPECT_EQ(lair.holding, (world::Holding{"wolf_den", 3, "gold 50, bread"}));
  EXPECT_EQ(world.maps[1].objects[1].holding, (world::Holding{"giant_rat", 1, ""}));
}

// Nor this.
TEST(WorldFile, OpensVersionThree) {
  const world::World world = parse_world(contents("libs/formats/tests/version-3.json"));
  const logic::Proof proof = prove(survey(world).graph);
  EXPECT_EQ(proof.verdict, logic::Verdict::proved);
  EXPECT_EQ(proof.quests.at(0).verdict, logic::Verdict::proved);
  EXPECT_EQ(world[world.lore.people.at(0).topics.at(0).deed.value()].name, "ask");
  EXPECT_EQ(world[world.lore.quests.at(0).steps.at(0).ways.at(1)].holding.price, "gold 5");
  EXPECT_EQ(world.lore.story.scenes.at(0).when.text(world.names), "lit");
}

// Nor this.
TEST(WorldFile, OpensVersionFour) {
  const world::World world = parse_world(contents("libs/formats/tests/version-4.json"));
  EXPECT_EQ(verdict_of(world), logic::Verdict::proved);
  EXPECT_EQ(world.rerolls, (std::vector<std::string>{"dungeon1", "town1", "dungeon1"}));
  EXPECT_EQ(world.maps[1].rooms, (std::vector<world::Room>{{{1, 1, 3, 2}, "entrance", ""},
                                                           {{5, 1, 3, 2}, "prize", "boathouse"}}));
  expect_round_trip(world);
}

TEST(WorldFile, RoomsAndRerollsCountInTheHashOnlyWhereTheyAre) {
  world::World world = parse_world(contents("libs/formats/tests/version-4.json"));
  const std::uint64_t whole = hash_of(world);
  world.rerolls.clear();
  const std::uint64_t with_rooms = hash_of(world);
  world.maps[1].rooms.clear();
  EXPECT_NE(with_rooms, whole);
  EXPECT_NE(hash_of(world), with_rooms);
  EXPECT_EQ(hash_of(world), hash_of(parse_world(contents("libs/formats/tests/version-3.json"))));
}

TEST(WorldFile, NamesThePlaceAndCauseOfDamageToRoomsAndRerolls) {
  const std::string text = contents("libs/formats/tests/version-4.json");
  const auto refused = [&](std::string_view from, std::string_view to, std::string_view words) {
    return refuses([&] { parse_world(replaced(text, from, to)); }, words);
  };
  EXPECT_TRUE(refused(R"("prize", "x": 5)", R"("prize", "x": 7)",
                      R"(map "cellar-1": room 1: it does not lie on the map)"));
  EXPECT_TRUE(refused(R"("piece")", R"("peice")", R"(room 1: unknown key "peice")"));
  EXPECT_TRUE(refused(R"("town1")", R"("")", "a reroll names no place"));
  EXPECT_TRUE(refused(R"("town1")", "1", R"("rerolls": )"));
}

TEST(WorldFile, HasOneObjectAndOneRowALine) {
  const std::string text = world_text(sample_world());
  EXPECT_TRUE(text.starts_with("{\n  \"format\": \"wendgate-world\",\n  \"version\": 4,\n"));
  EXPECT_NE(text.find(R"(
        {"type": "gate", "name": "ledge", "x": 6, "y": 1, "direction": "west"},
)"),
            std::string::npos);
  EXPECT_NE(text.find("\n          \"#...#...#\",\n"), std::string::npos);
}

TEST(WorldFile, NamesThePlaceAndCauseOfDamage) {
  const std::string text = world_text(sample_world());
  const auto refused = [&](std::string_view from, std::string_view to, std::string_view words) {
    return refuses([&] { parse_world(replaced(text, from, to)); }, words);
  };
  EXPECT_TRUE(refused(R"("version": 4)", R"("version": 5, "new": 1)", "use a newer Wendgate"));
  EXPECT_TRUE(refused("wendgate-world", "wendgate-logic", "it is not a world"));
  EXPECT_TRUE(refused(R"("needs": "not lit")", R"("need": "not lit")",
                      R"(map "island": object "goal": unknown key "need"; did you mean "needs"?)"));
  EXPECT_TRUE(refused("not lit", "not", R"(object "goal": "needs": )"));
  EXPECT_TRUE(refused(R"("to": "down")", R"("to": "dawn")", R"(did you mean "down"?)"));
  EXPECT_TRUE(
      refused(R"("name": "ledge")", R"("name": "door")", R"(second object is named "door")"));
  EXPECT_TRUE(refused("#...#...#", "#...#..#", "ground: row 1 has 8 letters"));
  EXPECT_TRUE(refused("#...#...#", "#...?...#", R"(cell 4, 1: "?" is not in the legend)"));
  EXPECT_TRUE(refused(R"(".": "grass")", R"(".": "gras")", R"(unknown terrain "gras")"));
  EXPECT_TRUE(refused(R"("width": 12)", R"("width": 16384)", "the width needs 16384"));
  EXPECT_TRUE(refused(R"("x": 6)", R"("x": 60)", R"(gate "ledge": it does not lie on the map)"));
  EXPECT_TRUE(refused(R"("gem": 3)", R"("gem": 0)", R"("gives": "gem": expected a whole number)"));
  EXPECT_TRUE(
      refused(R"("level": 3)", R"("level": 21)", R"(object "den": "level": expected a whole)"));
  EXPECT_TRUE(refuses([&] { parse_world(text.substr(0, text.size() / 2)); }, "line "));
}

TEST(WorldFile, AnyDamagedByteGivesAValidWorldOrAnError) {
  const std::string text = contents("libs/formats/tests/version-4.json");
  Random random(1);
  int refusals = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    std::string damaged = text;
    const char letter = random.pick(std::string_view("0129-.\"#[{a \xFF"));
    damaged[random.below(static_cast<int>(text.size()))] = letter;
    try {
      expect_round_trip(parse_world(damaged));
    } catch (const Error&) {
      ++refusals;
    }
  }
  EXPECT_GT(refusals, 500);
}

}  // namespace
}  // namespace wendgate::formats
