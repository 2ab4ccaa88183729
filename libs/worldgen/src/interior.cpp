#include "interior.hpp"

#include <algorithm>
#include <limits>

namespace wendgate::worldgen {
namespace {

using content::Furnishing;
using mapgen::FloorCell;
using Place = Furnishing::Place;

/// By the open cells among a cell's eight neighbours, a bit each in the order of `around`: whether
/// its open sides stay joined to each other round it.
constexpr std::array<bool, 256> joined_around = [] {
  std::array<bool, 256> table{};
  for (unsigned open = 0; open < table.size(); ++open) {
    const auto is_open = [&](int index) { return (open >> (index % 8) & 1U) != 0; };
    int stretches = 0;
    for (int side = 0; side < 8; side += 2) {
      if (is_open(side) && !(is_open(side + 1) && is_open(side + 2))) ++stretches;
    }
    table[open] = open != 0 && stretches <= 1;
  }
  return table;
}();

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

Interior::Interior(const content::Pack& pack, const content::Theme& theme,
                   const mapgen::Floor& floor, world::Map& map, Random random)
    : pack_(&pack), floor_(&floor), map_(&map), random_(random), uses_(floor.cells.size()) {
  map.ground = Grid<TerrainId>(floor.cells.size(), theme.wall);
  map.cover = Grid<TerrainId>(floor.cells.size());
  rooms_.reserve(floor.chambers.size());
  for (const mapgen::Chamber& chamber : floor.chambers) {
    const TerrainId paving = chamber.is_cave ? theme.cave_floor : random_.pick(theme.floors);
    const TerrainId passage = chamber.is_cave ? theme.cave_floor : theme.corridor;
    std::vector<Point>& room = rooms_.emplace_back();
    room.reserve(chamber.room.area());
    for_each_cell(chamber.plot, [&](Point cell) {
      if (is_rock(cell)) return;
      (is_room(cell) ? room : corridors_).push_back(cell);
      map.ground[cell] = is_room(cell) ? paving : passage;
      uses_[cell] = Use::open;
    });
  }
  for (const mapgen::Door& door : floor.doors) {
    const bool is_natural = floor.chambers[door.a].is_cave && floor.chambers[door.b].is_cave;
    map.ground[door.at] = is_natural ? theme.cave_floor : theme.corridor;
    for (const int step : {-1, 0, 1}) uses_[door.at + offset(door.way) * step] = Use::kept;
  }
}

int Interior::walls_beside(Point cell) const {
  return static_cast<int>(
      std::ranges::count_if(sides, [&](Point side) { return is_rock(cell + side); }));
}

bool Interior::can_close(Point cell) const {
  unsigned open = 0;
  for (unsigned index = 0; index < around.size(); ++index) {
    open |= (uses_[cell + around[index]] != Use::closed ? 1U : 0U) << index;
  }
  return joined_around[open];
}

Point Interior::reserve(int chamber, Spot spot, std::optional<Point> near) {
  const Rect room = floor_->chambers[chamber].room;
  if (!near)
    near = spot == Spot::middle || spot == Spot::landmark ? room.centre() : random_.in(room);
  const bool blocks = spot == Spot::landmark || spot == Spot::furniture;

  constexpr int misplaced = 1000;
  std::optional<Point> best;
  int least = std::numeric_limits<int>::max();
  for (const Point cell : rooms_[chamber]) {
    int cost = squared_length(cell - *near);
    if (cost >= least || uses_[cell] != Use::open) continue;
    if (spot == Spot::furniture ? !is_rock(cell + offset(Direction::north))
                                : walls_beside(cell) > 0) {
      cost += misplaced;
    }
    if (cost >= least || (blocks && !can_close(cell))) continue;
    least = cost;
    best = cell;
  }
  if (!best) throw Misfit("a room is full");

  uses_[*best] = blocks ? Use::closed : Use::kept;
  for (const Point side : sides) {
    Use& use = uses_[*best + side];
    if (use == Use::open && (blocks || side.y > 0)) use = Use::kept;
  }
  return *best;
}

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
    case Place::aisle:
      if (room.width >= room.height) {
        return down == (room.height - 1) / 4 && is_on_beat(cell.x, room.x, room.width, 2, 2);
      }
      return across == (room.width - 1) / 4 && is_on_beat(cell.y, room.y, room.height, 2, 2);
    case Place::rug: return across > (room.width - 1) / 4 && down > (room.height - 1) / 4;
    default: return true;
  }
}

void Interior::apply(const Furnishing& furnishing, Rect room, const std::vector<Point>& cells) {
  const Place place = furnishing.place;
  if (place == Place::pool) return pour(furnishing, room, cells);
  if (place == Place::corners) {
    for (const Point toward : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
      const auto reach = [&](Point cell) { return 2 * cell.x * toward.x + 3 * cell.y * toward.y; };
      if (!cells.empty() && random_.percent(furnishing.percent))
        put(furnishing, std::ranges::max(cells, {}, reach));
    }
    return;
  }
  if (place == Place::scatter) {
    const int count =
        (static_cast<int>(cells.size()) * furnishing.percent + random_.below(100)) / 100;
    for (int item = 0; item < count; ++item) put(furnishing, random_.pick(cells));
    return;
  }
  if (place == Place::rug && !random_.percent(furnishing.percent)) return;
  for (const Point cell : cells) {
    if (!is_place_for(place, cell, room)) continue;
    if (place != Place::rug && !random_.percent(furnishing.percent)) continue;
    if (place == Place::hanging) {
      hang(furnishing, cell + offset(Direction::north));
    } else {
      put(furnishing, cell);
    }
  }
}

void Interior::furnish(int chamber, const content::RoomKind& kind) {
  for (const Furnishing& furnishing : kind.furnishings) {
    apply(furnishing, floor_->chambers[chamber].room, rooms_[chamber]);
  }
}

void Interior::furnish_corridors(const content::RoomKind& kind) {
  for (const Furnishing& furnishing : kind.furnishings)
    apply(furnishing, uses_.bounds(), corridors_);
}

}  // namespace wendgate::worldgen
