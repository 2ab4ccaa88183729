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
  /// A gate object between two sections is one gate of the graph, and no section of its own. Its
  /// cells are marked with the section on one side.
  struct Doorway {
    Position at;
    int gate = 0;
  };

  logic::Graph graph;
  std::vector<Grid<logic::SectionId>> sections;  ///< By map.
  std::vector<int> areas;                        ///< By section: its cells, without doorways.
  std::vector<Doorway> doorways;
  std::vector<std::optional<ObjectRef>> gates;  ///< By gate: its portal or gate object, if any.
  std::vector<ObjectRef> events;                ///< By event.
  /// Only where goals need different things: a section with no cells, entered by winning at one.
  std::optional<logic::SectionId> ending;

  logic::SectionId section_at(Position at) const { return sections[at.map][at.cell]; }
};

/// `world` must be valid.
Survey survey(const World& world);

}  // namespace wendgate::world
