#include "wendgate/game/shops.hpp"

#include <fmt/core.h>

#include "economy/dealings.hpp"
#include "wendgate/game/words.hpp"

// A shop's morning stock follows from the seed and the day, so only the party's dealings are saved.

namespace wendgate::game {
namespace {

using content::Item;
using content::Storefront;

// In percent.
constexpr int local_discount = 25;
constexpr int far_surcharge = 20;
constexpr int far_premium = 80;
constexpr int best_favour = 15;
constexpr int worst_disfavour = 50;
constexpr int lowest_price = 60;

constexpr int days_on_shelf = 3;
/// In levels.
constexpr int outgrown_after = 6;
constexpr int gear_lag = 2;
/// Of each supply, for a merchant with no entry.
constexpr int ample = 20;
/// Keeps every price and count far from overflowing.
constexpr int most_at_once = 10'000;

/// Valuables have no other use, so they fetch their whole price, and the same everywhere.
int usual_offer(const content::Rulebook& rules, ItemId id) {
  const Item& item = rules[id];
  return item.kind == Item::Kind::valuable ? item.price : item.price * rules.tuning.resale / 100;
}

bool is_regional(const content::Rulebook& rules, ItemId item) {
  return std::ranges::any_of(economy_of(rules).markets, [&](const content::Market& market) {
    return has(market.local, item);
  });
}

const Shelf& shelf_of(const Game& game, ObjectRef keeper) {
  static const Shelf untouched;
  const auto found = game.state().dealings.shelves.find(keeper);
  return found == game.state().dealings.shelves.end() ? untouched : found->second;
}

Shelf& fresh_shelf(Table& table, ObjectRef keeper) {
  Shelf& shelf = table.state.dealings.shelves[keeper];
  const int day = today(table.game);
  if (std::exchange(shelf.day, day) != day) shelf.bought.clear();
  std::erase_if(shelf.sold, [&](const auto& lot) { return lot.first + days_on_shelf <= day; });
  return shelf;
}

bool buy(Table& table, const Shop& shop, Stack stack) {
  const std::vector<Ware> wares = shop.wares();
  const auto ware = std::ranges::find(wares, stack.item, &Ware::item);
  if (ware == wares.end()) return table.refuse("It is not for sale.");
  if (ware->count == 0) return table.refuse("It is sold out until tomorrow.");
  if (ware->count < stack.count) return table.refuse("There are not so many in stock.");
  const std::int64_t price = std::int64_t{ware->price} * stack.count;
  if (price > table.game.gold()) return table.refuse("You cannot afford it.");
  content::take_from(table.state.bag, {table.rules.gold, static_cast<int>(price)});
  content::add_to(table.state.bag, stack);
  Shelf& shelf = fresh_shelf(table, shop.keeper());
  for (auto& [day, lot] : shelf.sold) {
    const int second_hand = std::min(stack.count, content::count_in(lot, stack.item));
    content::take_from(lot, {stack.item, second_hand});
    stack.count -= second_hand;
  }
  content::add_to(shelf.bought, stack);
  return true;
}

void sell(Table& table, const Shop& shop, Stack stack) {
  content::take_from(table.state.bag, stack);
  content::add_to(table.state.bag, {table.rules.gold, shop.offer_for(stack.item) * stack.count});
  Shelf& shelf = fresh_shelf(table, shop.keeper());
  content::add_to(shelf.sold[shelf.day], stack);
}

}  // namespace

int best_offer(const content::Rulebook& rules, ItemId item) {
  const int usual = usual_offer(rules, item);
  if (!is_regional(rules, item)) return usual;
  return std::min(rules[item].price, usual * (100 + far_premium) / 100);
}

int least_price(const content::Rulebook& rules, ItemId item) {
  return std::max(share_of(rules[item].price, lowest_price), best_offer(rules, item));
}

Shop::Shop(const Game& game, ObjectRef keeper)
    : game_(&game), keeper_(keeper), person_(game.setting().person(keeper)) {
  const auto take_on = [&](ObjectRef self) {
    const CreatureId trade = game.setting().role(self).creature;
    is_general_ = is_general_ || game.rules()[trade].role == Creature::Role::merchant;
    for (const Storefront& front : economy_of(game.rules()).shops) {
      if (has(front.keepers, trade) && !has(fronts_, &front)) fronts_.push_back(&front);
    }
  };
  take_on(keeper);
  if (person_ == nullptr) return;
  for (const world::Person& other : game.setting().people()) {
    if (is_dead(game, other) && successor_of(game, other) == person_) take_on(other.self);
  }
  const int regard = regard_of(game, *person_);
  favour_ = -regard * (regard > 0 ? best_favour : worst_disfavour) / most_regard;
  markup_ = markup_of(game, *person_);
}

std::optional<Shop> Shop::of(const Game& game, ObjectRef keeper) {
  if (!game.setting().role(keeper).creature || game.marks(keeper).used) return std::nullopt;
  Shop shop(game, keeper);
  if (shop.fronts_.empty() && !shop.is_general_) return std::nullopt;
  return shop;
}

std::optional<Shop> Shop::of(const Game& game, const Actor& keeper) {
  if (keeper.faction != Faction::folk || !keeper.origin) return std::nullopt;
  return of(game, *keeper.origin);
}

std::string Shop::title() const {
  const std::string& name = game_->world()[keeper_].title;
  const Creature& trade = game_->rules()[game_->setting().role(keeper_).creature];
  return fmt::format("{}'s {}", capitalised(name.empty() ? trade.title : name),
                     fronts_.empty() ? "wares" : fronts_.front()->title);
}

int Shop::level() const {
  // One who belongs to no town has no place in the game, and so keeps up with the party.
  if (person_ == nullptr || !person_->town || fronts_.empty()) return game_->leader().level;
  return std::clamp(game_->world()[keeper_].holding.level, 1, content::most_levels);
}

Shop::Source Shop::source_of(ItemId item) const {
  const content::Market* market =
      entry_named(economy_of(game_->rules()).markets,
                  biome_at(game_->world(), game_->world().position_of(keeper_)));
  if (market == nullptr) return Source::anywhere;
  if (has(market->local, item)) return Source::here;
  return is_regional(game_->rules(), item) ? Source::afar : Source::anywhere;
}

int Shop::freight(ItemId item) const {
  constexpr std::array by_source{0, -local_discount, far_surcharge};
  return by_source[static_cast<int>(source_of(item))];
}

int Shop::charge(int price) const { return price * (100 + favour_ + markup_) / 100; }

int Shop::price_of(ItemId item) const {
  const int percent = 100 + favour_ + markup_ + freight(item);
  return std::max(share_of(game_->rules()[item].price, percent), least_price(game_->rules(), item));
}

int Shop::offer_for(ItemId item) const {
  return (source_of(item) == Source::afar ? best_offer : usual_offer)(game_->rules(), item);
}

std::vector<std::string> Shop::reasons(ItemId item, bool is_buying) const {
  std::vector<std::string> reasons;
  if (!is_buying) {
    if (offer_for(item) > usual_offer(game_->rules(), item)) {
      reasons.emplace_back("Scarce here, so it sells well.");
    }
    return reasons;
  }
  const auto add = [&](int percent, std::string_view if_less, std::string_view if_more) {
    if (percent == 0) return;
    reasons.push_back(fmt::format("{}: {:+}%.", percent < 0 ? if_less : if_more, percent));
  };
  if (price_of(item) == game_->rules()[item].price) return reasons;
  add(freight(item), "From near here", "Brought from afar");
  add(favour_, "You are liked", "You are disliked");
  add(markup_, "For what you have done", "After what has happened");
  return reasons;
}

bool Shop::deals_in(const Storefront& front, ItemId id) const {
  const Item& item = game_->rules()[id];
  if (has(front.stock.items, id)) return item.sold || source_of(id) != Source::afar;
  return has(front.stock.kinds, item.kind) && (item.sold || source_of(id) == Source::here);
}

/// The other shops that are open in its town.
std::vector<const Storefront*> Shop::neighbours() const {
  std::vector<const Storefront*> fronts;
  if (!is_general_ || person_ == nullptr || !person_->town || fronts_.empty()) return fronts;
  for (const world::Person& other : game_->setting().people()) {
    if (other.town != person_->town || &other == person_) continue;
    if (const std::optional<Shop> shop = of(*game_, other.self)) {
      std::ranges::copy(shop->fronts_, std::back_inserter(fronts));
    }
  }
  return fronts;
}

int Shop::morning_stock(ItemId id, std::span<const Storefront* const> neighbours) const {
  const Item& item = game_->rules()[id];
  const auto deals = [&](const Storefront* front) { return deals_in(*front, id); };
  const auto front = std::ranges::find_if(fronts_, deals);
  const bool fills_gap = is_general_ && item.sold && std::ranges::none_of(neighbours, deals);
  if (id == game_->rules().gold || (front == fronts_.end() && !fills_gap)) return 0;

  const int ahead = front == fronts_.end() ? 0 : (*front)->ahead;
  const int best = std::max(level() + ahead, game_->leader().level - (item.slot ? gear_lag : 0));
  const int oldest = std::min(best, game_->leader().level) - outgrown_after;
  if (item.level > best || (item.slot && item.level < oldest)) return 0;
  if (fronts_.empty()) return ample;
  if (item.slot) return game_->party().size() > 1 ? 2 : 1;

  const int depth = (front == fronts_.end() ? fronts_.front() : *front)->depth *
                    (source_of(id) == Source::here ? 2 : 1);
  Random random = Random(game_->setting().seed())
                      .stream(game_->world()[keeper_].name, today(*game_))
                      .stream(item.id);
  return std::max(1, random.between(depth, depth * 3 / 2) / std::max(item.rarity, 1));
}

std::vector<Ware> Shop::wares() const {
  const Shelf& shelf = shelf_of(*game_, keeper_);
  const std::vector<const Storefront*> others = neighbours();
  const int day = today(*game_);
  std::vector<Ware> wares;
  for (ItemId item{0}; item.index < std::ssize(game_->rules().items); ++item.index) {
    const int stocked = morning_stock(item, others);
    int count = std::max(0, stocked - (shelf.day == day ? count_in(shelf.bought, item) : 0));
    for (const auto& [sold_on, lot] : shelf.sold) {
      if (sold_on + days_on_shelf > day) count += count_in(lot, item);
    }
    if (stocked > 0 || count > 0) wares.push_back({item, count, price_of(item)});
  }
  return wares;
}

const Actor* Game::merchant() const {
  const Actor* nearest = nullptr;
  int least = earshot + 1;
  for (const Actor& actor : state_.actors) {
    if (actor.faction != Faction::folk || steps_between(actor, leader()) >= least) continue;
    if (!Shop::of(*this, actor)) continue;
    nearest = &actor;
    least = steps_between(actor, leader());
  }
  return nearest;
}

std::vector<ItemId> Game::wares() const {
  const Actor* keeper = merchant();
  const std::optional<Shop> shop = keeper == nullptr ? std::nullopt : Shop::of(*this, *keeper);
  std::vector<ItemId> items;
  if (shop) std::ranges::transform(shop->wares(), std::back_inserter(items), &Ware::item);
  return items;
}

int Game::resale_price(ItemId item) const { return usual_offer(rules(), item); }

bool trade(Table& table, const Command& command) {
  const Game& game = table.game;
  const Actor* keeper = command.object ? nullptr : game.merchant();
  for (const Actor& actor : game.state().actors) {
    if (command.object && actor.origin == command.object) keeper = listener_at(game, actor.at);
  }
  const std::optional<Shop> shop = keeper == nullptr ? std::nullopt : Shop::of(game, *keeper);
  if (!shop) return table.refuse("There is no merchant here.");
  const Stack stack{command.item, command.count};
  if (stack.item == table.rules.gold || stack.count > most_at_once) {
    return table.refuse("The merchant will not deal in that.");
  }
  const bool buys = command.kind == Command::Kind::buy;
  if (buys && !buy(table, *shop, stack)) return false;
  if (!buys) sell(table, *shop, stack);
  table.tell({.kind = buys ? Event::Kind::bought : Event::Kind::sold,
              .who = Who::of(game.leader()),
              .to = game.leader().at,
              .amount = stack.count,
              .item = stack.item});
  return true;
}

}  // namespace wendgate::game
