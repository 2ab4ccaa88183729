#pragma once

#include "terms.hpp"
#include "wendgate/game/shops.hpp"

// What to wear, eat, buy and sell.

namespace wendgate::bots {

/// Puts on something from the bag that is better than what some hero wears.
Wish equip_better(const Game& game);

/// Eats what would not be wasted, or anything at all when hungry.
Wish eat(const Game& game);

/// Steps' worth, eaten or in the bag.
int provisions(const Game& game);

/// A shop, and what it has today.
struct Counter {
  ObjectRef keeper;
  std::vector<game::Ware> wares;
};

/// About the steps' worth that its gold would buy.
int provisions_for_sale(const Game& game, std::span<const Counter> counters);

/// Wears or sells something from the bag, with a keeper within earshot.
Wish sell_spare(const Game& game);

/// What it most wants of these shops. The command's `object` is the keeper.
Wish next_purchase(const Game& game, std::span<const Counter> counters);

}  // namespace wendgate::bots
