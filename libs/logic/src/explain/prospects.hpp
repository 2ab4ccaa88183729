#pragma once

#include <vector>

#include "wendgate/logic/explain.hpp"

namespace wendgate::logic {

/// A reach with every answer `unsure`.
Reach unknown_reach(const Graph& graph);

/// Plays a kinder game, in which the player is everywhere at once and can take back any move. What
/// is out of reach even there becomes `no` in `reach`, whose own `no`s are trusted. Returns bounds
/// that no count ever leaves, by NameId.
std::vector<Bounds> rule_out(const Graph& graph, Reach& reach);

}  // namespace wendgate::logic
