#include "wendgate/mapgen/chambers.hpp"

#include <algorithm>
#include <utility>

#include "room_shapes.hpp"
#include "wendgate/core/disjoint_sets.hpp"

namespace wendgate::mapgen {
namespace {

constexpr Range plot_side{6, 16};

/// The north wall is two cells thick: one for its face and one for its top.
Rect inside(Size size) { return {1, 2, size.width - 2, size.height - 3}; }

/// Two plots with one wall between them.
struct Party {
  int a = 0;
  int b = 0;
  Direction way = Direction::east;
  Rect wall;
  bool bends = false;  ///< A corridor through it must turn.
};

/// Where to cut an area in two, if at all.
struct Cut {
  bool upright = false;
  int at = 0;
};

std::optional<Cut> choose_cut(Rect area, std::optional<Size> first_plot, Random& random) {
  if (first_plot) {
    const Size least{std::max(first_plot->width, plot_side.least),
                     std::max(first_plot->height, plot_side.least)};
    const Size spare{area.width - least.width, area.height - least.height};
    if (std::max(spare.width, spare.height) <= plot_side.least) return std::nullopt;
    const bool upright = spare.width >= spare.height;
    return Cut{upright, upright ? least.width : least.height};
  }
  const bool upright = area.width >= area.height;
  const int length = upright ? area.width : area.height;
  const bool must = length > plot_side.most;
  if (!must && (length <= 2 * plot_side.least || random.percent(70))) return std::nullopt;
  return Cut{upright, random.between(plot_side.least, length - 1 - plot_side.least)};
}

/// Splits `area` into plots, and notes which are neighbours across each new wall.
void divide(Rect area, std::optional<Size> first_plot, std::vector<Rect>& plots,
            std::vector<Party>& parties, Random& random) {
  const std::optional<Cut> choice = choose_cut(area, first_plot, random);
  if (!choice) {
    plots.push_back(area);
    return;
  }
  const auto [upright, cut] = *choice;
  const bool flips = first_plot && random.percent(50);
  Rect first = area;
  Rect second = area;
  (upright ? first.width : first.height) = cut;
  (upright ? second.x : second.y) += cut + 1;
  (upright ? second.width : second.height) -= cut + 1;
  if (flips) {
    (upright ? first.x : first.y) += (upright ? second.width : second.height) + 1;
    (upright ? second.x : second.y) -= cut + 1;
  }
  const auto begin = static_cast<int>(plots.size());
  divide(first, first_plot, plots, parties, random);
  const auto middle = static_cast<int>(plots.size());
  divide(second, std::nullopt, plots, parties, random);

  const Direction onward = upright ? Direction::east : Direction::south;
  const Direction way = flips ? opposite(onward) : onward;
  const auto moved = [](Rect r, Point by) {
    return Rect::of(r.corner() + by, {r.width, r.height});
  };
  for (int a = begin; a < middle; ++a) {
    const Rect reach = moved(plots[a], offset(way));
    if (first.contains(reach)) continue;
    for (int b = middle; b < std::ssize(plots); ++b) {
      const Rect wall = reach.clipped(moved(plots[b], offset(opposite(way))));
      if (!wall.empty()) parties.push_back({a, b, way, wall});
    }
  }
}

bool stays_joined(int count, const std::vector<Party>& parties, int without) {
  DisjointSets sets(count);
  int apart = count - 1;
  for (const Party& party : parties) {
    if (party.a != without && party.b != without && sets.join(party.a, party.b)) --apart;
  }
  return apart == 1;
}

/// Leaves some plots as solid rock, so that a floor's outline is no plain rectangle.
void drop_plots(std::vector<Rect>& plots, std::vector<Party>& parties, Size size, Random& random) {
  const int tries = std::min(static_cast<int>(plots.size()) / 5, 12);
  for (int attempt = 0; attempt < tries && std::ssize(plots) > fewest_chambers(size); ++attempt) {
    const auto count = static_cast<int>(plots.size());
    const int plot = random.between(1, count - 1);
    if (!stays_joined(count, parties, plot)) continue;
    plots.erase(plots.begin() + plot);
    std::erase_if(parties, [&](const Party& party) { return party.a == plot || party.b == plot; });
    for (Party& party : parties) {
      party.a -= party.a > plot ? 1 : 0;
      party.b -= party.b > plot ? 1 : 0;
    }
  }
}

/// The part of a wall that a chamber's room faces squarely.
Rect faced_by(const Chamber& chamber, Rect wall, Direction way) {
  const Rect room = chamber.room.grown(-1);
  return wall.clipped(offset(way).x != 0 ? Rect{wall.x, room.y, 1, room.height}
                                         : Rect{room.x, wall.y, room.width, 1});
}

/// Narrows a party wall to where the corridor can be straight, or at least half of it.
void straighten(Party& party, const Floor& floor) {
  for (const int chamber : {party.a, party.b}) {
    const Rect part = faced_by(floor.chambers[chamber], party.wall, party.way);
    if (part.empty()) {
      party.bends = true;
    } else {
      party.wall = part;
    }
  }
}

/// Straight in from the door, then a turn toward the middle of the room. It never leaves the plot.
void dig_corridor(Grid<FloorCell>& cells, Point door, Direction way, Rect room) {
  const Point middle = room.centre();
  Point step = offset(way);
  for (Point cell = door + step; cells[cell] != FloorCell::room; cell = cell + step) {
    // One that grazes the room has arrived, and is part of it.
    const Point side{step.y, step.x};
    if (cells[cell + side] == FloorCell::room || cells[cell - side] == FloorCell::room) {
      cells[cell] = FloorCell::room;
      return;
    }
    cells[cell] = FloorCell::corridor;
    if (step.x != 0 && cell.x == middle.x) {
      step = {0, middle.y < cell.y ? -1 : 1};
    } else if (step.y != 0 && cell.y == middle.y) {
      step = {middle.x < cell.x ? -1 : 1, 0};
    }
  }
}

}  // namespace

int fewest_chambers(Size size) {
  const auto across = [](int side) { return (side + plot_side.most + 1) / (plot_side.most + 1); };
  return across(inside(size).width) * across(inside(size).height);
}

Size largest_plot(Size floor) {
  // Some must be left over, or the floor would have no door.
  return {inside(floor).width - plot_side.most - 1, inside(floor).height};
}

Floor make_chambers(const ChamberOptions& options, Random random) {
  Floor floor{.cells = Grid<FloorCell>(options.size)};
  std::vector<Rect> plots;
  std::vector<Party> parties;
  divide(inside(options.size), options.first_plot, plots, parties, random);
  drop_plots(plots, parties, options.size, random);

  for (const Rect plot : plots) {
    floor.chambers.push_back({.plot = plot, .is_cave = random.percent(options.caves)});
    dig_room(floor.cells, floor.chambers.back(), random);
  }
  for (Party& party : parties) straighten(party, floor);
  random.shuffle(parties);
  std::ranges::stable_partition(parties, [](const Party& party) { return !party.bends; });
  DisjointSets joined(static_cast<int>(plots.size()));
  for (const Party& party : parties) {
    const int chance = party.bends ? options.spare_doors / 4 : options.spare_doors;
    if (!joined.join(party.a, party.b) && !random.percent(chance)) continue;
    const Point at = random.in(party.wall);
    floor.doors.push_back({at, party.a, party.b, party.way});
    floor.cells[at] = FloorCell::door;
    dig_corridor(floor.cells, at, opposite(party.way), floor.chambers[party.a].room);
    dig_corridor(floor.cells, at, party.way, floor.chambers[party.b].room);
  }
  for (Chamber& chamber : floor.chambers) list_room_cells(floor.cells, chamber);
  return floor;
}

}  // namespace wendgate::mapgen
