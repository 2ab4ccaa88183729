#include "forager.hpp"

#include <algorithm>

namespace wendgate::bots {
namespace {

constexpr int look_reach = 11;
constexpr int look_spacing = 4;
constexpr int longest_detour = 16;

}  // namespace

void Forager::look_about(const Game& game, std::span<const Position> passed_over) {
  const Position here = game.position();
  const Rect near = Rect::of(here.cell).grown(look_reach);
  looked_from_ = here;
  kills_ = game.state().tally.kills;
  detour_.forget();
  piles_.clear();
  finds_.clear();
  const auto& piles = game.state().piles;
  const auto end = piles.lower_bound({here.map, {0, near.bottom()}});
  for (auto pile = piles.lower_bound({here.map, {0, near.y}}); pile != end; ++pile) {
    const Position at = pile->first;
    if (near.contains(at.cell) && !pile->second.empty() && game.knows(at) &&
        std::ranges::count(passed_over, at) == 0) {
      piles_.push_back(at);
    }
  }
  for_each_cell(Rect::of({}).grown(1), [&](Point side) {
    for (const ObjectRef ref :
         game.setting().objects_near({here.map, here.cell + side * look_reach})) {
      if (game::is_worth_taking(game, ref) && near.overlaps(game.world()[ref].area)) {
        finds_.push_back(ref);
      }
    }
  });
}

Wish Forager::task_at(const Game& game, Position at) const {
  if (std::ranges::count(piles_, at) > 0 && !game.pile_at(at).empty()) {
    return Command{.kind = Command::Kind::take};
  }
  for (const ObjectRef ref : finds_) {
    if (ref.map == at.map && world::is_within_reach(game.world()[ref], at.cell) &&
        game.is_usable(ref)) {
      return Command{.kind = Command::Kind::use, .object = ref};
    }
  }
  return {};
}

Wish Forager::next(const Game& game, std::span<const Position> passed_over) {
  const Position here = game.position();
  const bool has_moved_on = !detour_.is_planned() && piles_.empty() && finds_.empty() &&
                            steps_between(here.cell, looked_from_.cell) >= look_spacing;
  if (has_moved_on || here.map != looked_from_.map || kills_ != game.state().tally.kills) {
    look_about(game, passed_over);
  }
  if (piles_.empty() && finds_.empty()) return {};
  if (const Wish task = task_at(game, here)) {
    // What it has taken may be dropped again on the same spot.
    if (task->kind == Command::Kind::take) std::erase(piles_, here);
    detour_.forget();
    return task;
  }
  Wish step = detour_.stroll(game, longest_detour, [&](Position at) {
    const world::Footing& footing = game.setting().footings().at(at);
    return task_at(game, at) && !footing.direction && !game.is_unpaid(footing);
  });
  if (step) return step;
  piles_.clear();
  finds_.clear();
  return {};
}

}  // namespace wendgate::bots
