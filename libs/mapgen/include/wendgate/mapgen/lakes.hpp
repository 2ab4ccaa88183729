#pragma once

#include <cstdint>

#include "wendgate/core/random.hpp"
#include "wendgate/mapgen/walls.hpp"

namespace wendgate::mapgen {

struct LakeOptions {
  /// The map is split into plots half as long again as the longest lake. This percentage of them
  /// are tried for a lake: 0 to 100.
  int lakes = 70;
  Range length{18, 30};  ///< Of a lake with its shallows, in cells: 5 to 128.

  /// A bridge is built only where the way round is over twice its length and this many steps more,
  /// or there is none: 0 to 100.
  int detour = 12;

  /// If false, walls stay, so water only covers floor and no new way opens.
  bool open_walls = true;

  /// Empty, or the size of the map. Cells that are not 0 here stay as they are, and no deep water
  /// touches them. Walkable cells that were joined without crossing any of them still are, so a
  /// kept door never comes between a player and its key.
  Grid<std::uint8_t> keep;
};

/// Lays lakes across the rooms and walls of any map, with shallows between deep water and dry
/// floor. Cells that stay walkable stay joined, by straight bridges if need be, and new shallows
/// are joined to them. Returns how many lakes it laid.
int add_lakes(Grid<Tile>& tiles, const LakeOptions& options, Random random);

}  // namespace wendgate::mapgen
