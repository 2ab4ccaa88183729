#pragma once

#include "terms.hpp"

namespace wendgate::bots {

struct Foe {
  const Actor* actor = nullptr;
  int urgency = 100;  ///< In percent, how much harm to it is worth.
};

/// The best use of the commanded hero's action from where it stands: a blow, a skill, a potion or a
/// scroll. Nothing if none would do any good. `foes` are nearest first.
Wish best_deed(const Game& game, std::span<const Foe> foes);

/// The same, with the weapon alone.
Wish best_blow(const Game& game, std::span<const Foe> foes);

}  // namespace wendgate::bots
