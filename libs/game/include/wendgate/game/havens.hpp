#pragma once

#include <functional>
#include <optional>

#include "wendgate/game/setting.hpp"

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

}  // namespace wendgate::game
