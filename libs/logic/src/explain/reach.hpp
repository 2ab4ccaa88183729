#pragma once

#include "explain/inquirer.hpp"
#include "wendgate/logic/explain.hpp"

namespace wendgate::logic {

/// What the moves of `graph` reach from its start. It has no quests, and no mishap can happen in
/// it. If `later` is given, only what is out of that reach is worth a proof.
Reach find_reach(const Graph& graph, Inquirer& inquirer, const Reach* later = nullptr);

}  // namespace wendgate::logic
