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
Wish buy_best(const Game& game, const Merit& merit) {
  Wish best;
  std::int64_t most = 0;
  for (const ItemId item : game.wares()) {
    const int price = game.rules()[item].price;
    const std::int64_t worth = price <= game.gold() ? merit(item, std::max(price, 1)) : 0;
    if (worth <= most) continue;
    most = worth;
    best = Command{.kind = Kind::buy, .item = item};
  }
  return best;
}

Wish buy_food(const Game& game) {
  if (provisions(game) >= provisions_wanted) return {};
  return buy_best(game,
                  [&](ItemId item, int price) { return nourishment(game, item) * 10 / price; });
}

Wish buy_potion(const Game& game, int wanted) {
  for (const Stack stack : game.state().bag) {
    if (healing(game, stack.item) > 0) wanted -= stack.count;
  }
  if (wanted <= 0) return {};
  return buy_best(game, [&](ItemId item, int) { return healing(game, item); });
}

Wish buy_gear(const Game& game) {
  constexpr int least_gain = 25;
  return buy_best(game, [&](ItemId item, int) {
    return std::max<std::int64_t>(upgrade_by(game, item).gain - least_gain, 0);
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

int provisions_for_sale(const Game& game) {
  const Wish meal = buy_food(game);
  if (!meal) return 0;
  const int meals = game.gold() / std::max(game.rules()[meal->item].price, 1);
  return std::min(meals, provisions_wanted) * nourishment(game, meal->item);
}

Wish trade(const Game& game) {
  if (const Wish change = equip_better(game)) return change;
  for (const Stack stack : game.state().bag) {
    const Item& item = game.rules()[stack.item];
    if (item.slot || item.kind == Item::Kind::valuable) {
      return Command{.kind = Kind::sell, .item = stack.item, .count = stack.count};
    }
  }
  Wish wish = buy_food(game);
  if (!wish) wish = buy_potion(game, fewest_potions);
  if (!wish) wish = buy_gear(game);
  return wish ? wish : buy_potion(game, most_potions);
}

}  // namespace wendgate::bots
