#pragma once

#include <optional>
#include <vector>

#include "explain/inquirer.hpp"
#include "wendgate/logic/explain.hpp"

namespace wendgate::logic {

/// The counts whose change could make a condition true: each with the amount that it should rise
/// to, or with 0 if it should fall.
Amounts wants_of(const Condition& condition);

/// Whether a rule can move a count the way that is wanted.
bool helps(const Rule& rule, Amount want);

/// Fills in the `reach`, `blockers` and `is_cut_off` of a story. `rest` is the player's own moves
/// from the end of its trap, which do not reach `settled` or, without it, the goal.
void find_blockers(const Graph& rest, const std::optional<Condition>& settled, Inquirer& inquirer,
                   Story& story);

}  // namespace wendgate::logic
