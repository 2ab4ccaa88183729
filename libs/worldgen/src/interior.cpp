#include "interior.hpp"

#include <algorithm>
#include <limits>

#include "wendgate/mapgen/lakes.hpp"

namespace wendgate::worldgen {
namespace {

using mapgen::FloorCell;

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

}  // namespace

Interior::Interior(const content::Pack& pack, const content::Theme& theme,
                   const mapgen::Floor& floor, world::Map& map, Random random)
    : pack_(&pack),
      theme_(&theme),
      floor_(&floor),
      map_(&map),
      random_(random),
      uses_(floor.cells.size()),
      drawn_(floor.cells.size()) {
  map.ground = Grid<TerrainId>(floor.cells.size());
  map.cover = Grid<TerrainId>(floor.cells.size());
  const bool is_all_cave = std::ranges::all_of(floor.chambers, &mapgen::Chamber::is_cave);
  const TerrainId passage = is_all_cave ? theme.cave_floor : theme.corridor;
  std::ranges::transform(floor.cells.cells(), map.ground.cells().begin(), [&](FloorCell cell) {
    return cell == FloorCell::rock ? theme.wall : passage;
  });
  std::ranges::transform(floor.cells.cells(), uses_.cells().begin(), [](FloorCell cell) {
    return cell == FloorCell::rock || cell == FloorCell::fixed ? Use::closed : Use::open;
  });
  for (const auto* rooms : {&floor.chambers, &floor.side_rooms}) {
    for (const mapgen::Chamber& room : *rooms) {
      const TerrainId paving = room.is_cave ? theme.cave_floor : random_.pick(theme.floors);
      for (const Point cell : room.cells) map.ground[cell] = paving;
      for_each_cell(room.is_cave ? room.plot : Rect{}, [&](Point cell) {
        if (!is_rock(cell)) map.ground[cell] = paving;
      });
    }
  }
  for (const mapgen::Door& door : floor.doors) {
    if (floor.chambers[door.a].is_cave && floor.chambers[door.b].is_cave) {
      map.ground[door.at] = theme.cave_floor;
    }
    uses_[door.at] = Use::occupied;
    keep_beside(door.at);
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

void Interior::keep_beside(Point cell) {
  for (const Point side : sides) {
    if (uses_[cell + side] == Use::open) uses_[cell + side] = Use::kept;
  }
}

std::optional<Point> Interior::reserve(const mapgen::Chamber& room, Spot spot,
                                       std::optional<Point> near) {
  if (!near) {
    near =
        spot == Spot::middle || spot == Spot::landmark ? room.room.centre() : random_.in(room.room);
  }
  const bool blocks = spot == Spot::landmark || spot == Spot::furniture;

  constexpr int misplaced = 100'000;
  std::optional<Point> best;
  int least = std::numeric_limits<int>::max();
  for (const Point cell : room.cells) {
    int cost = squared_length(cell - *near);
    const bool is_spare = uses_[cell] == Use::open || (uses_[cell] == Use::kept && !blocks);
    if (cost >= least || !is_spare) continue;
    if (spot == Spot::furniture ? !is_rock(cell + offset(Direction::north))
                                : walls_beside(cell) > 0) {
      cost += misplaced;
    }
    if (uses_[cell] == Use::kept || map_->cover[cell] != content::nothing) cost += 2 * misplaced;
    if (cost >= least || (blocks && !can_close(cell))) continue;
    least = cost;
    best = cell;
  }
  if (!best) return best;
  map_->cover[*best] = content::nothing;
  uses_[*best] = blocks ? Use::closed : Use::occupied;
  keep_beside(*best);
  return best;
}

bool Interior::take(Point cell) {
  if (uses_[cell] != Use::open && uses_[cell] != Use::kept) return false;
  map_->cover[cell] = content::nothing;
  keep_clear(cell);
  return true;
}

void Interior::draw(Point cell, const content::Glyph& glyph, TerrainId paving, TerrainId cover) {
  using Role = content::Glyph::Role;
  if (glyph.role == Role::outside || glyph.role == Role::exit) return;
  TerrainId plain = paving == content::nothing ? theme_->floors.front() : paving;
  if (glyph.role == Role::cave_floor) plain = theme_->cave_floor;
  if (glyph.role == Role::wall) plain = theme_->wall;
  map_->ground[cell] = glyph.ground == content::nothing ? plain : glyph.ground;
  map_->cover[cell] = cover;
  drawn_[cell] = 1;
}

void Interior::keep_clear(Point cell) {
  if (uses_[cell] != Use::closed) uses_[cell] = Use::occupied;
  keep_beside(cell);
}

void Interior::add_lakes() {
  using mapgen::Tile;
  Grid<Tile> tiles(uses_.size());
  mapgen::LakeOptions options{
      .lakes = 100, .length = {16, 26}, .open_walls = false, .keep = drawn_};
  for_each_cell(tiles.bounds(), [&](Point cell) {
    tiles[cell] = uses_[cell] == Use::closed ? Tile::wall : Tile::floor;
    if (!is_rock(cell) && uses_[cell] != Use::open) options.keep[cell] = 1;
  });
  mapgen::add_lakes(tiles, options, random_.stream("lakes"));
  for_each_cell(tiles.bounds(), [&](Point cell) {
    const Tile tile = tiles[cell];
    if (tile == Tile::wall || tile == Tile::floor) return;
    map_->ground[cell] = tile == Tile::shallows ? theme_->shallows : theme_->lake;
    uses_[cell] = tile == Tile::deep_water ? Use::closed : Use::kept;
    if (tile != Tile::bridge) return;
    const bool runs_north =
        is_walkable(tiles[cell + Point{0, 1}]) && is_walkable(tiles[cell - Point{0, 1}]);
    map_->cover[cell] =
        runs_north ? pack_->roles.bridge_north_south : pack_->roles.bridge_east_west;
  });
}

}  // namespace wendgate::worldgen
