#include "play/footwork.hpp"

#include <algorithm>

namespace wendgate::ui {
namespace {

using game::Game;

int steps_left(const Game& game) {
  return game.suffers(game.commanded(), &content::Status::roots) ? 0 : game.state().battle->steps;
}

}  // namespace

std::optional<Footwork::Cells> Footwork::find(const Game& game, int steps, bool passes_friends,
                                              const std::function<bool(Point)>& is_end) {
  const bool leads = game.commanded().id == game.leader().id;
  const auto allows = [&](game::Position at) {
    const game::Actor* other = game.actor_at(at.cell);
    if (other != nullptr && other->is_alive() &&
        (!passes_friends || other->faction == game::Faction::hostile)) {
      return false;
    }
    const world::Footing& footing = game.setting().footings().at(at);
    return game.knows(at) && (leads || !footing.gate || game.senses().is_footing(at.cell));
  };
  const std::optional<game::Way> way =
      wayfinder_.find(game, game.commanded().at, {.steps = steps, .allows = allows},
                      [&](game::Position at) { return is_end(at.cell); });
  if (!way) return std::nullopt;
  Cells cells(way->size());
  std::ranges::transform(*way, cells.begin(),
                         [](const game::Stride& stride) { return stride.to.cell; });
  return cells;
}

Footwork::Cells Footwork::in_reach(const Game& game) {
  Cells cells;
  find(game, steps_left(game), true, [&](Point cell) {
    cells.push_back(cell);
    return false;
  });
  return cells;
}

/// A step onto a friend changes places with them, so it is a last resort.
std::optional<Footwork::Cells> Footwork::set_out(const Game& game,
                                                 const std::function<bool(Point)>& is_end) {
  constexpr int farthest = 30;
  for (const int steps : {steps_left(game), farthest}) {
    for (const bool passes_friends : {false, true}) {
      std::optional<Cells> way = find(game, steps, passes_friends, is_end);
      if (!way) continue;
      way->resize(std::min<std::size_t>(way->size(), steps_left(game)));
      return way;
    }
  }
  return std::nullopt;
}

std::optional<Footwork::Cells> Footwork::way_to(const Game& game, Point goal) {
  const int beside = game.setting().footings().at({game.state().map, goal}).solid ? 1 : 0;
  return set_out(game, [&](Point cell) { return steps_between(cell, goal) <= beside; });
}

std::optional<Footwork::Cells> Footwork::way_to_strike(const Game& game, const game::Actor& foe) {
  game::Actor hero = game.commanded();
  return set_out(game, [&](Point cell) {
    hero.at = cell;
    const game::Actor* there = game.actor_at(cell);
    return (there == nullptr || there->id == hero.id || !there->is_alive()) &&
           game.can_reach(hero, game.attack_of(hero), game::nearest_in(foe.area(), cell));
  });
}

}  // namespace wendgate::ui
