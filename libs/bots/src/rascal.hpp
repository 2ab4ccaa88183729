#pragma once

#include <set>

#include "manhunt.hpp"

namespace wendgate::bots {

/// The careless bot's mischief. Each piece is done once in each place, so it always comes to an
/// end.
class Rascal {
 public:
  Rascal(game::Wayfinder& wayfinder, Random random, Mischief& mischief)
      : manhunt_(wayfinder, mischief), detour_(wayfinder), random_(random), mischief_(&mischief) {}

  /// Notes new places and what came of its deeds. Must be called before the rest.
  void update(const Game& game, Agenda& agenda);

  /// While it wants a defeat, it lets foes do their worst.
  Wish yield(const Game& game);
  /// The friend whom it has attacked, and not yet given up on.
  ActorId victim() const { return manhunt_.victim(); }
  /// Drops its goods, if it has come to a new place.
  Wish squander(const Game& game);
  /// Sells all that it has, with a merchant within earshot.
  Wish sell_out(const Game& game);
  /// Makes for a friend, a side door or a ledge.
  Wish prowl(const Game& game, const Agenda& agenda);

  /// Where it has dropped things.
  std::span<const Position> dumps() const { return dumps_; }

 private:
  bool is_tempting(const Game& game, const Agenda& agenda, Position at) const;
  void note_arrival(const Game& game, Agenda& agenda);

  Manhunt manhunt_;
  Journey detour_;
  Random random_;
  Mischief* mischief_;

  std::set<std::pair<bool, world::ZoneMark>> places_;  ///< Whether outdoors, and in which zone.
  std::vector<Position> dumps_;
  bool drops_bag_ = false;
  std::optional<content::Slot> drops_slot_;

  int meek_turns_ = 0;  ///< For which it will still not fight back.
  int defeats_ = 0;

  std::set<ObjectRef> spared_;  ///< Ledges that it has done with.
  std::set<ActorId> buyers_;    ///< Merchants to whom it has sold all that they would take.

  std::pair<int, int> searched_{-1, -1};  ///< The map and count of errands when nothing tempted it.
  Position stepping_to_{-1, {}};          ///< A side door or a ledge.
};

}  // namespace wendgate::bots
