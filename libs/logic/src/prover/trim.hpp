#pragma once

#include <vector>

#include "prover/puzzle.hpp"

namespace wendgate::logic {

/// A winning path without the steps that it can do without.
std::vector<StepId> trimmed(const Board& board, std::vector<StepId> path);

}  // namespace wendgate::logic
