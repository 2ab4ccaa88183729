#include "agenda.hpp"

#include <algorithm>

#include "wendgate/game/errands.hpp"

namespace wendgate::bots {
namespace {

bool is_done(const Game& game, ObjectRef errand) {
  return game.marks(errand).used || game.marks(game.setting().role(errand).lock).paid;
}

}  // namespace

void Agenda::update(const Game& game) {
  if (!is_planned_) {
    errands_ = game::errands(game);
    // It finds its own way, which knows the distances as the prover does not.
    std::erase_if(errands_, [&](ObjectRef errand) { return game::is_mere_travel(game, errand); });
    std::ranges::reverse(errands_);
    journey_.forget();
    is_planned_ = true;
  }
  while (!errands_.empty() && is_done(game, errands_.back())) strike_off();
}

void Agenda::forget() { is_planned_ = false; }

void Agenda::strike_off() {
  errands_.pop_back();
  journey_.forget();
  ++done_;
}

std::optional<ObjectRef> Agenda::errand() const {
  return errands_.empty() ? std::nullopt : std::optional(errands_.back());
}

bool Agenda::needs_lock(const Game& game, ObjectRef gate) const {
  const auto lock_of = [&](ObjectRef ref) { return game.setting().role(ref).lock; };
  return std::ranges::count(errands_, lock_of(gate), lock_of) > 0;
}

Wish Agenda::run_errand(const Game& game) {
  if (errands_.empty()) return {};
  const ObjectRef errand = errands_.back();
  const auto is_end = [&](Position at) { return game::is_place_for(game, errand, at); };
  if (!is_end(game.position())) return journey_.travel(game, is_end);
  if (game.setting().role(errand).creature) return wait;
  if (!game.is_usable(errand)) return {};
  // Nothing marks the use of an event that repeats.
  if (game.world()[errand].repeat) strike_off();
  return Command{.kind = Command::Kind::use, .object = errand};
}

Wish Agenda::next(const Game& game) {
  if (const Wish wish = run_errand(game)) return wish;
  // The only way on may be a spell, which needs quiet.
  if (game.is_in_danger()) return wait;
  forget();
  update(game);
  return run_errand(game);
}

}  // namespace wendgate::bots
