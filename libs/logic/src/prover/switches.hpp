#pragma once

#include <vector>

#include "prover/puzzle.hpp"

namespace wendgate::logic {

/// Counts of 0 or 1 that nothing changes but levers. A lever toggles them all, and does no more.
struct Switch {
  std::vector<NameId> names;
  std::vector<StepId> sure_levers;  ///< Those by which it is set at will.
};

/// The switches whose setting matters in few places, each numbered by its place in `all`.
///
/// A switch can be set at will beside a lever that asks for nothing. It can also be set at will in
/// every steady place, if a steady lever must be within reach before any other is pulled: until
/// then the switch is as it began, and afterwards the player can walk to that lever and back.
struct Switches {
  std::vector<Switch> all;
  Marks possible;  ///< By step. Leaves out some short cuts, which change no verdict.
  /// By place: the switches that can be read from there before they can next be set at will.
  std::vector<std::vector<int>> carried;
  /// By step: the switches that it reads or throws, and those that either of its ends carries.
  std::vector<std::vector<int>> of_step;
};

Switches find_switches(const Board& board);

}  // namespace wendgate::logic
