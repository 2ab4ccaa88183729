#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "skin/skin_parts.hpp"

namespace wendgate::render {

/// How a block of a sheet holds one terrain's tiles.
struct TileLayout {
  struct Slot {
    Point at;  ///< In tiles, from the block's corner.
    Marks marks{};
  };
  /// The terrain itself, in a slot's marks.
  static constexpr LookId own = 1;

  SkinBrush::Kind kind = SkinBrush::Kind::mixed;
  std::vector<Slot> slots;
  /// The tile for a cell with the terrain all round it. If there is one, the others draw a line.
  std::optional<Point> inside;
};

/// Reads a picture in which each tile is three letters by three, or two by two for corners. Throws
/// an Error that names the row.
TileLayout read_layout(std::string_view picture);

/// Their pictures, by name.
std::map<std::string, std::string_view> built_in_layouts();

}  // namespace wendgate::render
