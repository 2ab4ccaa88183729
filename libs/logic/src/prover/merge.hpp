#pragma once

#include "prover/puzzle.hpp"
#include "prover/reductions.hpp"

namespace wendgate::logic {

/// Makes one place of any two that the player can always walk between, both ways, for nothing.
/// Whatever can be done in one can be done from the other. The likeliest home becomes place 0.
Puzzle merge_places(const Puzzle& puzzle, Reductions& reductions);

}  // namespace wendgate::logic
