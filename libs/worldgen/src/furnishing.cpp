#include <algorithm>

#include "interior.hpp"

namespace wendgate::worldgen {
namespace {

using content::Furnishing;
using Place = Furnishing::Place;

/// How far a cell is from the nearer end of a span. Patterns made from it are symmetric.
int depth_in(int at, int begin, int length) {
  return std::min(at - begin, begin + length - 1 - at);
}

/// Whether a cell is on a symmetric pattern with at least one cell between its points.
bool is_on_beat(int at, int begin, int length, int first, int every) {
  const int depth = depth_in(at, begin, length);
  return depth >= first && (depth - first) % every == 0 && 2 * depth + 2 != length;
}

}  // namespace

void Interior::put(const Furnishing& furnishing, Point cell) {
  if (map_->cover[cell] != content::nothing || !is_free(*pack_, *map_, cell)) return;
  const content::Surface surface{
      furnishing.ground == content::nothing ? map_->ground[cell] : furnishing.ground,
      furnishing.cover.empty() ? content::nothing : random_.pick(furnishing.cover)};
  if (uses_[cell] != Use::open && surface.cover != content::nothing) return;
  if (!pack_->terrain[content::deciding(pack_->terrain, surface)].is_free()) {
    if (uses_[cell] != Use::open || !can_close(cell)) return;
    uses_[cell] = Use::closed;
  }
  map_->ground[cell] = surface.ground;
  map_->cover[cell] = surface.cover;
}

void Interior::hang(const Furnishing& furnishing, Point wall) {
  if (furnishing.cover.empty()) return;
  const TerrainId cover = random_.pick(furnishing.cover);
  // Cover that decided the cell could open the wall.
  if (!pack_->terrain[cover].decides()) map_->cover[wall] = cover;
}

/// From the middle outward, so that a solid pool grows as one piece and leaves a way round.
void Interior::pour(const Furnishing& furnishing, Rect room, const std::vector<Point>& cells) {
  std::vector<std::pair<int, int>> ranked;
  for (int index = 0; index < std::ssize(cells); ++index) {
    const Point from_middle = cells[index] * 2 + Point{1, 1} - room.corner() * 2;
    const int reach = squared_length({(from_middle.x - room.width) * 100 / room.width,
                                      (from_middle.y - room.height) * 100 / room.height});
    const int radius = furnishing.percent * random_.between(70, 90) / 100;
    if (reach <= radius * radius) ranked.emplace_back(reach, index);
  }
  std::ranges::sort(ranked);
  for (const auto& [reach, index] : ranked) put(furnishing, cells[index]);
}

/// A whole rectangle, smaller if rock or water is in the way.
void Interior::lay_rug(const Furnishing& furnishing, Rect room) {
  if (!random_.percent(furnishing.percent)) return;
  const Point inset{(room.width + 3) / 4, (room.height + 3) / 4};
  Rect rug = Rect::of(room.corner() + inset, {room.width - 2 * inset.x, room.height - 2 * inset.y});
  const auto is_dry = [&](Point cell) {
    return is_free(*pack_, *map_, cell) && map_->ground[cell] != theme_->shallows;
  };
  while (!rug.empty() && !all_cells(rug, is_dry)) rug = rug.grown(-1);
  if (std::min(rug.width, rug.height) >= 2) {
    for_each_cell(rug, [&](Point cell) { put(furnishing, cell); });
  }
}

bool Interior::is_place_for(Place place, Point cell, Rect room) const {
  const int across = depth_in(cell.x, room.x, room.width);
  const int down = depth_in(cell.y, room.y, room.height);
  const auto wall = [&](Direction way) { return is_rock(cell + offset(way)); };
  switch (place) {
    case Place::hanging:
      return wall(Direction::north) && is_on_beat(cell.x, room.x, room.width, 1, 3);
    case Place::north_wall: return wall(Direction::north);
    case Place::walls: return walls_beside(cell) > 0;
    case Place::centre: return cell == room.centre();
    case Place::rows:
      return is_on_beat(cell.x, room.x, room.width, room.width < 8 ? 1 : 2, 2) &&
             is_on_beat(cell.y, room.y, room.height, 2, room.height < 11 ? 2 : 3) &&
             walls_beside(cell) == 0;
    case Place::runs:
      return across >= (room.width < 7 ? 1 : 2) &&
             (room.width < 9 || 2 * across + 2 < room.width) &&
             is_on_beat(cell.y, room.y, room.height, 2, 2) && walls_beside(cell) == 0;
    case Place::aisle:
      if (room.width >= room.height) {
        return down == (room.height - 1) / 4 && is_on_beat(cell.x, room.x, room.width, 2, 2);
      }
      return across == (room.width - 1) / 4 && is_on_beat(cell.y, room.y, room.height, 2, 2);
    default: return true;
  }
}

void Interior::apply(const Furnishing& furnishing, Rect room, const std::vector<Point>& cells) {
  const Place place = furnishing.place;
  if (place == Place::pool) {
    pour(furnishing, room, cells);
    return;
  }
  if (place == Place::corners) {
    for (const Point toward : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
      const auto reach = [&](Point cell) { return 2 * cell.x * toward.x + 3 * cell.y * toward.y; };
      if (!cells.empty() && random_.percent(furnishing.percent)) {
        put(furnishing, std::ranges::max(cells, {}, reach));
      }
    }
    return;
  }
  if (place == Place::scatter) {
    const int count =
        (static_cast<int>(cells.size()) * furnishing.percent + random_.below(100)) / 100;
    for (int item = 0; item < count; ++item) put(furnishing, random_.pick(cells));
    return;
  }
  if (place == Place::rug) {
    lay_rug(furnishing, room);
    return;
  }
  for (const Point cell : cells) {
    if (!is_place_for(place, cell, room)) continue;
    if (!random_.percent(furnishing.percent)) continue;
    if (place == Place::hanging) {
      hang(furnishing, cell + offset(Direction::north));
    } else {
      put(furnishing, cell);
    }
  }
}

void Interior::furnish(const mapgen::Chamber& room, const content::RoomKind& kind) {
  for (const Furnishing& furnishing : kind.furnishings) apply(furnishing, room.room, room.cells);
}

void Interior::furnish_corridors(const content::RoomKind& kind) {
  std::vector<Point> corridors;
  for_each_cell(uses_.bounds(), [&](Point cell) {
    if (floor_->cells[cell] == mapgen::FloorCell::corridor) corridors.push_back(cell);
  });
  for (const Furnishing& furnishing : kind.furnishings) {
    apply(furnishing, uses_.bounds(), corridors);
  }
}

}  // namespace wendgate::worldgen
