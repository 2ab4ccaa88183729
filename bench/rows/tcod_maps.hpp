#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include <libtcod/fov.h>

#include "bench.hpp"
#include "wendgate/core/random.hpp"
#include "wendgate/mapgen/walls.hpp"

namespace wendgate::bench {

using Tiles = Grid<mapgen::Tile>;

/// libtcod's copy of the part of `tiles` in `window`.
inline tcod::MapPtr_ tcod_map(const Tiles& tiles, Rect window) {
  tcod::MapPtr_ map(TCOD_map_new(window.width, window.height));
  for_each_cell(window, [&](Point cell) {
    const bool open = is_walkable(tiles[cell]);
    TCOD_map_set_properties(map.get(), cell.x - window.x, cell.y - window.y, open, open);
  });
  return map;
}

inline std::vector<Point> random_floors(const Tiles& tiles, int count, Random random) {
  std::vector<Point> floors;
  while (std::ssize(floors) < count) {
    const Point cell = random.in(tiles.bounds());
    if (is_walkable(tiles[cell])) floors.push_back(cell);
  }
  return floors;
}

/// The mean CPU time of `work` on one of `cases`.
template <class Case, class Work>
double seconds_each(const std::vector<Case>& cases, const Work& work) {
  return seconds_for([&] { std::ranges::for_each(cases, work); }) / cases.size();
}

inline void require_agreement(bool agree, const std::string& about) {
  if (!agree) throw std::runtime_error("Wendgate and libtcod disagree about " + about);
}

}  // namespace wendgate::bench
