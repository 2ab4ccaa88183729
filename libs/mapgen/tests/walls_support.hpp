#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/core/hash.hpp"
#include "wendgate/core/random.hpp"
#include "wendgate/mapgen/walls.hpp"
#include "wendgate/testing/properties.hpp"

namespace wendgate::mapgen::walls_test {

using wendgate::testing::any_random;

/// Any value of the range, and often one of its ends.
inline int any_in(Range range) {
  const int between = wendgate::testing::any_of(range.least, range.most);
  return *rc::gen::weightedElement<int>({{4, between}, {1, range.least}, {1, range.most}});
}

inline Range any_range_in(Range limits) {
  const int least = any_in(limits);
  return {least, any_in({least, limits.most})};
}

inline Size any_size(int most = 90) { return {any_in({5, most}), any_in({5, most})}; }

/// A plain breadth-first search. -1 where there is no way.
inline Grid<int> steps_from(const Grid<Tile>& tiles, Point start) {
  Grid<int> steps(tiles.size(), -1);
  steps[start] = 0;
  std::vector<Point> queue{start};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Point cell = queue[next];
    for (const Point side : sides) {
      if (!is_walkable(tiles[cell + side]) || steps[cell + side] >= 0) continue;
      steps[cell + side] = steps[cell] + 1;
      queue.push_back(cell + side);
    }
  }
  return steps;
}

inline int count_of(const Grid<Tile>& tiles, Tile tile) {
  return static_cast<int>(std::ranges::count(tiles.cells(), tile));
}

/// What every map promises: its size, a wall all round, and one piece of walkable ground.
inline bool is_sound(const Grid<Tile>& tiles, Size size) {
  const Rect inside = tiles.bounds().grown(-1);
  const auto first = std::ranges::find_if(tiles.cells(), is_walkable);
  if (tiles.size() != size || first == tiles.cells().end() ||
      !all_cells(tiles.bounds(),
                 [&](Point p) { return inside.contains(p) || tiles[p] == Tile::wall; })) {
    return false;
  }
  const Grid<int> steps =
      steps_from(tiles, tiles.point_at(static_cast<int>(first - tiles.cells().begin())));
  return all_cells(inside, [&](Point p) { return !is_walkable(tiles[p]) || steps[p] >= 0; });
}

/// The independent loops of a connected map: its edges, less those of a tree.
inline int loops_in(const Grid<Tile>& tiles) {
  int loops = 1;
  for_each_cell(tiles.bounds(), [&](Point cell) {
    if (!is_walkable(tiles[cell])) return;
    --loops;
    for (const Point step : {Point{1, 0}, Point{0, 1}}) {
      loops += is_walkable(tiles[cell + step]) ? 1 : 0;
    }
  });
  return loops;
}

inline std::string text_of(const Grid<Tile>& tiles) {
  std::string text;
  for (int y = 0; y < tiles.height(); ++y) {
    for (const Tile tile : tiles.row(y)) text += letter_of(tile);
    text += '\n';
  }
  return text;
}

inline std::string hash_of(const Grid<Tile>& tiles) {
  return hash_text(hash_bytes(text_of(tiles)));
}

inline Grid<Tile> drawn(std::initializer_list<std::string_view> rows) {
  Grid<Tile> tiles({static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())});
  for_each_cell(tiles.bounds(), [&](Point cell) {
    tiles[cell] = rows.begin()[cell.y][cell.x] == '#' ? Tile::wall : Tile::floor;
  });
  return tiles;
}

}  // namespace wendgate::mapgen::walls_test
