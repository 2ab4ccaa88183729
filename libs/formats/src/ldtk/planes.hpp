#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wendgate/tilemap/ldtk.hpp"

namespace wendgate::formats {

/// Levels that the player can walk between, side by side.
struct Plane {
  Size size;
  std::vector<int> levels;
  std::vector<Rect> areas;  ///< Of each of those, in cells.
};

/// Puts each level on one plane. Those of one world and depth share it if they touch, and those of
/// a linear layout only if `joined` says so for their world. Throws an Error that names two levels,
/// if it is not clear which of their cells meet.
std::vector<Plane> lay_out(const tilemap::LdtkProject& project, int cell,
                           const std::vector<bool>& joined);

/// A plane for each level, wherever it lies: the maps of an export join by portals alone.
std::vector<Plane> lay_apart(const tilemap::LdtkProject& project, int cell);

/// A warning for those, if any levels touch.
std::optional<std::string> doubt_of_touching(const tilemap::LdtkProject& project);

}  // namespace wendgate::formats
