#pragma once

#include "wendgate/logic/prover.hpp"

namespace wendgate::logic {

/// A walkthrough alone, which is found sooner than a proof. Nothing if there is none, or if
/// `most_states` run out. `graph` must be valid.
std::optional<Trace> find_way(const Graph& graph, std::int64_t most_states);

}  // namespace wendgate::logic
