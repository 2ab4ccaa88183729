#pragma once

#include "wendgate/game/wayfinder.hpp"

namespace wendgate::ui {

/// Where the hero whose turn it is can go, with the steps that are left in a battle.
class Footwork {
 public:
  using Cells = std::vector<Point>;

  Cells in_reach(const game::Game& game);
  /// The cells to enter, in order. It stops short where the steps run out.
  std::optional<Cells> way_to(const game::Game& game, Point goal);
  /// The same, to the nearest cell from which the hero's weapon reaches `foe`.
  std::optional<Cells> way_to_strike(const game::Game& game, const game::Actor& foe);

 private:
  std::optional<Cells> find(const game::Game& game, int steps, bool passes_friends,
                            const std::function<bool(Point)>& is_end);
  std::optional<Cells> set_out(const game::Game& game, const std::function<bool(Point)>& is_end);

  game::Wayfinder wayfinder_;
};

}  // namespace wendgate::ui
