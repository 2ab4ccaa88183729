#pragma once

#include <optional>
#include <vector>

#include "wendgate/logic/graph.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::world {

/// The mark of a blocked cell in Survey::sections.
inline constexpr logic::SectionId no_section = -2;

/// A world's cells and objects as a gate graph, which has the same verdict.
struct Survey {
  /// What a gate of the graph is on the cells.
  struct Crossing {
    std::optional<ObjectRef> portal;
    Position entry;  ///< A cell whose entering crosses the gate from `from` to `to`.
    Position back;   ///< The same for the other way, on a two-way gate.
  };

  logic::Graph graph;
  std::vector<Grid<logic::SectionId>> sections;  ///< By map.
  std::vector<Crossing> crossings;               ///< By gate.
  std::vector<ObjectRef> events;                 ///< By event.

  logic::SectionId section_at(Position at) const { return sections[at.map][at.cell]; }
};

/// `world` must be valid.
Survey survey(const World& world);

}  // namespace wendgate::world
