#pragma once

#include <vector>

#include "wendgate/plot/level_plan.hpp"
#include "wendgate/world/survey.hpp"

namespace wendgate {

/// A world's cells as sections and doors. Plain gates that touch, as a double door's do, are one.
struct FloorPlan {
  explicit FloorPlan(world::World world);

  struct Doorway {
    std::vector<world::ObjectRef> gates;
    std::vector<world::Position> cells;
  };

  plot::PlainLevel level;
  std::vector<Doorway> doorways;  ///< By door.
  /// By map: the section of each cell that anyone can stand on, and that is no gate's.
  std::vector<Grid<logic::SectionId>> floors;
};

}  // namespace wendgate
