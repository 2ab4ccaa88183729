#pragma once

#include <cstdint>
#include <optional>

#include "wendgate/core/grid.hpp"
#include "wendgate/mapgen/heights.hpp"

namespace wendgate::mapgen {

enum class Water : std::uint8_t { dry, river, lake, sea };

struct RiverOptions {
  int sea_level = mapgen::sea_level;  ///< 0 to 65,536. Every lower cell is sea.
  /// A river starts where the rain of this many cells has gathered: 1 or more. By default it is 30
  /// and a thousandth of the map.
  std::optional<int> catchment;
  int widest = 3;  ///< 1 to 16. A river widens by a cell each time its flow grows sixfold.
  /// 1 or more. A river crosses a hollow of fewer cells without making a lake. Its surface is level
  /// there, but its bed climbs out; at 1, not even the bed ever rises.
  int least_lake = 1;
};

struct Waters {
  Grid<Water> kinds;
  Heights surface;             ///< The heights, with each hollow filled to where it spills.
  Grid<Direction> downstream;  ///< Where each cell drains. It never leads up the surface.
  Grid<int> flow;              ///< How many cells' rain passes. All across a river it is the same.
};

/// Lets rain fall on every cell and run to the sea. From any river cell, `downstream` leads through
/// rivers and lakes alone, and never uphill, to the sea. A hollow that a river reaches is a lake;
/// the others stay dry. No water leaves by the map's edge: on a map without sea, the first of the
/// lowest cells is a lake where all rivers end. There and in the sea, `downstream` means nothing.
Waters find_waters(const Heights& heights, const RiverOptions& options = {});

}  // namespace wendgate::mapgen
