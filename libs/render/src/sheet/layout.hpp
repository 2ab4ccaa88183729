#pragma once

#include <vector>

#include "wendgate/world/world.hpp"

namespace wendgate::render {

// Heights and gaps on the sheet, in cells.
inline constexpr int sheet_margin = 2;
inline constexpr int heading_height = 5;
inline constexpr int caption_height = 2;

/// Maps that are shown together: an outdoor map by itself, or a dungeon's floors under a heading.
struct Panel {
  std::vector<int> maps;
  const world::Zone* zone = nullptr;  ///< The one whose dungeon this is.
  bool captioned = false;             ///< There is a caption under each map.
  Rect area;
};

/// The sheet that shows every map, in cells.
struct Layout {
  Size size;
  Rect title;
  std::vector<Panel> panels;
  std::vector<Point> corners;  ///< By map.
};

Layout plan_sheet(const world::World& world);

}  // namespace wendgate::render
