#pragma once

#include <cstdint>
#include <string_view>

#include "wendgate/core/grid.hpp"

// What the wall-and-floor generators share. Each gives a map whose outer edge is wall, and whose
// walkable cells, of which there is at least one, are all joined by their sides. Each throws an
// Error for a size or an option that is out of range.

namespace wendgate::mapgen {

/// The generators use only wall and floor. `add_lakes` adds the rest.
enum class Tile : std::uint8_t { wall, floor, shallows, bridge, deep_water };

constexpr bool is_walkable(Tile tile) { return tile != Tile::wall && tile != Tile::deep_water; }

/// The tile as it is written in a text map.
constexpr char letter_of(Tile tile) {
  constexpr std::string_view letters = "#.,=~";
  return letters[static_cast<int>(tile)];
}

/// True if `area`, which must lie on the map, is all wall.
inline bool is_rock(const Grid<Tile>& tiles, Rect area) {
  return all_cells(area, [&](Point cell) { return tiles[cell] == Tile::wall; });
}

/// Throws an Error unless the map's size is within the limits and its outer edge is all wall.
void require_walled_map(const Grid<Tile>& tiles);

}  // namespace wendgate::mapgen
