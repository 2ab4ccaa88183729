#include "room_shapes.hpp"

#include <algorithm>

// Every row of every shape is one span that holds the room's middle column, so each is in one
// piece.

namespace wendgate::mapgen {
namespace {

constexpr int least_side = 4;

void dig_row(Grid<FloorCell>& cells, Rect room, int row, int west_inset, int east_inset) {
  const int middle = room.centre().x;
  const int begin = std::min(room.x + west_inset, middle - 1);
  const int end = std::max(room.right() - east_inset, middle + 1);
  cells.fill({begin, room.y + row, end - begin, 1}, FloorCell::room);
}

/// How far an ellipse stands in from the side of its box, on a row.
int ellipse_inset(Rect room, int row) {
  const int down = (2 * row + 1 - room.height) * room.width;
  const int radius = room.width * room.height;
  int inset = 0;
  while (2 * inset < room.width &&
         squared_length({(2 * inset + 1 - room.width) * room.height, down}) > radius * radius) {
    ++inset;
  }
  return inset;
}

void dig_cave(Grid<FloorCell>& cells, Rect room, Random& random) {
  int west = random.between(-1, 2);
  int east = random.between(-1, 2);
  for (int row = 0; row < room.height; ++row) {
    west = std::clamp(west + random.between(-1, 1), -2, room.width / 4);
    east = std::clamp(east + random.between(-1, 1), -2, room.width / 4);
    const int inset = ellipse_inset(room, row);
    dig_row(cells, room, row, std::max(inset + west, 0), std::max(inset + east, 0));
  }
}

void dig_hall(Grid<FloorCell>& cells, Rect room, Random& random) {
  enum class Shape : std::uint8_t { box, octagon, round, cross, apse };
  constexpr std::array shapes{Shape::box,     Shape::box,   Shape::box,   Shape::box, Shape::box,
                              Shape::octagon, Shape::round, Shape::cross, Shape::apse};
  const int shorter = std::min(room.width, room.height);
  const Shape shape = shorter < 7 ? Shape::box : random.pick(shapes);
  const int cut = shorter / 4;
  for (int row = 0; row < room.height; ++row) {
    const int from_end = std::min(row, room.height - 1 - row);
    int inset = 0;
    switch (shape) {
      case Shape::box: break;
      case Shape::octagon: inset = std::max(cut - from_end, 0); break;
      case Shape::round: inset = ellipse_inset(room, row); break;
      case Shape::cross: inset = from_end < cut ? room.width / 4 : 0; break;
      case Shape::apse: inset = row < cut ? room.width / 4 : 0; break;
    }
    dig_row(cells, room, row, inset, inset);
  }
}

}  // namespace

void dig_room(Grid<FloorCell>& cells, Chamber& chamber, Random& random) {
  const Rect plot = chamber.plot;
  const auto side = [&](int most) {
    return chamber.is_cave ? most : random.between(std::max(least_side, most * 3 / 5), most);
  };
  const int width = side(plot.width);
  const int height = side(plot.height);
  const Point corner =
      random.in(Rect{plot.x, plot.y, plot.width - width + 1, plot.height - height + 1});
  chamber.room = Rect::of(corner, {width, height});
  if (chamber.is_cave) {
    dig_cave(cells, chamber.room, random);
  } else {
    dig_hall(cells, chamber.room, random);
  }
}

void list_room_cells(const Grid<FloorCell>& cells, Chamber& chamber) {
  chamber.cells.clear();
  chamber.cells.reserve(chamber.room.area());
  for_each_cell(chamber.plot, [&](Point cell) {
    if (cells[cell] == FloorCell::room) chamber.cells.push_back(cell);
  });
}

}  // namespace wendgate::mapgen
