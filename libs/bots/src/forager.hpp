#pragma once

#include "journey.hpp"

namespace wendgate::bots {

/// Takes the piles and opens the chests that the party has seen near its way.
class Forager {
 public:
  explicit Forager(game::Wayfinder& wayfinder) : detour_(wayfinder) {}

  /// Piles at `passed_over` are left alone.
  Wish next(const Game& game, std::span<const Position> passed_over);

 private:
  void look_about(const Game& game, std::span<const Position> passed_over);
  Wish task_at(const Game& game, Position at) const;

  Journey detour_;
  Position looked_from_{-1, {}};
  int kills_ = 0;  ///< When it last looked.
  std::vector<Position> piles_;
  std::vector<ObjectRef> finds_;
};

}  // namespace wendgate::bots
