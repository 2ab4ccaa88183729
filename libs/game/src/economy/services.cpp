#include <fmt/core.h>

#include "economy/dealings.hpp"
#include "wendgate/game/jobs.hpp"
#include "wendgate/game/shops.hpp"
#include "wendgate/game/words.hpp"

// What people do for pay, and what they make of gifts.

namespace wendgate::game {
namespace {

using content::count_in;
using content::Service;

constexpr int waking_hour = 7;
constexpr int force_per_honing = 6;
constexpr int armour_per_honing = 5;

/// The least honed of what the party has in a slot, if any can take more.
ItemId next_to_hone(const Game& game, content::Slot slot) {
  ItemId next;
  int least = most_honings;
  for (const Actor& hero : game.party()) {
    const ItemId item = hero.equipment[static_cast<int>(slot)];
    const int honings = count_in(game.state().dealings.honed, item);
    if (!item || honings >= least) continue;
    next = item;
    least = honings;
  }
  return next;
}

std::string key_of(const Service& service) { return "service." + service.id; }

struct Quote {
  const Service* service = nullptr;
  int price = 0;
  ItemId item;  ///< What would be honed.
};

/// The services that a shop could do now.
std::vector<Quote> quotes_of(const Game& game, const Shop& shop) {
  std::vector<Quote> quotes;
  for (const content::Storefront* front : shop.fronts()) {
    for (const int index : front->services) {
      const Service& service = economy_of(game.rules()).services[index];
      Quote quote{&service, service.price + service.per_level * (game.leader().level - 1), {}};
      if (service.hones) {
        quote.item = next_to_hone(game, *service.hones);
        if (!quote.item) continue;
        quote.price = (quote.price + game.rules()[quote.item].price / 2) *
                      (1 + count_in(game.state().dealings.honed, quote.item));
      }
      quote.price = shop.charge(quote.price);
      const bool is_spent =
          service.regard > 0 && was_done_today(game, shop.keeper(), key_of(service));
      if (!is_spent && std::ranges::count(quotes, &service, &Quote::service) == 0) {
        quotes.push_back(quote);
      }
    }
  }
  return quotes;
}

void please_town(Table& table, ObjectRef keeper, const Service& service) {
  mark_done_today(table, keeper, key_of(service));
  const world::Person* host = table.setting.person(keeper);
  for (const world::Person& person : table.setting.people()) {
    const bool is_neighbour = host != nullptr && host->town && person.town == host->town;
    if (&person == host || is_neighbour) change_regard(table, person, service.regard);
  }
}

void sleep_till_morning(Table& table) {
  constexpr int day = 24 * 60;
  const TimeOfDay now = time_of_day(table.game);
  skip_minutes(table, day - (now.hour * 60 + now.minute - waking_hour * 60 + day) % day);
}

void perform(Table& table, ObjectRef keeper, const Quote& quote) {
  const Service& service = *quote.service;
  State& state = table.state;
  if (service.sleeps) sleep_till_morning(table);
  if (quote.item) content::add_to(state.dealings.honed, {quote.item, 1});
  if (service.regard > 0) please_town(table, keeper, service);
  state.food = std::min(state.food + service.feeds * 100, table.rules.tuning.stomach * 100);
  for (Actor& hero : table.party()) {
    refresh(table, hero);
    if (service.heals) {
      relieve(table, hero,
              [&](const Affliction& held) { return table.rules[held.status].harmful; });
      restore(table, hero);
    }
    if (service.status) afflict(table, hero, {service.status, service.rounds});
  }
}

/// " (long sword, 1 of 3)"
std::string honing_words(const Game& game, ItemId item) {
  if (!item) return "";
  return fmt::format(" ({}, {} of {})", without_article(game.rules()[item].title),
                     count_in(game.state().dealings.honed, item) + 1, most_honings);
}

}  // namespace

content::Stats honing_of(const Game& game, ItemId item) {
  const int honings = count_in(game.state().dealings.honed, item);
  if (game.rules()[item].slot == content::Slot::weapon) {
    return {.force = honings * force_per_honing};
  }
  return {.armour = honings * armour_per_honing};
}

void add_dealings(const Game& game, const Actor& person, std::vector<Offer>& offered) {
  if (person.faction != Faction::folk) return;
  if (const std::optional<Shop> shop = Shop::of(game, person)) {
    offered.push_back({"trade", "Show me your wares."});
    for (const Quote& quote : quotes_of(game, *shop)) {
      const Service& service = *quote.service;
      offered.push_back(
          {spelt_out(service.id), service.ask + honing_words(game, quote.item), quote.price,
           Command{.kind = Command::Kind::order, .target = person.at, .keyword = service.id}});
    }
  }
  for (const Notice& notice : notices_at(game, person.at)) {
    if (!notice.refusal.empty()) continue;
    offered.push_back(
        {spelt_out(notice.job->id),
         fmt::format("{} (pays {} gold)", notice.job->ask, notice.shift.pay), 0,
         Command{.kind = Command::Kind::enlist, .target = person.at, .keyword = notice.job->id}});
  }
  if (const world::Person* self = person_of(game, person);
      self != nullptr && takes_gift(game, *self)) {
    offered.push_back({std::string(gift_keyword), "I have something for you."});
  }
}

bool order_service(Table& table, const Command& command) {
  const Game& game = table.game;
  const Actor* keeper = listener_at(game, command.target);
  const std::optional<Shop> shop = keeper == nullptr ? std::nullopt : Shop::of(game, *keeper);
  for (const Quote& quote : shop ? quotes_of(game, *shop) : std::vector<Quote>()) {
    if (quote.service->id != command.keyword) continue;
    if (quote.price > game.gold()) return table.refuse("You cannot afford it.");
    content::take_from(table.state.bag, {table.rules.gold, quote.price});
    note(table, quote.service->told);
    perform(table, shop->keeper(), quote);
    return true;
  }
  return table.refuse("Nobody here offers that.");
}

Liking liking_for(const Game& game, const world::Person& person, ItemId item) {
  Liking liking = Liking::accepts;
  for (const content::Taste& taste : economy_of(game.rules()).tastes) {
    if (!has(taste.trades, game.setting().role(person.self).creature) &&
        !has(taste.tempers, person.temper)) {
      continue;
    }
    if (has(taste.hates, item)) return Liking::hates;
    if (has(taste.likes.items, item) || has(taste.likes.kinds, game.rules()[item].kind)) {
      liking = Liking::loves;
    }
  }
  return liking;
}

bool takes_gift(const Game& game, const world::Person& person) {
  return !was_done_today(game, person.self, "gift");
}

bool give(Table& table, const Command& command) {
  constexpr std::int64_t gold_a_point = 12;
  constexpr std::int64_t most_points = 8;
  constexpr std::array<std::string_view, 3> answers{"takes it with two fingers, and is offended",
                                                    "thanks you", "is delighted"};
  const Game& game = table.game;
  const Actor* other = listener_at(game, command.target);
  const world::Person* person = other == nullptr ? nullptr : person_of(game, *other);
  if (person == nullptr) return table.refuse("There is nobody there to take it.");
  const std::string name = capitalised(name_of(game, *person));
  if (!takes_gift(game, *person)) return table.refuse(name + " will take no more today.");

  const Stack gift{command.item, command.count};
  const Liking liking = liking_for(game, *person, gift.item);
  const std::int64_t worth = std::int64_t{table.rules[gift.item].price} * gift.count;
  const int points = static_cast<int>(std::min(most_points, 1 + worth / gold_a_point));
  const std::array changes{-4, points, 2 * points + 4};
  content::take_from(table.state.bag, gift);
  mark_done_today(table, person->self, "gift");
  change_regard(table, *person, changes[static_cast<int>(liking)]);
  note(table, fmt::format("You give {}. {} {}.", name_of(table.rules, gift), name,
                          answers[static_cast<int>(liking)]));
  return true;
}

}  // namespace wendgate::game
