#pragma once

#include "journey.hpp"

namespace wendgate::bots {

/// Decides when to go to a merchant, and gets there.
class Shopper {
 public:
  explicit Shopper(game::Wayfinder& wayfinder) : trip_(wayfinder) {}

  /// `errand` is what the bot would do instead.
  bool is_due(const Game& game, std::optional<ObjectRef> errand);
  /// Nothing once there, or if no merchant is left.
  Wish approach(const Game& game);
  void finish(const Game& game);

 private:
  Journey trip_;
  bool is_due_ = true;
  std::optional<ObjectRef> boss_;  ///< The last that was an errand, since the last visit.
  std::int64_t steps_ = 0;         ///< At the last visit.
  int defeats_ = 0;
};

}  // namespace wendgate::bots
