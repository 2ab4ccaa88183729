#include "shopper.hpp"

#include <algorithm>

#include "goods.hpp"
#include "wendgate/game/folk.hpp"

namespace wendgate::bots {
namespace {

constexpr int scant_provisions = 700;
constexpr int steps_between_trips = 300;
constexpr int steps_between_pricings = 50;

std::vector<Counter> counters_of(const Game& game, const std::vector<ObjectRef>& keepers) {
  std::vector<Counter> counters;
  for (const ObjectRef keeper : keepers) {
    if (const auto shop = game::Shop::of(game, keeper)) counters.push_back({keeper, shop->wares()});
  }
  return counters;
}

Position whereabouts(const Game& game, ObjectRef keeper) {
  const Actor* actor = dweller_of(game, keeper);
  if (actor != nullptr) return {game.state().map, actor->at};
  return game::whereabouts_of(game, *game.setting().person(keeper)).at;
}

bool is_in_business(const Game& game, const world::Person& person) {
  return game.is_there(person.self) &&
         game::whereabouts_of(game, person).kind <= game::Whereabouts::Kind::stays;
}

bool is_in_earshot(const Game& game, ObjectRef keeper) {
  const Actor* actor = dweller_of(game, keeper);
  return actor != nullptr && actor->faction == Faction::folk &&
         steps_between(*actor, game.leader()) <= game::earshot;
}

}  // namespace

std::vector<ObjectRef> Shopper::keepers_of(const Game& game) const {
  // The town that is furthest on has the best goods, and the latest visited is likely the nearest.
  const std::vector<ObjectRef>& havens = game.state().havens;
  std::vector<ObjectRef> keepers;
  std::pair<int, std::ptrdiff_t> best{-1, -1};
  std::map<ObjectRef, int> levels;
  for (const world::Person& person : game.setting().people()) {
    if (!person.town || std::ranges::count(havens, *person.town) == 0) continue;
    levels[*person.town] = std::max(levels[*person.town], game.world()[person.self].holding.level);
  }
  for (const world::Person& person : game.setting().people()) {
    if ((person.town && !levels.contains(*person.town)) || !is_in_business(game, person) ||
        std::ranges::count(out_of_reach_, person.self) > 0 || !game::Shop::of(game, person.self)) {
      continue;
    }
    std::pair<int, std::ptrdiff_t> rank{0, 0};
    if (person.town) {
      rank = {1 + levels[*person.town], std::ranges::find(havens, *person.town) - havens.begin()};
    }
    if (rank < best) continue;
    if (std::exchange(best, rank) < rank) keepers.clear();
    keepers.push_back(person.self);
  }
  return keepers;
}

bool Shopper::is_due(const Game& game, std::optional<ObjectRef> errand) {
  if (is_due_ || !errand) return is_due_;
  const game::Tally& tally = game.state().tally;
  if (!boss_ && game.setting().role(*errand).creature) boss_ = errand;
  // Between dungeons, and after a defeat, a town is on the way.
  const bool has_left_dungeon = boss_ && game.marks(*boss_).used && errand->map != boss_->map;
  is_due_ = has_left_dungeon || tally.defeats > defeats_;
  if (!is_due_ && tally.steps - steps_ > steps_between_trips &&
      tally.steps - priced_at_ > steps_between_pricings && game.food() < scant_provisions &&
      provisions(game) < scant_provisions) {
    priced_at_ = tally.steps;
    is_due_ = provisions_for_sale(game, counters_of(game, keepers_of(game))) >= scant_provisions;
  }
  return is_due_;
}

Wish Shopper::go_to(const Game& game, const std::vector<ObjectRef>& keepers) {
  constexpr int close_by = 12;
  std::vector<Position> places(keepers.size());
  std::ranges::transform(keepers, places.begin(),
                         [&](ObjectRef keeper) { return whereabouts(game, keeper); });
  const auto is_within = [&](int steps, Position at) {
    return std::ranges::any_of(places, [&](Position place) {
      return place.map == at.map && steps_between(place.cell, at.cell) <= steps;
    });
  };
  // Keepers move about, but from far off any of their places is as good as another.
  if (places != bound_for_ && is_within(close_by, game.position())) trip_.forget();
  bound_for_ = places;
  if (places.empty()) return {};
  return trip_.travel(game, [&](Position at) { return is_within(game::earshot, at); });
}

Wish Shopper::approach(const Game& game) {
  return game.merchant() != nullptr ? Wish() : go_to(game, keepers_of(game));
}

Wish Shopper::shop(const Game& game) {
  // Each pass gives a command, or gives up on one keeper.
  for (;;) {
    if (!purchase_) {
      Wish wish = has_sold_ ? Wish() : approach(game);
      if (!wish && game.merchant() != nullptr) wish = sell_spare(game);
      if (wish) return wish;
      has_sold_ = true;
      trip_.forget();
      purchase_ = next_purchase(game, counters_of(game, keepers_of(game)));
    }
    if (!purchase_ || !purchase_->object) return {};
    const ObjectRef keeper = *purchase_->object;
    if (is_in_earshot(game, keeper)) {
      // It may have been robbed on the way, or the day may have turned.
      purchase_.reset();
      if (const Wish wish = next_purchase(game, counters_of(game, {keeper}))) return wish;
    } else if (const Wish step = go_to(game, {keeper})) {
      return step;
    }
    purchase_.reset();
    out_of_reach_.push_back(keeper);
  }
}

void Shopper::finish(const Game& game) {
  is_due_ = has_sold_ = false;
  if (boss_ && game.marks(*boss_).used) boss_.reset();
  steps_ = game.state().tally.steps;
  defeats_ = game.state().tally.defeats;
  out_of_reach_.clear();
  purchase_.reset();
  trip_.forget();
}

}  // namespace wendgate::bots
