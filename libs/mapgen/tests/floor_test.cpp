#include "wendgate/core/regions.hpp"
#include "wendgate/mapgen/bsp.hpp"
#include "wendgate/mapgen/cave.hpp"
#include "wendgate/mapgen/chambers.hpp"
#include "wendgate/mapgen/maze.hpp"
#include "wendgate/testing/properties.hpp"

namespace wendgate::mapgen {
namespace {

using testing::any_of;

Size any_size() {
  const int width = any_of(24, 120);
  return {width, any_of(24, 90)};
}

void require_cells_match_graph(const Floor& floor) {
  Grid<int> open(floor.cells.size());
  std::ranges::transform(floor.cells.cells(), open.cells().begin(), [](FloorCell cell) {
    return cell == FloorCell::rock || cell == FloorCell::fixed ? 0 : 1;
  });
  RC_ASSERT(Regions(open).regions().size() == 1U);

  for (const Door& door : floor.doors) open[door.at] = 0;
  const Regions pieces(open);
  const Grid<int> piece = pieces.painted(-1, [](int region) { return region; });
  RC_ASSERT(pieces.regions().size() == floor.chambers.size());
  for (const Door& door : floor.doors) {
    const Point through = offset(door.way);
    const Point beside{through.y, through.x};
    RC_ASSERT(piece[door.at - through] == piece[floor.chambers[door.a].cells.at(0)]);
    RC_ASSERT(piece[door.at + through] == piece[floor.chambers[door.b].cells.at(0)]);
    RC_ASSERT(floor.cells[door.at + beside] == FloorCell::rock &&
              floor.cells[door.at - beside] == FloorCell::rock);
  }
}

/// A plain room with a fixture in the middle and an exit in its north wall.
Grid<StampCell> plain_stamp(Size size) {
  Grid<StampCell> stamp(size, StampCell::wall);
  stamp.fill(stamp.bounds().grown(-1), StampCell::open);
  stamp[stamp.bounds().centre()] = StampCell::fixed;
  stamp[{size.width / 2, 0}] = StampCell::exit;
  return stamp;
}

RC_GTEST_PROP(Chambers, AreJoinedByTheirDoorsAndByNothingElse, ()) {
  const Size size = any_size();
  const int caves = any_of(0, 2) * 50;
  Random random = testing::any_random();
  Floor floor = make_chambers({size, caves, any_of(0, 100)}, random);
  RC_ASSERT(std::ssize(floor.chambers) >= fewest_chambers(size));
  require_cells_match_graph(floor);
  for (int chamber = 0; chamber < std::ssize(floor.chambers); ++chamber) {
    const int width = random.between(5, 12);
    stamp_room(floor, chamber, plain_stamp({width, random.between(5, 12)}), random);
  }
  require_cells_match_graph(floor);
}

RC_GTEST_PROP(Chambers, TheFirstPlotAlwaysTakesTheRoomThatItWasMadeFor, ()) {
  const Size size = any_size();
  const int width = any_of(7, std::max(largest_plot(size).width, 7));
  const Size plot{width, any_of(7, largest_plot(size).height)};
  Random random = testing::any_random();
  Floor floor = make_chambers({.size = size, .first_plot = plot}, random);
  RC_ASSERT(
      stamp_room(floor, 0, plain_stamp({plot.width - 2, plot.height - 2}), random).has_value());
  RC_ASSERT(floor.chambers.size() >= 2U);
  require_cells_match_graph(floor);
}

RC_GTEST_PROP(Division, OfAnyMapGivesChambersJoinedOnlyByDoors, ()) {
  const Size size = any_size();
  const Random random = testing::any_random();
  const std::array maps{make_rooms({.size = size}, random), make_bsp({.size = size}, random),
                        RoomMap{make_cave({.size = size}, random), {}},
                        RoomMap{make_carved_maze({.size = size}, random), {}}};
  for (const RoomMap& map : maps) {
    const Floor floor = divide_into_chambers(map.tiles, map.rooms, random);
    require_cells_match_graph(floor);
    const auto lost = std::ranges::count(floor.cells.cells(), FloorCell::rock) -
                      std::ranges::count(map.tiles.cells(), Tile::wall);
    RC_ASSERT(lost * 4 < std::ranges::count(map.tiles.cells(), Tile::floor));
  }
}

}  // namespace
}  // namespace wendgate::mapgen
