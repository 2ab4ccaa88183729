#pragma once

#include "journey.hpp"

namespace wendgate::bots {

/// Works through the prover's errands, and asks for new ones when they no longer fit.
class Agenda {
 public:
  /// With `does_quests`, it finishes each side quest that it can before it goes on to win.
  Agenda(game::Wayfinder& wayfinder, bool does_quests)
      : journey_(wayfinder), does_quests_(does_quests) {}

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
  void plan(const Game& game);
  Wish run_errand(const Game& game);
  Wish call_on(const Game& game, const world::Person& speaker, ObjectRef deed);
  void strike_off();

  Journey journey_;
  bool does_quests_;  ///< Until it has listed them.
  /// Those that it has yet to try, the easiest last.
  std::vector<const world::Quest*> quests_;
  const world::Quest* quest_ = nullptr;  ///< What the errands are for, unless they are to win.
  Position speaker_at_;                  ///< Where the journey expects to find them.
  std::vector<ObjectRef> errands_;       ///< Last first.
  bool is_planned_ = false;
  int done_ = 0;
};

}  // namespace wendgate::bots
