#pragma once

#include "terms.hpp"

namespace wendgate::bots {

/// The leader's way to one place. It is planned once, and joined again after a fight or a detour.
class Journey {
 public:
  explicit Journey(game::Wayfinder& wayfinder) : wayfinder_(&wayfinder) {}

  /// Must follow each change of destination.
  void forget();
  bool is_planned() const { return !way_.empty(); }

  /// The next move by stairs, ledges and recall. Nothing if the leader is there, or cannot get
  /// there.
  Wish travel(const Game& game, const Test& is_end);
  /// The same, by a walk on this map of at most `steps`.
  Wish stroll(const Game& game, int steps, const Test& is_end);

 private:
  /// Whether the leader is on the way, or has been given a short walk back to it.
  bool keep_to_way(const Game& game);
  bool plan(const Game& game, const game::Licence& licence, const Test& is_end);
  Command next_move(const Game& game);

  game::Wayfinder* wayfinder_;
  game::Way way_;  ///< What is left of it, last stride first.
  Position from_;  ///< Where the next stride starts.
  /// The count of defeats when it last recalled. One recall is all that a journey can need, and a
  /// second would mean that the first had not led where it was expected to.
  int recalled_at_ = -1;
};

}  // namespace wendgate::bots
