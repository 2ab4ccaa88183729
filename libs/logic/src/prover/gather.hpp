#pragma once

#include <vector>

#include "prover/study.hpp"

namespace wendgate::logic {

/// Takes each of the `wanted` steps that can be walked to and back from, until none is left or one
/// wins. Gives those that it took.
///
/// If they are harmless, the verdict is unchanged. Any way to win still works after them. And a
/// stranded player could still go back for them, since no place is perilous, and would be just as
/// stranded as one who had taken them first.
std::vector<StepId> gather(const Board& board, const Study& study, const Marks& wanted,
                           Position& position);

}  // namespace wendgate::logic
