#pragma once

#include "deeds.hpp"
#include "hazards.hpp"

namespace wendgate::bots {

/// Commands the heroes while foes are about, in any combat system.
class Fighter {
 public:
  Fighter(game::Wayfinder& wayfinder, std::uint64_t seed) : wayfinder_(&wayfinder), seed_(seed) {}

  /// Must follow each command.
  void watch(const Game& game);

  /// `quarry`, if anyone, is attacked even if it would sooner be left alone. There is always a
  /// command in a battle.
  Wish next(const Game& game, ActorId quarry);

 private:
  void find_foes(const Game& game, ActorId quarry);
  /// Then it pays no heed to signals, and flees from a battle that it cannot join.
  bool is_impatient(const Game& game) const;
  Wish evade(const Game& game);
  Wish clear_doorway(const Game& game);
  Wish close_in(const Game& game);
  Wish attack(const Game& game);
  /// Leaves a boss alone while its props and images can be got at.
  Wish attack_helpers(const Game& game);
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

  Time aims_until_ = 0;
  Time ponders_until_ = 0;
  Time watched_at_ = 0;
  Time fruitless_ = 0;  ///< Spent in fights since a foe was last hurt.
  /// Foes that it cannot get at are walked past until then.
  Time shuns_until_ = 0;
  Time spares_helpers_until_ = 0;
};

}  // namespace wendgate::bots
