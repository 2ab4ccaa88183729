#pragma once

#include "journey.hpp"

namespace wendgate::bots {

/// Works through the prover's errands, and asks for new ones when they no longer fit.
class Agenda {
 public:
  explicit Agenda(game::Wayfinder& wayfinder) : journey_(wayfinder) {}

  /// Strikes off what is done. Must be called before the rest, in each state of the game.
  void update(const Game& game);
  void forget();

  /// Nothing if even new errands cannot be run.
  Wish next(const Game& game);

  std::optional<ObjectRef> errand() const;
  /// Whether some errand is to pay the lock of this gate.
  bool needs_lock(const Game& game, ObjectRef gate) const;
  /// How many errands it has done in all.
  int done() const { return done_; }

 private:
  Wish run_errand(const Game& game);
  void strike_off();

  Journey journey_;
  std::vector<ObjectRef> errands_;  ///< Last first.
  bool is_planned_ = false;
  int done_ = 0;
};

}  // namespace wendgate::bots
