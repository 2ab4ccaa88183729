#include <algorithm>
#include <array>
#include <deque>
#include <limits>
#include <map>
#include <utility>

#include "wendgate/core/regions.hpp"
#include "wendgate/mapgen/floor.hpp"

// A watershed: chambers flood outward from seeds, through wide places before narrow ones, so they
// meet in corridors and at the necks of caves. Where two meet, one cell becomes a door and the
// rest wall.

namespace wendgate::mapgen {
namespace {

constexpr int widths = 3;
constexpr int seed_spacing = 8;
constexpr int least_chamber_area = 12;

constexpr int unclaimed = -1;
constexpr int contested = -2;
constexpr int solid = -3;

/// How wide the floor is at each cell: 1 if it lies in an open square of three, 2 for one of five.
Grid<std::uint8_t> measure_widths(const Grid<Tile>& tiles) {
  Grid<std::uint8_t> squares(tiles.size());
  Grid<std::uint8_t> result(tiles.size());
  for_each_cell(tiles.bounds().grown(-1), [&](Point cell) {
    if (!is_walkable(tiles[cell])) return;
    const int side = 1 + std::min({squares[cell - Point{1, 0}], squares[cell - Point{0, 1}],
                                   squares[cell - Point{1, 1}]});
    squares[cell] = std::min(side, 5);
    if (side < 3) return;
    const int width = side >= 5 ? 2 : 1;
    for_each_cell({cell.x - 2 * width, cell.y - 2 * width, 2 * width + 1, 2 * width + 1},
                  [&](Point p) { result[p] = std::max<int>(result[p], width); });
  });
  return result;
}

std::vector<Point> choose_seeds(const Grid<std::uint8_t>& width, std::span<const Rect> rooms,
                                Random& random) {
  std::vector<Point> places;
  for (const Rect room : rooms) places.push_back(room.centre());
  if (rooms.empty()) {
    for_each_cell(width.bounds(), [&](Point cell) {
      if (width[cell] > 0 && (cell.x + cell.y) % 3 == 0) places.push_back(cell);
    });
  }
  random.shuffle(places);
  const int spacing = rooms.empty() ? seed_spacing : 1;
  Grid<std::uint8_t> is_near(width.size());
  std::erase_if(places, [&](Point place) {
    if (is_near[place] != 0) return true;
    is_near.fill(Rect::of(place).grown(spacing), 1);
    return false;
  });
  return places;
}

/// The lowest and highest chambers beside a cell. They are the same if there is only one.
std::pair<int, int> chambers_beside(const Grid<int>& labels, Point cell) {
  std::pair<int, int> ends{std::numeric_limits<int>::max(), -1};
  for (const Point side : sides) {
    const int label = labels[cell + side];
    ends = {label < 0 ? ends.first : std::min(ends.first, label), std::max(ends.second, label)};
  }
  return ends;
}

Grid<int> flood(const Grid<Tile>& tiles, const Grid<std::uint8_t>& width,
                const std::vector<Point>& seeds) {
  Grid<int> labels(tiles.size());
  std::ranges::transform(tiles.cells(), labels.cells().begin(),
                         [](Tile tile) { return is_walkable(tile) ? unclaimed : solid; });
  std::array<std::deque<Point>, widths> queues;
  Grid<std::uint8_t> queued(tiles.size());
  const auto claim = [&](Point cell, int label) {
    labels[cell] = label;
    for (const Point side : sides) {
      const Point next = cell + side;
      if (labels[next] == unclaimed && std::exchange(queued[next], 1) == 0) {
        queues[widths - 1 - width[next]].push_back(next);
      }
    }
  };
  for (int seed = 0; seed < std::ssize(seeds); ++seed) claim(seeds[seed], seed);
  for (;;) {
    auto* queue = std::ranges::find_if(queues, [](const auto& cells) { return !cells.empty(); });
    if (queue == queues.end()) return labels;
    const Point cell = queue->front();
    queue->pop_front();
    const auto [lowest, highest] = chambers_beside(labels, cell);
    if (lowest != highest) {
      labels[cell] = contested;
    } else if (labels[cell] == unclaimed) {
      claim(cell, lowest);
    }
  }
}

/// Makes a door of one cell where two chambers meet, with a jamb to each side. A jamb may take a
/// cell of a chamber, but only where that is wide enough to spare it.
bool hang_door(Grid<FloorCell>& cells, const Grid<int>& labels, const Grid<std::uint8_t>& width,
               Point cell) {
  for (const Point through : {Point{0, 1}, Point{1, 0}}) {
    const Point along{through.y, through.x};
    const auto leads_in = [&](Point p) { return labels[p] >= 0 && cells[p] != FloorCell::rock; };
    const auto can_be_jamb = [&](Point p) {
      return cells[p] != FloorCell::door && (labels[p] < 0 || width[p] > 0);
    };
    if (!leads_in(cell + through) || !leads_in(cell - through) ||
        labels[cell + through] == labels[cell - through]) {
      continue;
    }
    if (!can_be_jamb(cell + along) || !can_be_jamb(cell - along)) continue;
    cells[cell] = FloorCell::door;
    cells[cell + along] = cells[cell - along] = FloorCell::rock;
    return true;
  }
  return false;
}

void build_walls(Grid<FloorCell>& cells, const Grid<int>& labels, const Grid<std::uint8_t>& width,
                 Random& random) {
  std::map<std::pair<int, int>, std::vector<Point>> fronts;
  for_each_cell(labels.bounds(), [&](Point cell) {
    if (labels[cell] != contested) return;
    const std::pair<int, int> pair = chambers_beside(labels, cell);
    const auto is_third = [&](Point side) {
      return labels[cell + side] > pair.first && labels[cell + side] < pair.second;
    };
    if (std::ranges::none_of(sides, is_third)) {
      fronts[pair].push_back(cell);
    } else if (width[cell] > 0) {
      cells[cell] = FloorCell::rock;
    }
  });
  for (auto& [pair, front] : fronts) {
    random.shuffle(front);
    if (std::ranges::none_of(front,
                             [&](Point cell) { return hang_door(cells, labels, width, cell); })) {
      continue;
    }
    for (const Point cell : front) {
      if (cells[cell] != FloorCell::door) cells[cell] = FloorCell::rock;
    }
  }
}

/// Where walls crowd together they can shut a door, so open any that now part the map.
void rejoin(Grid<FloorCell>& cells, const Grid<FloorCell>& before) {
  Grid<std::uint8_t> open(cells.size());
  std::ranges::transform(cells.cells(), open.cells().begin(),
                         [](FloorCell cell) { return cell == FloorCell::rock ? 0 : 1; });
  const Regions parts(open);
  if (parts.regions().size() == 1) return;
  const Grid<int> part = parts.painted(-1, [](int index) { return index; });
  DisjointSets joined(static_cast<int>(parts.regions().size()));
  for_each_cell(cells.bounds(), [&](Point cell) {
    if (cells[cell] != FloorCell::rock || before[cell] == FloorCell::rock) return;
    const int highest = chambers_beside(part, cell).second;
    for (const Point side : sides) {
      if (part[cell + side] >= 0 && joined.join(part[cell + side], highest)) {
        cells[cell] = before[cell];
      }
    }
  });
}

}  // namespace

Floor divide_into_chambers(const Grid<Tile>& tiles, std::span<const Rect> rooms, Random random) {
  const FloorCell open = rooms.empty() ? FloorCell::room : FloorCell::corridor;
  Grid<FloorCell> cells(tiles.size());
  std::ranges::transform(tiles.cells(), cells.cells().begin(),
                         [&](Tile tile) { return is_walkable(tile) ? open : FloorCell::rock; });
  for (const Rect room : rooms) cells.fill(room, FloorCell::room);

  const Grid<std::uint8_t> width = measure_widths(tiles);
  const Grid<FloorCell> before = cells;
  build_walls(cells, flood(tiles, width, choose_seeds(width, rooms, random)), width, random);
  rejoin(cells, before);
  Floor floor = find_chambers(std::move(cells), least_chamber_area);
  for (Chamber& chamber : floor.chambers) chamber.is_cave = rooms.empty();
  for (Chamber& room : floor.side_rooms) room.is_cave = rooms.empty();
  return floor;
}

}  // namespace wendgate::mapgen
