#pragma once

#include "terms.hpp"

// What to wear, eat, buy and sell.

namespace wendgate::bots {

/// Puts on something from the bag that is better than what some hero wears.
Wish equip_better(const Game& game);

/// Eats what would not be wasted, or anything at all when hungry.
Wish eat(const Game& game);

/// Steps' worth, eaten or in the bag.
int provisions(const Game& game);

/// Steps' worth that its gold would buy.
int provisions_for_sale(const Game& game);

/// The next sale or purchase, with a merchant within earshot.
Wish trade(const Game& game);

}  // namespace wendgate::bots
