#pragma once

#include <span>
#include <vector>

#include "prover/puzzle.hpp"
#include "wendgate/logic/play.hpp"

namespace wendgate::logic {

// A path is a list of steps with the walks between them left out.

/// A winning path reordered, if that still wins, to follow up whatever was last opened, and
/// otherwise to take the nearest step.
std::vector<StepId> reordered(const Board& board, std::vector<StepId> path);

struct Journey {
  Trace trace;
  bool is_won = false;
};

/// Every move of a path on a board of unmerged sections. It stops early if it wins the game.
Journey played_out(const Play& play, const Board& board, std::span<const StepId> path);

}  // namespace wendgate::logic
