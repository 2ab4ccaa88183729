#include "rascal.hpp"

#include <algorithm>
#include <utility>

namespace wendgate::bots {
namespace {

using Kind = Command::Kind;

constexpr int longest_yield = 250;
constexpr int longest_prowl = 150;

/// Takes off something that a hero wears in one of the slots that pass `test`.
template <class SlotTest>
Wish strip(const Game& game, const SlotTest& test) {
  for (int hero = 0; hero < std::ssize(game.party()); ++hero) {
    for (const ItemId item : game.party()[hero].equipment) {
      if (item && test(*game.rules()[item].slot)) {
        return Command{.kind = Kind::unequip, .item = item, .hero = hero};
      }
    }
  }
  return {};
}

}  // namespace

void Rascal::update(const Game& game, Agenda& agenda) {
  note_arrival(game, agenda);
  manhunt_.update(game, agenda);
  const game::State& state = game.state();
  const world::Map& map = game.world().maps[state.map];
  const world::ZoneMark zone = map.zones.value_or(game.leader().at, 0);
  if ((zone != 0 || !map.outdoors) && places_.emplace(map.outdoors, zone).second) {
    drops_bag_ = true;
    manhunt_.widen();
    if (!map.outdoors) {
      drops_slot_ = static_cast<content::Slot>(random_.below(content::slot_count));
      const Time turn = game.combat() == Combat::arcade ? game.pace().round / game::tick : 1;
      meek_turns_ = static_cast<int>(longest_yield * turn * state.heroes);
    }
  }
  if (state.tally.defeats > defeats_ && meek_turns_ > 0) {
    ++mischief_->defeats_sought;
    meek_turns_ = 0;
  }
  defeats_ = state.tally.defeats;
}

Wish Rascal::yield(const Game& game) {
  if (meek_turns_ == 0 || victim() != 0 || !game.is_in_danger()) return {};
  --meek_turns_;
  return wait;
}

Wish Rascal::squander(const Game& game) {
  if (!drops_bag_) return {};
  if (const Wish wish = strip(game, [&](content::Slot slot) { return slot == drops_slot_; })) {
    return wish;
  }
  if (game.state().bag.empty()) {
    drops_bag_ = false;
    drops_slot_.reset();
    return {};
  }
  if (std::ranges::count(dumps_, game.position()) == 0) dumps_.push_back(game.position());
  const Stack stack = game.state().bag.back();
  mischief_->items_dropped += stack.item == game.rules().gold ? 1 : stack.count;
  return Command{.kind = Kind::drop, .item = stack.item, .count = stack.count};
}

Wish Rascal::sell_out(const Game& game) {
  for (const Stack stack : game.state().bag) {
    if (stack.item == game.rules().gold) continue;
    mischief_->items_sold += stack.count;
    return Command{.kind = Kind::sell, .item = stack.item, .count = stack.count};
  }
  return strip(game, [](content::Slot) { return true; });
}

bool Rascal::is_tempting(const Game& game, const Agenda& agenda, Position at) const {
  const world::Footing& footing = game.setting().footings().at(at);
  if (!footing.gate || at == game.position()) return false;
  if (footing.direction) return !spared_.contains(*footing.gate);
  return game.is_unpaid(footing) && !game.world()[*footing.gate].rule.spends.empty() &&
         !agenda.needs_lock(game, *footing.gate);
}

void Rascal::note_arrival(const Game& game, Agenda& agenda) {
  if (game.position() != std::exchange(stepping_to_, {-1, {}})) return;
  const world::Footing& footing = game.setting().footings().at(game.position());
  if (footing.direction) {
    ++mischief_->ledges_jumped;
    spared_.insert(*footing.gate);
  } else {
    ++mischief_->keys_wasted;
    manhunt_.widen();
    agenda.forget();
    agenda.update(game);
  }
}

Wish Rascal::prowl(const Game& game, const Agenda& agenda) {
  // A merchant is of more use first as a buyer.
  if (const Actor* merchant = game.merchant(); merchant && !buyers_.contains(merchant->id)) {
    if (const Wish sale = sell_out(game)) return sale;
    buyers_.insert(merchant->id);
  }
  if (const Wish wish = manhunt_.next(game)) return wish;
  const std::pair occasion(game.state().map, agenda.done());
  if (occasion == searched_ || game.world().maps[occasion.first].outdoors) return {};
  const Test tempts = [&](Position at) { return is_tempting(game, agenda, at); };
  Wish step = detour_.stroll(game, longest_prowl, tempts);
  if (!step) {
    searched_ = occasion;
  } else if (const Position to{occasion.first, game.leader().at + offset(step->way)}; tempts(to)) {
    stepping_to_ = to;
  }
  return step;
}

}  // namespace wendgate::bots
