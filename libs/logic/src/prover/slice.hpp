#pragma once

#include "prover/lists.hpp"
#include "wendgate/logic/graph.hpp"

namespace wendgate::logic {

/// The names that can bear on where the player goes, on the goal, or on `target`.
///
/// No gate reads any other name, and neither does any event that changes one of these. So the other
/// names can be left out, with the events that change only them.
Marks names_that_matter(const Graph& graph, const Condition& target);

}  // namespace wendgate::logic
