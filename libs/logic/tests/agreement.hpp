#pragma once

#include <gtest/gtest.h>

#include "brute_force.hpp"
#include "prover/reductions.hpp"

namespace wendgate::logic::testing {

/// Whether the prover finds what brute force does, with traces that bear it out.
::testing::AssertionResult agrees(const Graph& graph, const BruteForce& truth,
                                  Reductions& reductions);

/// For a level too large for brute force: whether the verdict is `expected` and the traces replay.
::testing::AssertionResult is_decided(const Graph& graph, Verdict expected,
                                      std::int64_t most_states);

}  // namespace wendgate::logic::testing
