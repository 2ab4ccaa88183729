#include "wendgate/mapgen/breaches.hpp"

#include <algorithm>
#include <map>
#include <optional>

namespace wendgate::mapgen {
namespace {

constexpr int longest_breach = 9;
constexpr std::int16_t nobody = -1;

bool is_open(FloorCell cell) { return cell == FloorCell::room || cell == FloorCell::corridor; }

/// The chamber of each open cell.
Grid<std::int16_t> find_owners(const Floor& floor) {
  Grid<std::int16_t> owners(floor.cells.size(), nobody);
  std::vector<Point> pending;
  for (std::int16_t owner = 0; const Chamber& chamber : floor.chambers) {
    owners.fill(chamber.plot, owner);
    if (chamber.plot.empty()) pending.push_back(chamber.cells.front());
    while (!pending.empty()) {
      const Point cell = pending.back();
      pending.pop_back();
      owners[cell] = owner;
      for (const Point side : sides) {
        if (owners[cell + side] == nobody && is_open(floor.cells[cell + side])) {
          owners[cell + side] = owner;
          pending.push_back(cell + side);
        }
      }
    }
    ++owner;
  }
  return owners;
}

/// From an open cell, through rock that has rock to each side, into another chamber.
std::optional<Breach> bore(const Floor& floor, const Grid<std::int16_t>& owners, Point from,
                           Direction way) {
  const Point step = offset(way);
  const Point side{step.y, step.x};
  int length = 0;
  Point cell = from + step;
  for (; floor.cells[cell] == FloorCell::rock; cell = cell + step) {
    if (++length > longest_breach || !floor.cells.contains(cell + step) ||
        floor.cells[cell + side] != FloorCell::rock ||
        floor.cells[cell - side] != FloorCell::rock) {
      return std::nullopt;
    }
  }
  if (!is_open(floor.cells[cell]) || owners[cell] == owners[from]) return std::nullopt;
  Breach breach{{from + step * ((length + 1) / 2), owners[from], owners[cell], way},
                Rect::of(from + step, way == Direction::east ? Size{length, 1} : Size{1, length})};
  if (floor.chambers[breach.door.a].plot.empty()) return breach;
  Point& door = breach.door.at;
  for (door = from; owners[door] == breach.door.a;) door = door + step;
  return owners[door + step] == breach.door.b ? std::optional(breach) : std::nullopt;
}

}  // namespace

std::vector<Breach> find_breaches(const Floor& floor) {
  const Grid<std::int16_t> owners = find_owners(floor);
  std::map<std::pair<int, int>, Breach> shortest;
  const auto try_from = [&](Point cell, Direction way) {
    if (floor.cells[cell + offset(way)] != FloorCell::rock) return;
    const std::optional<Breach> breach = bore(floor, owners, cell, way);
    if (!breach) return;
    Breach& best =
        shortest.try_emplace(std::minmax(breach->door.a, breach->door.b), *breach).first->second;
    if (breach->cells.area() < best.cells.area()) best = *breach;
  };
  for_each_cell(floor.cells.bounds().grown(-1), [&](Point cell) {
    if (!is_open(floor.cells[cell])) return;
    try_from(cell, Direction::east);
    try_from(cell, Direction::south);
  });
  for (const Door& door : floor.doors) shortest.erase(std::minmax(door.a, door.b));

  std::vector<Breach> breaches;
  for (const auto& entry : shortest) {
    const auto touches = [&](const Breach& other) {
      return other.cells.grown(1).overlaps(entry.second.cells);
    };
    if (std::ranges::none_of(breaches, touches)) breaches.push_back(entry.second);
  }
  return breaches;
}

void dig_breach(Floor& floor, const Breach& breach) {
  floor.cells.fill(breach.cells, FloorCell::corridor);
  floor.cells[breach.door.at] = FloorCell::door;
  floor.doors.push_back(breach.door);
}

}  // namespace wendgate::mapgen
