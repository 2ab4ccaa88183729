#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <utility>

#include "wendgate/mapgen/floor.hpp"

// A watershed: chambers flood outward from seeds, through wide places before narrow ones, so they
// meet in corridors and at the necks of caves. Where two meet, one cell becomes a door and the
// rest wall.

namespace wendgate::mapgen {
namespace {

constexpr int widths = 3;
constexpr int seed_spacing = 9;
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

/// The two lowest chambers beside a cell, and how many there are.
struct Neighbours {
  std::pair<int, int> pair;
  int count = 0;
};

Neighbours neighbours_of(const Grid<int>& labels, Point cell) {
  std::array<int, 4> found{};
  std::ranges::transform(sides, found.begin(),
                         [&](Point side) { return std::max(labels[cell + side], -1); });
  std::ranges::sort(found);
  const auto* last = std::ranges::unique(found).begin();
  const int* first = found.data() + (found[0] < 0 ? 1 : 0);
  const auto count = static_cast<int>(last - first);
  return {{count > 0 ? first[0] : -1, count > 1 ? first[1] : -1}, count};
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
      if (labels[next] == unclaimed && std::exchange(queued[next], 1) == 0)
        queues[widths - 1 - width[next]].push_back(next);
    }
  };
  for (int seed = 0; seed < std::ssize(seeds); ++seed) claim(seeds[seed], seed);
  for (;;) {
    auto* queue = std::ranges::find_if(queues, [](const auto& cells) { return !cells.empty(); });
    if (queue == queues.end()) return labels;
    const Point cell = queue->front();
    queue->pop_front();
    const Neighbours beside = neighbours_of(labels, cell);
    if (beside.count > 1) {
      labels[cell] = contested;
    } else if (labels[cell] == unclaimed) {
      claim(cell, beside.pair.first);
    }
  }
}

void build_walls(Grid<FloorCell>& cells, const Grid<int>& labels, Random& random) {
  std::map<std::pair<int, int>, std::vector<Point>> fronts;
  for_each_cell(labels.bounds(), [&](Point cell) {
    if (labels[cell] != contested) return;
    const Neighbours beside = neighbours_of(labels, cell);
    if (beside.count == 2) fronts[beside.pair].push_back(cell);
  });
  for (auto& [pair, front] : fronts) {
    const auto can_be_door = [&](Point cell) {
      return std::ranges::count_if(sides, [&](Point side) { return labels[cell + side] >= 0; }) ==
                 2 &&
             (labels[cell + sides[0]] >= 0) == (labels[cell + sides[2]] >= 0);
    };
    random.shuffle(front);
    const auto door = std::ranges::find_if(front, can_be_door);
    if (door == front.end()) continue;
    for (const Point cell : front) cells[cell] = cell == *door ? FloorCell::door : FloorCell::rock;
  }
}

}  // namespace

Floor divide_into_chambers(const Grid<Tile>& tiles, std::span<const Rect> rooms, Random random) {
  const FloorCell open = rooms.empty() ? FloorCell::room : FloorCell::corridor;
  Grid<FloorCell> cells(tiles.size());
  std::ranges::transform(tiles.cells(), cells.cells().begin(),
                         [&](Tile tile) { return is_walkable(tile) ? open : FloorCell::rock; });
  for (const Rect room : rooms) cells.fill(room, FloorCell::room);

  const Grid<std::uint8_t> width = measure_widths(tiles);
  build_walls(cells, flood(tiles, width, choose_seeds(width, rooms, random)), random);
  Floor floor = find_chambers(std::move(cells), least_chamber_area);
  for (Chamber& chamber : floor.chambers) chamber.is_cave = rooms.empty();
  for (Chamber& room : floor.side_rooms) room.is_cave = rooms.empty();
  return floor;
}

}  // namespace wendgate::mapgen
