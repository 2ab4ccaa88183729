#pragma once

#include "prover/puzzle.hpp"

namespace wendgate::logic {

/// Adds a step that wins wherever `goal` is met. The player is free to pass it by.
///
/// Used for the level's own goal, this leaves every position as winnable as it was, and only makes
/// more of them reachable. So `proved` and `unwinnable` stand, and so does a trap that meets the
/// goal nowhere on its way. The gain is that collecting what the goal needs closes no door.
void offer_victory(Puzzle& puzzle, const Goal& goal);

// These two end the game at `goal` as the rules do, and need a start that does not meet it. A move
// that ends the game wins if it is the player's own and achieves the aim. Any other is left out: it
// is no way to the aim, and nothing is asked of a game that is over.

void aim_at_goal(Puzzle& puzzle, const Goal& goal);
void aim_at_quest(Puzzle& puzzle, const Goal& goal, const Condition& settled);

}  // namespace wendgate::logic
