#pragma once

#include "wendgate/logic/play.hpp"

namespace wendgate::logic {

/// The same level, begun from a state of play: the counts are its inventory, paid locks cost and
/// give nothing, and used events need `false`. Sections, gates, events, quests and names keep their
/// numbers, so a trace of the result goes on from `state` in `graph`.
Graph resumed(const Graph& graph, const State& state);

}  // namespace wendgate::logic
