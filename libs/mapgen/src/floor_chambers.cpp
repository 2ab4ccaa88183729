#include <algorithm>
#include <optional>
#include <utility>

#include "wendgate/core/regions.hpp"
#include "wendgate/mapgen/floor.hpp"

namespace wendgate::mapgen {
namespace {

using Patches = Regions<std::uint8_t>;

bool is_floor(FloorCell cell) { return cell == FloorCell::room || cell == FloorCell::corridor; }

template <class Test>
Patches patches_of(const Grid<FloorCell>& cells, const Test& test) {
  Grid<std::uint8_t> mask(cells.size());
  std::ranges::transform(cells.cells(), mask.cells().begin(),
                         [&](FloorCell cell) { return test(cell) ? 1 : 0; });
  return Patches(mask);
}

/// The way through a door that has wall to each side, and floor before and behind.
std::optional<Direction> way_through(const Grid<FloorCell>& cells, Point door) {
  for (const Direction way : {Direction::east, Direction::south}) {
    const Point through = offset(way);
    const Point along{through.y, through.x};
    if (is_floor(cells[door + through]) && is_floor(cells[door - through]) &&
        cells[door + along] == FloorCell::rock && cells[door - along] == FloorCell::rock) {
      return way;
    }
  }
  return std::nullopt;
}

/// The doors that divide two patches of floor, and those patches.
struct Division {
  Patches patches;
  std::vector<Door> doors;
};

Division open_needless_doors(Grid<FloorCell>& cells, int least_area) {
  std::vector<Point> doors;
  for_each_cell(cells.bounds(), [&](Point cell) {
    if (cells[cell] == FloorCell::door) doors.push_back(cell);
  });
  for (;;) {
    Division division{patches_of(cells, is_floor), {}};
    const Grid<int> patch = division.patches.painted(-1, [](int index) { return index; });
    const auto is_small = [&](int index) {
      return division.patches.regions()[index].area < least_area;
    };
    const auto opened = std::erase_if(doors, [&](Point at) {
      const std::optional<Direction> way = way_through(cells, at);
      // A side that was a door a moment ago is in no patch yet, and is judged in the next round.
      const int a = way ? patch[at - offset(*way)] : 0;
      const int b = way ? patch[at + offset(*way)] : 0;
      if (std::min(a, b) < 0) return false;
      if (a == b || is_small(a) || is_small(b)) {
        cells[at] = FloorCell::corridor;
        return true;
      }
      division.doors.push_back({at, a, b, *way});
      return false;
    });
    if (opened == 0) return division;
  }
}

/// By patch: its chamber, or -1 if no doors join it to the largest.
std::vector<int> number_chambers(const Division& division) {
  const auto& patches = division.patches.regions();
  DisjointSets joined(static_cast<int>(patches.size()));
  for (const Door& door : division.doors) joined.join(door.a, door.b);
  const int largest = static_cast<int>(
      std::ranges::max_element(patches, {}, &Patches::Region::area) - patches.begin());
  std::vector<int> chambers;
  for (int patch = 0, count = 0; patch < std::ssize(patches); ++patch) {
    chambers.push_back(joined.root(patch) == joined.root(largest) ? count++ : -1);
  }
  return chambers;
}

std::vector<Chamber> rooms_of(const Patches& patches) {
  std::vector<Chamber> rooms(patches.regions().size());
  for (const Patches::Run& run : patches.runs()) {
    Chamber& room = rooms[run.region];
    const Rect box = room.cells.empty() ? run.area() : room.room;
    const int left = std::min(box.x, run.begin);
    room.room = {left, box.y, std::max(box.right(), run.end) - left, run.y + 1 - box.y};
    for_each_cell(run.area(), [&](Point cell) { room.cells.push_back(cell); });
  }
  return rooms;
}

}  // namespace

Floor find_chambers(Grid<FloorCell> cells, int least_area) {
  const Division division = open_needless_doors(cells, least_area);
  const std::vector<int> numbers = number_chambers(division);
  const Grid<int> chamber_at =
      division.patches.painted(-1, [&](int patch) { return numbers[patch]; });
  for (const Patches::Run& run : division.patches.runs()) {
    if (numbers[run.region] < 0) cells.fill(run.area(), FloorCell::rock);
  }

  Floor floor{.chambers = std::vector<Chamber>(std::ranges::max(numbers) + 1)};
  for (const Door& door : division.doors) {
    if (numbers[door.a] < 0) {
      cells[door.at] = FloorCell::rock;
    } else {
      floor.doors.push_back({door.at, numbers[door.a], numbers[door.b], door.way});
    }
  }
  for (Chamber& room :
       rooms_of(patches_of(cells, [](FloorCell cell) { return cell == FloorCell::room; }))) {
    Chamber& chamber = floor.chambers[chamber_at[room.cells.front()]];
    if (room.cells.size() > chamber.cells.size()) std::swap(room, chamber);
    if (!room.cells.empty()) floor.side_rooms.push_back(std::move(room));
  }
  // A chamber that is all corridor counts as one room.
  for (Chamber& whole : rooms_of(division.patches)) {
    const int chamber = chamber_at[whole.cells.front()];
    if (chamber < 0 || !floor.chambers[chamber].cells.empty()) continue;
    for (const Point cell : whole.cells) cells[cell] = FloorCell::room;
    floor.chambers[chamber] = std::move(whole);
  }
  floor.cells = std::move(cells);
  return floor;
}

}  // namespace wendgate::mapgen
