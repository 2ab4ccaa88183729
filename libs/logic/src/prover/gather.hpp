#pragma once

#include <vector>

#include "prover/study.hpp"

namespace wendgate::logic {

/// Takes each of the `wanted` steps that can be walked to and back from, until none is left or one
/// wins. Gives those that it took.
///
/// If they are harmless, the verdict is unchanged. Any way to win still works after them. And a
/// stranded player would be just as stranded with them: either they could still go back for them,
/// or they are cut off where those make no difference.
std::vector<StepId> gather(const Board& board, const Study& study, const Marks& wanted,
                           Position& position);

}  // namespace wendgate::logic
