#pragma once

#include <map>

#include "agenda.hpp"
#include "wendgate/bots/bot.hpp"

namespace wendgate::bots {

/// The careless bot's search for everyone whom it can kill, wherever they are.
class Manhunt {
 public:
  Manhunt(game::Wayfinder& wayfinder, Mischief& mischief)
      : chase_(wayfinder), trip_(wayfinder), mischief_(&mischief) {}

  /// Counts the dead. Must be called before the rest, in each state of the game.
  void update(const Game& game, Agenda& agenda);
  /// More of the world may have come within reach.
  void widen() { may_find_more_ = true; }

  /// Whom it has attacked, and not yet given up on.
  ActorId victim() const { return victim_; }
  /// Makes for the nearest person, and strikes them.
  Wish next(const Game& game);

 private:
  bool is_game(const Game& game, const world::Person& person) const;
  /// Whether anyone is left in the dungeon that the party is in.
  bool shares_dungeon(const Game& game) const;
  void count_the_dead(const Game& game);
  Wish stalk(const Game& game);
  Wish travel(const Game& game);

  Journey chase_;
  Journey trip_;
  Mischief* mischief_;

  std::map<ObjectRef, int> attempts_;  ///< By person.
  ActorId victim_ = 0;
  Time chase_ends_ = 0;
  bool may_find_more_ = true;
  bool has_killed_ = false;  ///< Since the errands were last planned.
  std::optional<ObjectRef> errand_;
  int kills_ = 0;
};

}  // namespace wendgate::bots
