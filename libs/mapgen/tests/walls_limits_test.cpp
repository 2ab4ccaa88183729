#include <functional>

#include "walls_support.hpp"
#include "wendgate/mapgen/bsp.hpp"
#include "wendgate/mapgen/cave.hpp"
#include "wendgate/mapgen/lakes.hpp"
#include "wendgate/mapgen/limits.hpp"
#include "wendgate/mapgen/loops.hpp"
#include "wendgate/mapgen/maze.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::mapgen::walls_test {
namespace {

using wendgate::testing::refuses;

constexpr Random fixed(7);

Grid<Tile> flooded(Grid<Tile> tiles, const LakeOptions& options) {
  add_lakes(tiles, options, fixed);
  return tiles;
}

Grid<Tile> looped(Grid<Tile> tiles, const LoopOptions& options) {
  knock_down_walls(tiles, options, fixed);
  return tiles;
}

struct Kind {
  std::string_view name;
  std::string_view hash;
  Grid<Tile> (*make)(Size);
};

constexpr std::array<Kind, 7> kinds{{
    {"carved", "8be4547fb71c73c4", [](Size size) { return make_carved_maze({size, 5}, fixed); }},
    {"walls", "85dd8a693dbcba6b", [](Size size) { return make_wall_maze({size, 5}, fixed); }},
    {"rooms", "6303e5596b6357fb", [](Size size) { return make_rooms({size}, fixed).tiles; }},
    {"bsp", "9bead4ba9d736a37", [](Size size) { return make_bsp({size}, fixed).tiles; }},
    {"cave", "49e0ed71928bed60", [](Size size) { return make_cave({size}, fixed); }},
    {"loops", "a8965723780e4459",
     [](Size size) { return looped(make_bsp({size}, fixed).tiles, {50, 20, 4}); }},
    {"lakes", "561693a1027ed2d4",
     [](Size size) { return flooded(make_bsp({size}, fixed).tiles, {}); }},
}};

TEST(WallMaps, AreTheSameOnEveryPlatform) {
  for (const Kind& kind : kinds) EXPECT_EQ(hash_of(kind.make({150, 101})), kind.hash) << kind.name;
}

TEST(WallMaps, ReachBothEndsOfTheLongestAndThinnestMaps) {
  for (const Kind& kind : kinds) {
    for (const Size size : {Size{5, most_map_side}, Size{most_map_side, 5}, Size{16384, 6}}) {
      const Grid<Tile> tiles = kind.make(size);
      EXPECT_TRUE(is_sound(tiles, size)) << kind.name;
      const Rect middle = tiles.bounds().grown(-1);
      const Size end{std::min(middle.width, 100), std::min(middle.height, 100)};
      for (const Point corner :
           {middle.corner(), Point{middle.right() - end.width, middle.bottom() - end.height}}) {
        EXPECT_FALSE(is_rock(tiles, Rect::of(corner, end)))
            << kind.name << " at width " << size.width;
      }
    }
  }
}

TEST(WallMaps, RefuseOtherSizes) {
  for (const Kind& kind : kinds) {
    EXPECT_TRUE(refuses([&] { kind.make({4, 9}); }, "width: must be from 5 to 16385, not 4"));
    EXPECT_TRUE(refuses([&] { kind.make({9, 16386}); }, "height: must be from 5 to 16385"));
    EXPECT_TRUE(refuses([&] { kind.make({-1, 2'000'000'000}); }, "width"));
  }
}

TEST(WallMaps, RefuseOptionsOutOfRange) {
  const Grid<Tile> map = make_cave({}, fixed);
  const std::vector<std::pair<std::string_view, std::function<void()>>> faults{
      {"loops: must be from 0 to 100", [] { make_carved_maze({.loops = 101}, fixed); }},
      {"detour: must be from 0 to 100", [] { make_wall_maze({.detour = -1}, fixed); }},
      {"straight: must be from 2 to 16385", [] { make_wall_maze({.straight = 1}, fixed); }},
      {"thickness: must be from 1 to 16", [&] { looped(map, {.thickness = 0}); }},
      {"rooms: must be from 0", [] { make_rooms({.rooms = -1}, fixed); }},
      {"room_width: must be from 1 to 256", [] { make_rooms({.room_width{0, 4}}, fixed); }},
      {"room_height: the least, 5, is more", [] { make_bsp({.room_height{5, 4}}, fixed); }},
      {"paths: must be from 1 to 4, not 5", [] { make_rooms({.paths{1, 5}}, fixed); }},
      {"tries: must be from 1 to 1000", [] { make_rooms({.tries = 0}, fixed); }},
      {"reach: must be from 0 to 16385", [] { make_rooms({.reach = -1}, fixed); }},
      {"floor: must be from 0 to 100", [] { make_rooms({.floor = 101}, fixed); }},
      {"loops: must be from 0 to 100", [] { make_bsp({.loops = -1}, fixed); }},
      {"floor: must be from 0 to 100", [] { make_cave({.floor = 101}, fixed); }},
      {"variety: must be from 0 to 100", [] { make_cave({.variety = -1}, fixed); }},
      {"smoothing: must be from 0 to 20", [] { make_cave({.smoothing = 21}, fixed); }},
      {"pocket: must be from 0 to 10000", [] { make_cave({.pocket = -1}, fixed); }},
      {"lakes: must be from 0 to 100", [&] { flooded(map, {.lakes = 101}); }},
      {"length: must be from 5 to 128", [&] { flooded(map, {.length{4, 9}}); }},
      {"detour: must be from 0 to 100", [&] { flooded(map, {.detour = 101}); }},
      {"keep: must be empty or 81x41", [&] { flooded(map, {.keep = Grid<std::uint8_t>({5, 5})}); }},
  };
  for (const auto& [message, call] : faults) EXPECT_TRUE(refuses(call, message)) << message;
}

TEST(WallMaps, AreChangedOnlyIfWalledAllRound) {
  Grid<Tile> open = make_cave({}, fixed);
  open[{80, 7}] = Tile::floor;
  EXPECT_TRUE(refuses([&] { flooded(open, {}); }, "cell 80,7: the map's outer edge must be wall"));
  EXPECT_TRUE(refuses([&] { looped(open, {}); }, "cell 80,7"));
  EXPECT_TRUE(refuses([&] { flooded({}, {}); }, "width"));
}

}  // namespace
}  // namespace wendgate::mapgen::walls_test
