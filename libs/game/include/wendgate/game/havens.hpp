#pragma once

#include <functional>
#include <optional>

#include "wendgate/game/game.hpp"

// Towns as the game knows them: by their labels.

namespace wendgate::game {

/// Where a town keeps creatures off. A label of a kind is round all its buildings, so it needs
/// less of `haven_reach` than one that marks only a square.
inline Rect haven_of(const world::Object& town) {
  return town.area.grown(town.holding.kind.empty() ? haven_reach : haven_reach / 2);
}

/// The plain cell that `suits` nearest to the middle of a town's square, or of a town with none.
std::optional<Position> landing_in(const Setting& setting, ObjectRef town,
                                   const std::function<bool(Position)>& suits);

/// Where recall to a town would put the party. Nothing if a gate has shut the way there, in which
/// case it leads to its own target.
std::optional<Position> recall_landing(const Game& game, ObjectRef town);

}  // namespace wendgate::game
