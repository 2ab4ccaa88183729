#include "shopper.hpp"

#include <algorithm>

#include "goods.hpp"

namespace wendgate::bots {
namespace {

constexpr int scant_provisions = 700;
constexpr int steps_between_trips = 300;

std::vector<Position> stalls_of(const Game& game) {
  std::vector<Position> stalls;
  for (const ObjectRef event : game.setting().survey().events) {
    const content::CreatureId kind = game.setting().role(event).creature;
    if (kind && game.rules()[kind].role == Creature::Role::merchant && !game.marks(event).used) {
      stalls.push_back(game.world().position_of(event));
    }
  }
  return stalls;
}

}  // namespace

bool Shopper::is_due(const Game& game, std::optional<ObjectRef> errand) {
  if (is_due_ || !errand) return is_due_;
  const game::Tally& tally = game.state().tally;
  if (!boss_ && game.setting().role(*errand).creature) boss_ = errand;
  // Between dungeons, and after a defeat, a town is on the way.
  const bool has_left_dungeon = boss_ && game.marks(*boss_).used && errand->map != boss_->map;
  const bool is_short = tally.steps - steps_ > steps_between_trips &&
                        game.food() < scant_provisions && provisions(game) < scant_provisions &&
                        provisions_for_sale(game) >= scant_provisions;
  is_due_ = has_left_dungeon || tally.defeats > defeats_ || is_short;
  return is_due_;
}

Wish Shopper::approach(const Game& game) {
  if (game.merchant() != nullptr) return {};
  const std::vector<Position> stalls = stalls_of(game);
  if (stalls.empty()) return {};
  return trip_.travel(game, [&](Position at) {
    return std::ranges::any_of(stalls, [&](Position stall) {
      return stall.map == at.map && steps_between(stall.cell, at.cell) <= 1;
    });
  });
}

void Shopper::finish(const Game& game) {
  is_due_ = false;
  if (boss_ && game.marks(*boss_).used) boss_.reset();
  steps_ = game.state().tally.steps;
  defeats_ = game.state().tally.defeats;
  trip_.forget();
}

}  // namespace wendgate::bots
