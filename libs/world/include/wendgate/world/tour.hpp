#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "wendgate/logic/prover.hpp"
#include "wendgate/world/survey.hpp"

namespace wendgate::world {

/// A walk on one map, and what the player does at its end.
struct Leg {
  int map = 0;
  std::vector<Point> path;  ///< From where the player stands; each cell is one step from the last.
  /// The event or portal used, the gate first opened (the path's last cell), or the goal.
  std::optional<ObjectRef> object;
  std::string text;  ///< "Take the small key."
};

/// A trace played out on the cells, by the rule for a step. Throws std::logic_error if it cannot
/// be.
std::vector<Leg> tour(const World& world, const Survey& survey, const logic::Trace& trace);

/// The order in which areas open, for a player who takes all that is within reach.
struct Openings {
  static constexpr int never = -1;

  std::vector<int> wave_of_section;  ///< 0 is open at the start; or `never`.
  std::vector<bool> is_crossed;      ///< By gate.
  /// By wave: the events used in the wave before that let it open. The first is empty.
  std::vector<std::vector<ObjectRef>> opened_by;
};

/// Exact for a world that is proved and in which nothing gained closes a way, as generated ones
/// are.
Openings openings(const Survey& survey);

/// Whether the player can ever stand on a cell.
bool is_walkable(const Survey& survey, const Openings& openings, Position at);

/// How many such cells there are.
int count_walkable(const Survey& survey, const Openings& openings);

}  // namespace wendgate::world
