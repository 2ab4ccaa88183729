#include "wendgate/mapgen/chambers.hpp"

#include "wendgate/core/regions.hpp"
#include "wendgate/testing/properties.hpp"

namespace wendgate::mapgen {
namespace {

using testing::any_of;

RC_GTEST_PROP(Chambers, AreJoinedByTheirDoorsAndByNothingElse, ()) {
  const int width = any_of(24, 120);
  const Size size{width, any_of(24, 90)};
  const int caves = any_of(0, 2) * 50;
  const Floor floor = make_chambers({size, caves, any_of(0, 100)}, testing::any_random());
  RC_ASSERT(std::ssize(floor.chambers) >= fewest_chambers(size));

  Grid<int> open(size);
  std::ranges::transform(floor.cells.cells(), open.cells().begin(),
                         [](FloorCell cell) { return cell == FloorCell::rock ? 0 : 1; });
  RC_ASSERT(Regions(open).regions().size() == 1U);

  for (const Door& door : floor.doors) open[door.at] = 0;
  const Regions pieces(open);
  const Grid<int> piece = pieces.painted(-1, [](int region) { return region; });
  RC_ASSERT(pieces.regions().size() == floor.chambers.size());
  for (const Door& door : floor.doors) {
    const Point through = offset(door.way);
    const Point beside{through.y, through.x};
    RC_ASSERT(piece[door.at - through] == piece[floor.chambers[door.a].room.centre()]);
    RC_ASSERT(piece[door.at + through] == piece[floor.chambers[door.b].room.centre()]);
    RC_ASSERT(floor.cells[door.at + beside] == FloorCell::rock &&
              floor.cells[door.at - beside] == FloorCell::rock);
  }
}

}  // namespace
}  // namespace wendgate::mapgen
