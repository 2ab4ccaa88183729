#pragma once

#include "wendgate/logic/prover.hpp"
#include "wendgate/world/survey.hpp"

namespace wendgate::world {

/// What a walkthrough asks of the player.
struct Effort {
  int steps = 0;
  /// The percentage of those that are onto a cell that was trodden before.
  int backtracking = 0;
  /// In tenths: how many of its remaining tasks could be done next, on average. A task is an event,
  /// or the first crossing of a lock. A world with one order of play has 10.
  int branching = 0;
};

Effort effort_of(const World& world, const Survey& survey, const logic::Trace& walkthrough);

}  // namespace wendgate::world
