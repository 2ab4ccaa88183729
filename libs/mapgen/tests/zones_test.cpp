#include "wendgate/mapgen/zones.hpp"

#include <set>

#include "wendgate/core/regions.hpp"
#include "wendgate/mapgen/zone_pictures.hpp"
#include "wendgate/testing/properties.hpp"
#include "zone_steps.hpp"

namespace wendgate::mapgen {
namespace {

using testing::any_of;
using Rows = std::vector<std::string>;

Grid<Owner> owners_of(const Rows& rows) {
  Grid<Owner> grid({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
  for_each_cell(grid.bounds(), [&](Point p) {
    grid[p] = rows[p.y][p.x] == '.' ? no_zone : owner_of(rows[p.y][p.x] - 'A');
  });
  return grid;
}

ZoneOptions any_options(int least_side, int (*most)(Size)) {
  const int width = any_of(least_side, any_of(0, 1) == 0 ? least_side + 40 : 300);
  const Size size{width, any_of(least_side, any_of(0, 1) == 0 ? least_side + 40 : 240)};
  const int zones = any_of(0, 2) == 0 ? most(size) : any_of(1, most(size));
  const int lakes = any_of(0, 2) * 50;
  return {size, zones, lakes, any_of(0, 2) * 50};
}

TEST(Quads, TakeTheZoneThatTheyTouch) {
  EXPECT_EQ(split_into_quads(owners_of({".....", ".A.B.", "....."})),
            owners_of({"..........", ".AAAABBBB.", ".AAAABBBB.", ".AAAABBBB.", ".AAAABBBB.",
                       ".........."}));
}

TEST(Quads, AUShapedHoleIsFoundAndBecomesARoomOrALakeWithARiver) {
  const Grid<Owner> rooms = owners_of({".....", ".A.A.", ".A.A.", ".AAA.", "....."});
  const Grid<Owner> quads = split_into_quads(rooms);
  EXPECT_EQ(find_holes(rooms, quads), (std::vector<Point>{{2, 1}, {2, 2}}));

  const Grid<SketchCell> dry = sketch_quads(quads, wobble(rooms.size(), Random(1)));
  Grid<SketchCell> sketch = dry;
  sketch_waters(sketch, rooms, quads, {.zones = 1, .lakes = 0, .rivers = 0}, Random(1));
  EXPECT_EQ(sketch, dry);

  sketch_waters(sketch, rooms, quads, {.zones = 1, .lakes = 100, .rivers = 0}, Random(1));
  for (SketchCell& cell : sketch.cells()) cell = cell == owner_of(0) ? 0 : 1;
  const Grid<int> waters = Regions(sketch).painted(-1, [](int region) { return region; });
  const Point lake = Point{2, 2} * room_side + Point{room_side / 2, room_side / 2};
  EXPECT_EQ(waters[lake], (waters[{0, 0}])) << "the lake has no river to the sea";
}

TEST(Quads, EmptyOnesBecomeALakeOrMoreZone) {
  const Grid<Owner> before = owners_of({"......", ".AABB.", ".A..B.", ".AABB.", "......"});
  Grid<Owner> quads = before;
  settle_empty_quads(quads, {.lakes = 100}, Random(1));
  EXPECT_EQ(quads, before);
  settle_empty_quads(quads, {.lakes = 0}, Random(1));
  EXPECT_EQ(quads, owners_of({"......", ".AABB.", ".AABB.", ".AABB.", "......"}));
}

TEST(Wobble, MakesLAndZShapesThatMatchTheirNeighbours) {
  const Grid<Split> splits = wobble({8, 8}, Random(1));
  std::set<std::pair<bool, bool>> shapes;
  for_each_cell({0, 0, 7, 7}, [&](Point room) {
    const Split& split = splits[room];
    EXPECT_EQ(split.right, splits[room + offset(Direction::east)].left);
    EXPECT_EQ(split.bottom, splits[room + offset(Direction::south)].top);
    shapes.emplace(split.top != split.bottom, split.left != split.right);
  });
  EXPECT_EQ(shapes,
            (std::set<std::pair<bool, bool>>{{false, false}, {false, true}, {true, false}}));
}

RC_GTEST_PROP(Zones, NoneStarvesAndNoneTouchesAnother, ()) {
  const ZoneOptions options = any_options(96, roomy_zones);
  const auto rooms =
      grow_zones(RoomFrame(options.size, {230, 112}), options, testing::any_random());
  RC_PRE(rooms.has_value());
  for (int zone = 0; zone < options.zones; ++zone) {
    RC_ASSERT(std::ranges::count(rooms->cells(), owner_of(zone)) >= 4);
  }
  RC_ASSERT(all_cells(rooms->bounds(), [&](Point room) {
    const Owner owner = (*rooms)[room];
    return owner == no_zone || all_cells(Rect::of(room).grown(1), [&](Point next) {
             return rooms->contains(next) && ((*rooms)[next] == no_zone || (*rooms)[next] == owner);
           });
  }));
}

/// Land is its zone, and a barrier the pair of zones that it divides. Sea and seals are nothing.
Grid<std::uint64_t> zones_served(const ZoneMap& map) {
  Grid<std::uint64_t> served(map.owners.size());
  for_each_cell(served.bounds(), [&](Point cell) {
    if (is_mainland(map.features[cell]) || map.features[cell] == Feature::stray) {
      served[cell] = 1ULL << (map.owners[cell] - 1);
    }
  });
  for (const Border& border : map.borders) {
    for (const Point cell : border.cells) {
      if (map.features[cell] == Feature::barrier) {
        served[cell] = 1ULL << border.a | 1ULL << border.b;
      }
    }
  }
  return served;
}

RC_GTEST_PROP(Zones, ABarrierLeadsOnlyToItsOwnTwoZones, ()) {
  const ZoneMap map = make_zones(any_options(5, most_zones), testing::any_random());
  const Regions<std::uint64_t> regions(zones_served(map));
  for (const auto& contact : regions.contacts()) {
    const std::uint64_t a = regions.regions()[contact.a].value;
    const std::uint64_t b = regions.regions()[contact.b].value;
    RC_ASSERT((a & b) == std::min(a, b));
  }
  for (const Border& border : map.borders) {
    if (!border.crossing) continue;
    const auto [from, to, middle, way] = *border.crossing;
    RC_ASSERT(map.owners[from] == owner_of(border.a) && is_mainland(map.features[from]));
    RC_ASSERT(map.owners[to] == owner_of(border.b) && is_mainland(map.features[to]));
    RC_ASSERT(steps_between(from, to) <= longest_crossing);
    for (Point cell = from + offset(way); cell != to; cell = cell + offset(way)) {
      RC_ASSERT(map.features[cell] == Feature::barrier);
    }
  }
}

TEST(Zones, RiversRunInsideAZoneOnlyIfAsked) {
  const auto wet_cells = [](int rivers) {
    const ZoneMap map = make_zones({.lakes = 0, .rivers = rivers}, Random(1));
    return std::ranges::count(map.features.cells(), Feature::fresh_water);
  };
  EXPECT_EQ(wet_cells(0), 0);
  EXPECT_GT(wet_cells(100), 500);
}

TEST(Zones, FollowADrawing) {
  const Grid<Owner> drawing = owners_of({"AAABBB", "AAABBB", "CCC...", "CCC..."});
  const ZoneMap map = make_zones({.zones = 3, .drawing = drawing}, Random(1));
  EXPECT_EQ((map.owners[{70, 55}]), owner_of(0));
  EXPECT_EQ((map.owners[{190, 55}]), owner_of(1));
  EXPECT_EQ((map.owners[{70, 150}]), owner_of(2));
  EXPECT_EQ((map.owners[{190, 150}]), no_zone);
}

TEST(Zones, KeepADrawnInlandSeaAndAThinIsthmus) {
  const ZoneMap ring =
      make_zones({.zones = 4, .drawing = owners_of({"AAABBB", "D....C", "DDDCCC"})}, Random(1));
  EXPECT_EQ(ring.owners[ring.owners.bounds().centre()], no_zone);

  Rows rows(31, std::string(15, 'A') + std::string(10, '.') + std::string(15, 'B'));
  rows[15].replace(15, 10, 10, 'A');
  for (int seed = 0; seed < 10; ++seed) {
    EXPECT_LT(make_zones({.zones = 2, .drawing = owners_of(rows)}, Random(seed)).retries, 10);
  }
}

TEST(Zones, EachStepHasItsOwnPictureAndTheLastIsTheMap) {
  const ZoneOptions options{.size = {480, 360}, .zones = 20, .lakes = 30};
  ZonePicture before;
  for (std::size_t step = 0; step < zone_step_names.size(); ++step) {
    ZonePicture picture = picture_zones(options, static_cast<ZoneStep>(step), Random(2));
    EXPECT_FALSE(picture.marks == before.marks && picture.owners == before.owners)
        << zone_step_names[step];
    EXPECT_EQ(std::ranges::max(picture.owners.cells()), options.zones);
    before = std::move(picture);
  }
  EXPECT_EQ(before.owners, make_zones(options, Random(2)).owners);
}

}  // namespace
}  // namespace wendgate::mapgen
