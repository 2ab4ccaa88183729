#pragma once

#include "prover/puzzle.hpp"
#include "prover/reductions.hpp"
#include "wendgate/logic/play.hpp"

namespace wendgate::logic {

/// The graph's moves as steps, with a place for each section and no way to win yet.
/// `target` is what the caller will ask for, apart from the goal.
Puzzle compile(const Play& play, const Condition& target, Reductions& reductions);

}  // namespace wendgate::logic
