#pragma once

#include "wendgate/game/game.hpp"

// Finding the leader's way over the cells that the party remembers, for click-to-travel and for
// exploring. No route here spends a key or goes over a ledge, but at its very last step.

namespace wendgate::game {

/// The cells to enter, in order, to stand on `goal`; or beside it, if it is known to be solid.
/// Empty if the leader is there already, and nothing if no way is known.
std::optional<std::vector<Point>> route_to(const Game& game, Point goal);

/// Whether an object is a chest or a harmless pickup that the party has seen, and can take now.
bool is_worth_taking(const Game& game, ObjectRef ref);

/// What exploring this map calls for next: a step toward the nearest pile, harmless pickup, chest
/// or edge of the known; or taking or using what is here. Nothing when there is no more to explore.
/// Piles at `passed_over` are left alone.
std::optional<Command> explore(const Game& game, std::span<const Position> passed_over = {});

/// The step from a cell to one beside it.
Command step_toward(Point from, Point to);

}  // namespace wendgate::game
