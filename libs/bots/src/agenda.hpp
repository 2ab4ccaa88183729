#pragma once

#include "journey.hpp"

namespace wendgate::bots {

/// Works through the prover's errands, and asks for new ones when they no longer fit.
class Agenda {
 public:
  /// With `does_quests`, it turns aside for each side quest once the party is strong enough, and
  /// for all that are left before it takes the goal.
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
  struct Prospect {
    const world::Quest* quest = nullptr;
    int level = 0;  ///< Of the worst that it leads past.
  };

  void list_quests(const Game& game);
  bool is_quest_due(const Game& game) const;
  void plan(const Game& game);
  Wish run_errand(const Game& game);
  Wish call_on(const Game& game, const world::Person& speaker, ObjectRef deed);
  void strike_off();

  Journey journey_;
  bool does_quests_;  ///< Until it has listed them.
  /// Those that it has yet to try, the easiest last.
  std::vector<Prospect> quests_;
  const world::Quest* quest_ = nullptr;  ///< What the errands are for, unless they are to win.
  Position speaker_at_;                  ///< Where the journey expects to find them.
  std::vector<ObjectRef> errands_;       ///< Last first.
  bool has_come_to_goal_ = false;
  bool is_planned_ = false;
  int done_ = 0;
};

}  // namespace wendgate::bots
