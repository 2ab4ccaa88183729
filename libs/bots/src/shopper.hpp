#pragma once

#include "journey.hpp"

namespace wendgate::bots {

/// Decides when to go to town, and goes round its shops.
class Shopper {
 public:
  explicit Shopper(game::Wayfinder& wayfinder) : trip_(wayfinder) {}

  /// `errand` is what the bot would do instead.
  bool is_due(const Game& game, std::optional<ObjectRef> errand);
  /// Nothing once a keeper is within earshot, or if none can be reached.
  Wish approach(const Game& game);
  /// The next step, sale or purchase. Nothing once it wants no more.
  Wish shop(const Game& game);
  void finish(const Game& game);

 private:
  Wish go_to(const Game& game, const std::vector<ObjectRef>& keepers);
  /// Those of the town that it will shop in, whom it has not failed to reach.
  std::vector<ObjectRef> keepers_of(const Game& game) const;

  Journey trip_;
  bool is_due_ = true;
  std::optional<ObjectRef> boss_;  ///< The last that was an errand, since the last visit.
  std::int64_t steps_ = 0;         ///< At the last visit.
  std::int64_t priced_at_ = 0;  ///< The count of steps when it last thought of the price of food.
  int defeats_ = 0;

  // Of this visit.
  std::vector<Position> bound_for_;
  std::vector<ObjectRef> out_of_reach_;
  Wish purchase_;
  bool has_sold_ = false;
};

}  // namespace wendgate::bots
