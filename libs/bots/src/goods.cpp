#include "goods.hpp"

#include <algorithm>
#include <numeric>

namespace wendgate::bots {
namespace {

using Kind = Command::Kind;
using Equipment = decltype(Actor::equipment);

constexpr int provisions_wanted = 4500;
constexpr int fewest_potions = 2;
constexpr int most_potions = 5;

/// About the damage that a hero deals before it falls, in units that mean nothing alone.
std::int64_t prowess(const Game& game, const Actor& hero, const Equipment& equipment) {
  const content::Rulebook& rules = game.rules();
  content::Stats stats = game.kind_of(hero).stats;
  const int growth = rules.tuning.hero_growth * (hero.level - 1);
  for (int* stat : {&stats.health, &stats.mana, &stats.power}) *stat += *stat * growth / 100;
  for (const ItemId item : equipment) {
    if (item) stats += rules[item].stats;
  }
  const ItemId weapon = equipment[static_cast<int>(content::Slot::weapon)];
  const SkillId attack =
      weapon && rules[weapon].skill ? rules[weapon].skill : game.kind_of(hero).attack;
  const int blow =
      amount_of(game, attack, Effect::Kind::damage) + amount_of(game, attack, Effect::Kind::drain);
  const int reach = attack ? std::min(rules[attack].range, 5) : 1;
  const int resistance = std::reduce(stats.resistance.begin(), stats.resistance.end());

  std::int64_t worth = std::int64_t{100} * stats.power * stats.health;
  for (const int percent :
       {100 + stats.force, 50 + blow / 2, 94 + 6 * reach, 100 + stats.speed,
        std::min(rules.tuning.hit_chance + stats.aim, 110), 100 + stats.armour, 100 + stats.evasion,
        100 + stats.mana / 5 + resistance / 10 + stats.light + 10 * stats.mending}) {
    worth = worth * std::clamp(percent, 1, 1000) / 100;
  }
  return worth;
}

struct Upgrade {
  int hero = 0;
  std::int64_t gain = 0;  ///< In thousandths.
};

/// For the hero who would gain most by the item.
Upgrade upgrade_by(const Game& game, ItemId item) {
  Upgrade best;
  for (int index = 0; index < std::ssize(game.party()); ++index) {
    const Actor& hero = game.party()[index];
    if (!game.can_equip(hero, item)) continue;
    Equipment changed = hero.equipment;
    changed[static_cast<int>(*game.rules()[item].slot)] = item;
    const std::int64_t before = prowess(game, hero, hero.equipment);
    const std::int64_t gain = (prowess(game, hero, changed) - before) / (before / 1000 + 1);
    if (gain > best.gain) best = {index, gain};
  }
  return best;
}

int nourishment(const Game& game, ItemId id) {
  const Item& item = game.rules()[id];
  return item.kind == Item::Kind::food ? amount_of(game, item.skill, Effect::Kind::feed) : 0;
}

int healing(const Game& game, ItemId id) {
  const Item& item = game.rules()[id];
  return item.kind == Item::Kind::potion ? amount_of(game, item.skill, Effect::Kind::heal) : 0;
}

/// The ware that it can afford with the greatest `merit`, if any has some.
template <class Merit>
Wish buy_best(const Game& game, std::span<const Counter> counters, const Merit& merit) {
  Wish best;
  std::int64_t most = 0;
  for (const Counter& counter : counters) {
    for (const game::Ware ware : counter.wares) {
      if (ware.count == 0 || ware.price > game.gold()) continue;
      const std::int64_t worth = merit(ware);
      if (worth <= most) continue;
      most = worth;
      best = Command{.kind = Kind::buy, .item = ware.item, .object = counter.keeper};
    }
  }
  return best;
}

/// What may turn the stomach is not worth paying for.
int wholesome_steps(const Game& game, ItemId item) {
  const int steps = nourishment(game, item);
  const auto is_foul = [&](const Effect& effect) {
    return effect.status && game.rules()[effect.status].harmful;
  };
  return steps > 0 && std::ranges::none_of(game.rules()[game.rules()[item].skill].effects, is_foul)
             ? steps
             : 0;
}

Wish buy_food(const Game& game, std::span<const Counter> counters) {
  if (provisions(game) >= provisions_wanted) return {};
  return buy_best(game, counters, [&](game::Ware ware) {
    return wholesome_steps(game, ware.item) * 10 / ware.price;
  });
}

Wish buy_potion(const Game& game, std::span<const Counter> counters, int wanted) {
  for (const Stack stack : game.state().bag) {
    if (healing(game, stack.item) > 0) wanted -= stack.count;
  }
  if (wanted <= 0) return {};
  return buy_best(game, counters, [&](game::Ware ware) { return healing(game, ware.item); });
}

Wish buy_gear(const Game& game, std::span<const Counter> counters) {
  constexpr int least_gain = 25;
  return buy_best(game, counters, [&](game::Ware ware) {
    return std::max<std::int64_t>(upgrade_by(game, ware.item).gain - least_gain, 0);
  });
}

}  // namespace

Wish equip_better(const Game& game) {
  Wish best;
  std::int64_t most = 0;
  for (const Stack stack : game.state().bag) {
    const Upgrade upgrade = upgrade_by(game, stack.item);
    if (upgrade.gain <= most) continue;
    most = upgrade.gain;
    best = Command{.kind = Kind::equip, .item = stack.item, .hero = upgrade.hero};
  }
  return best;
}

Wish eat(const Game& game) {
  const int room = game.rules().tuning.stomach - game.food();
  if (room < game.food()) return {};
  for (const Stack stack : game.state().bag) {
    const int steps = nourishment(game, stack.item);
    if (steps > 0 && (steps <= room || game.is_hungry())) {
      return Command{.kind = Kind::consume, .target = game.leader().at, .item = stack.item};
    }
  }
  return {};
}

int provisions(const Game& game) {
  int steps = game.food();
  for (const Stack stack : game.state().bag) steps += nourishment(game, stack.item) * stack.count;
  return steps;
}

int provisions_for_sale(const Game& game, std::span<const Counter> counters) {
  constexpr int fair_share = 5;
  int steps = 0;
  int price = 0;
  for (const Counter& counter : counters) {
    for (const game::Ware ware : counter.wares) {
      const int each = wholesome_steps(game, ware.item);
      if (each == 0 || steps >= provisions_wanted) continue;
      steps += each * std::min(ware.count, fair_share);
      price += ware.price * std::min(ware.count, fair_share);
    }
  }
  return price <= game.gold() ? steps : steps * game.gold() / std::max(price, 1);
}

Wish sell_spare(const Game& game) {
  if (const Wish change = equip_better(game)) return change;
  for (const Stack stack : game.state().bag) {
    const Item& item = game.rules()[stack.item];
    if (item.slot || item.kind == Item::Kind::valuable || item.kind == Item::Kind::material) {
      return Command{.kind = Kind::sell, .item = stack.item, .count = stack.count};
    }
  }
  return {};
}

Wish next_purchase(const Game& game, std::span<const Counter> counters) {
  Wish wish = buy_food(game, counters);
  if (!wish) wish = buy_potion(game, counters, fewest_potions);
  if (!wish) wish = buy_gear(game, counters);
  return wish ? wish : buy_potion(game, counters, most_potions);
}

}  // namespace wendgate::bots
