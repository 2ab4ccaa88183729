#include "walls_support.hpp"
#include "wendgate/mapgen/bsp.hpp"
#include "wendgate/mapgen/cave.hpp"
#include "wendgate/mapgen/limits.hpp"
#include "wendgate/mapgen/rooms.hpp"

namespace wendgate::mapgen::walls_test {
namespace {

Range any_room_side() {
  return any_range_in({room_sides.least, *rc::gen::element(4, 12, room_sides.most)});
}

int floor_percent(const Grid<Tile>& tiles, Rect area) {
  int floor = 0;
  for_each_cell(area, [&](Point cell) { floor += is_walkable(tiles[cell]) ? 1 : 0; });
  return floor * 100 / area.area();
}

/// The least floor in any of the squares of this side.
int barest_square(const Grid<Tile>& tiles, int side) {
  int least = 100;
  for_each_cell({0, 0, tiles.width() / side, tiles.height() / side}, [&](Point square) {
    least = std::min(least, floor_percent(tiles, Rect::of(square * side, {side, side})));
  });
  return least;
}

/// The loops that are not just open floor within a room.
int corridor_loops(const RoomMap& map) {
  int loops = loops_in(map.tiles);
  for (const Rect room : map.rooms) loops -= (room.width - 1) * (room.height - 1);
  return loops;
}

template <class Options>
void check_rooms(const RoomMap& map, const Options& options) {
  RC_ASSERT(is_sound(map.tiles, options.size));
  RC_ASSERT_FALSE(map.rooms.empty());
  const auto fits = [](int side, Range asked, int map_side) {
    return side >= std::min(asked.least, map_side - 2) && side <= asked.most;
  };
  Grid<std::uint8_t> taken(options.size);
  for (const Rect room : map.rooms) {
    RC_ASSERT(fits(room.width, options.room_width, options.size.width));
    RC_ASSERT(fits(room.height, options.room_height, options.size.height));
    RC_ASSERT(floor_percent(map.tiles, room) == 100);
    RC_ASSERT(all_cells(room.grown(1), [&](Point cell) { return taken[cell] == 0; }));
    taken.fill(room, 1);
  }
  // Corridors are one cell wide, and never run along a room's side.
  RC_ASSERT(all_cells(taken.bounds().grown(-1), [&](Point corner) {
    const Rect block = Rect::of(corner, {2, 2});
    return floor_percent(map.tiles, block) < 100 ||
           all_cells(block, [&](Point cell) { return taken[cell] != 0; });
  }));
}

RC_GTEST_PROP(Rooms, AreApartAndJoinedWhateverTheOptions, ()) {
  const RoomOptions options{.size = any_size(),
                            .rooms = any_in({0, 50}) * any_in({0, 1}),
                            .room_width = any_room_side(),
                            .room_height = any_room_side(),
                            .paths = any_range_in({1, 4}),
                            .tries = any_in({1, *rc::gen::element(30, 30, 30, 1000)}),
                            .reach = any_in({0, *rc::gen::element(20, most_map_side)}),
                            .floor = any_in({0, 100})};
  const RoomMap map = make_rooms(options, any_random());
  check_rooms(map, options);
  RC_ASSERT(options.rooms == 0 || std::ssize(map.rooms) <= options.rooms);
}

TEST(Rooms, DefaultsGiveAFifthFloor) {
  for (int seed = 0; seed < 2000; ++seed) {
    const Grid<Tile> tiles = make_rooms({}, Random(seed)).tiles;
    ASSERT_GE(floor_percent(tiles, tiles.bounds()), 20) << seed;
  }
}

TEST(Rooms, StopAtTheCountAskedFor) {
  EXPECT_EQ(make_rooms({.rooms = 7}, Random(1)).rooms.size(), 7U);
  EXPECT_EQ(make_rooms({.size{900, 900}, .rooms = 300}, Random(1)).rooms.size(), 300U);
}

TEST(Rooms, MoreTriesFindMoreRooms) {
  const auto rooms_for = [](int tries) {
    return make_rooms({.tries = tries, .floor = 0}, Random(1)).rooms.size();
  };
  EXPECT_LT(rooms_for(2), rooms_for(30));
  EXPECT_LT(rooms_for(30), rooms_for(1000));
}

TEST(Rooms, OnePathEachMakesATreeAndFourMakeLoops) {
  EXPECT_EQ(corridor_loops(make_rooms({.paths{1, 1}}, Random(1))), 0);
  EXPECT_GT(corridor_loops(make_rooms({.paths{4, 4}}, Random(1))), 5);
}

TEST(Rooms, CoverALargeMapEvenly) {
  EXPECT_GE(barest_square(make_rooms({.size{1000, 1000}}, Random(1)).tiles, 100), 20);
}

RC_GTEST_PROP(Bsp, RoomsAreApartAndJoinedWhateverTheOptions, ()) {
  const BspOptions options{any_size(), any_room_side(), any_room_side(), any_in({0, 100})};
  check_rooms(make_bsp(options, any_random()), options);
}

TEST(Bsp, LoopsAddCorridors) {
  EXPECT_EQ(corridor_loops(make_bsp({.size{200, 200}, .loops = 0}, Random(1))), 0);
  EXPECT_GT(corridor_loops(make_bsp({.size{200, 200}, .loops = 100}, Random(1))), 50);
}

RC_GTEST_PROP(Cave, IsJoinedWhateverTheOptions, ()) {
  const CaveOptions options{.size = any_size(120),
                            .floor = any_in(*rc::gen::element(Range{0, 100}, Range{30, 55})),
                            .variety = any_in({0, 100}),
                            .smoothing = any_in({0, 20}),
                            .pocket = any_in({0, *rc::gen::element(20, 10'000)})};
  RC_ASSERT(is_sound(make_cave(options, any_random()), options.size));
}

TEST(Cave, DefaultsAreNeitherBareNorHollow) {
  for (int seed = 0; seed < 200; ++seed) {
    const Grid<Tile> cave = make_cave({}, Random(seed));
    ASSERT_NEAR(floor_percent(cave, cave.bounds()), 40, 20) << seed;
  }
}

TEST(Cave, JoinsPocketsRatherThanFillingThem) {
  EXPECT_GE(barest_square(make_cave({.size{500, 500}, .floor = 42}, Random(1)), 100), 10);
}

}  // namespace
}  // namespace wendgate::mapgen::walls_test
