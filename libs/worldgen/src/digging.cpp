#include "digging.hpp"

#include <algorithm>

#include "wendgate/mapgen/bsp.hpp"
#include "wendgate/mapgen/cave.hpp"
#include "wendgate/mapgen/maze.hpp"

namespace wendgate::worldgen {
namespace {

using content::Layout;
using mapgen::FloorCell;
using mapgen::RoomMap;
using mapgen::Tile;

/// A maze alone has nowhere to put anything, so open a room in each block of it.
RoomMap with_rooms(Grid<Tile> maze, Random random) {
  constexpr int block = 6;  // In cells of the maze, which lie on every other row and column.
  RoomMap map{std::move(maze), {}};
  const Size cells{(map.tiles.width() - 1) / 2, (map.tiles.height() - 1) / 2};
  const Size blocks{std::max(cells.width / block, 2), std::max(cells.height / block, 2)};
  for_each_cell(Rect::of({}, blocks), [&](Point at) {
    const Point corner{at.x * cells.width / blocks.width, at.y * cells.height / blocks.height};
    const Size space{cells.width / blocks.width - 1, cells.height / blocks.height - 1};
    const int width = random.between(3, std::min(space.width, 5));
    const int height = random.between(3, std::min(space.height, 4));
    const Point first =
        corner + random.in(Rect{0, 0, space.width - width + 1, space.height - height + 1});
    map.rooms.push_back(Rect::of(first * 2 + Point{1, 1}, {2 * width - 1, 2 * height - 1}));
    map.tiles.fill(map.rooms.back(), Tile::floor);
  });
  return map;
}

RoomMap dig_bare(Layout layout, Size size, const Random& random) {
  // A maze with an even side has one thick wall, which its rooms would not line up with.
  const mapgen::MazeOptions maze{.size = {(size.width - 1) | 1, (size.height - 1) | 1},
                                 .loops = 12};
  switch (layout) {
    case Layout::rooms:
      return mapgen::make_rooms(
          {.size = size, .room_width = {5, 11}, .room_height = {4, 8}, .floor = 40}, random);
    case Layout::bsp: return mapgen::make_bsp({.size = size}, random);
    case Layout::carved_maze:
      return with_rooms(mapgen::make_carved_maze(maze, random), random.stream("rooms"));
    case Layout::wall_maze:
      return with_rooms(mapgen::make_wall_maze(maze, random), random.stream("rooms"));
    default: return {mapgen::make_cave({.size = size, .floor = 51, .variety = 20}, random), {}};
  }
}

/// On a map of the full size, one row down: the north wall needs a face and a top.
RoomMap lowered(RoomMap map, Size size) {
  Grid<Tile> tiles(size, Tile::wall);
  for (int y = 0; y < map.tiles.height(); ++y) {
    std::ranges::copy(map.tiles.row(y), tiles.row(y + 1).begin());
  }
  for (Rect& room : map.rooms) ++room.y;
  return {std::move(tiles), std::move(map.rooms)};
}

}  // namespace

mapgen::Floor dig_floor(Layout layout, Size size, int chambers, const content::Theme& theme,
                        const Random& random) {
  // The recipe's locks are promised doors. A small floor of another kind may not divide into
  // enough chambers, and then gives way to the kind that always does.
  constexpr int tries = 6;
  for (int attempt = 0; layout != Layout::chambers && attempt < tries; ++attempt) {
    const Random stream = random.stream("bare", attempt);
    const RoomMap map = lowered(dig_bare(layout, {size.width, size.height - 1}, stream), size);
    mapgen::Floor floor =
        mapgen::divide_into_chambers(map.tiles, map.rooms, stream.stream("doors"));
    if (std::ssize(floor.chambers) >= std::min(chambers, mapgen::fewest_chambers(size))) {
      return floor;
    }
  }
  return mapgen::make_chambers({.size = size, .caves = theme.caves}, random);
}

mapgen::Floor trace_floor(const content::Piece& piece) {
  using content::Access;
  Grid<FloorCell> cells({piece.access.width(), piece.access.height() + 1});
  for_each_cell(piece.access.bounds(), [&](Point cell) {
    FloorCell& traced = cells[cell + Point{0, 1}];
    if (piece.access[cell] == Access::common) traced = FloorCell::room;
    if (piece.access[cell] == Access::exit) traced = FloorCell::door;
    if (piece.access[cell] == Access::apart) traced = FloorCell::fixed;
  });
  return mapgen::find_chambers(std::move(cells), 0);
}

}  // namespace wendgate::worldgen
