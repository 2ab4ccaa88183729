#pragma once

#include "deeds.hpp"
#include "hazards.hpp"

namespace wendgate::bots {

/// Commands the heroes while foes are about, in any combat system.
class Fighter {
 public:
  Fighter(game::Wayfinder& wayfinder, std::uint64_t seed) : wayfinder_(&wayfinder), seed_(seed) {}

  /// `quarry`, if anyone, is attacked even if it would sooner be left alone. There is always a
  /// command in a battle.
  Wish next(const Game& game, ActorId quarry);

 private:
  void find_foes(const Game& game, ActorId quarry);
  void note_progress(const Game& game);
  Wish evade(const Game& game);
  Wish clear_doorway(const Game& game);
  Wish close_in(const Game& game);
  Command stand_off(const Game& game) const;

  bool may_stand(const Game& game, Point cell) const;
  bool is_safe_step(const Game& game, Point cell) const;
  bool can_strike_from(const Game& game, Point cell) const;
  Wish step_for(const Game& game, int steps, const Test& allows, const Test& is_end);

  game::Wayfinder* wayfinder_;
  std::uint64_t seed_;

  // Of this moment.
  std::vector<Foe> foes_;
  Hazards hazards_;
  std::optional<ObjectRef> arena_;  ///< A boss's event. It would recover if the leader left.

  int foes_health_ = 0;
  Time harmed_at_ = 0;  ///< When a foe last lost health, or the fight began.
  /// Foes that it cannot get at are walked past until then.
  Time shuns_until_ = 0;
};

}  // namespace wendgate::bots
