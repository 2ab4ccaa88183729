#include <algorithm>

#include "population/district.hpp"

namespace wendgate::worldgen {
namespace {

using content::Item;
using content::ItemId;
using content::Stacks;
using enum Item::Kind;

/// Steps' worth of food for each hundred cells. The way through a dungeon covers more of it.
constexpr int food_outdoors = 18;
constexpr int food_indoors = 85;
/// And this much more in the first place, since one small dungeon can be a long walk.
constexpr int food_to_spare = 500;

/// What a kind of store holds besides food.
struct Bounty {
  int gold = 0;       ///< About this much for each level.
  int equipment = 0;  ///< The percent chance of a piece; each 100 is a sure one.
  int supplies = 0;   ///< The same.
  int lead = 0;       ///< How many levels its items may be ahead of its place.
};

/// By Store::Kind.
constexpr std::array<Bounty, 5> bounties{
    {{4, 15, 60, 0}, {8, 45, 100, 0}, {14, 100, 130, 1}, {20, 130, 200, 1}, {25, 150, 200, 1}}};

class Quartermaster {
 public:
  Quartermaster(world::World& world, const content::Rulebook& rules, Random random)
      : world_(&world), rules_(&rules), random_(random), copies_(rules.items.size()) {
    for (ItemId id{0}; id.index < std::ssize(rules.items); ++id.index) {
      if (rules[id].slot && rules[id].rarity > 0) equipment_.push_back(id);
    }
    for (const content::CreatureId hero : rules.all_of(content::Creature::Role::hero)) {
      for (const content::Stack stack : rules[hero].kit) copies_[stack.item.index] = 1;
    }
    cached_copies_ = copies_;
  }

  void fill(const District& district) {
    std::vector<Store> stores = district.stores;
    // Every third lair has a hoard.
    int lairs = random_.below(3);
    std::erase_if(stores,
                  [&](Store store) { return store.kind == Store::Kind::lair && lairs++ % 3 != 0; });

    // A cache opens too late to feed anyone here. What cannot be stored is owed to the next place.
    const auto is_larder = [](Store store) { return store.kind != Store::Kind::cache; };
    auto larders = static_cast<int>(std::ranges::count_if(stores, is_larder));
    food_owed_ += district.area * (district.outdoors ? food_outdoors : food_indoors) / 100;
    for (const Store store : stores) {
      world::Holding& holding = (*world_)[store.object].holding;
      Stacks stacks = treasure(store.kind, holding.level);
      if (is_larder(store)) add_food(stacks, holding.level, food_owed_ / std::max(larders--, 1));
      holding.items = rules_->stacks_text(stacks);
    }
  }

 private:
  int count_for(int percent) { return percent / 100 + (random_.percent(percent % 100) ? 1 : 0); }

  Stacks treasure(Store::Kind kind, int level) {
    const Bounty& bounty = bounties[static_cast<int>(kind)];
    constexpr std::array supplies{potion, scroll, tool, valuable};
    Stacks stacks{{rules_->gold, bounty.gold * (level + 1) * random_.between(50, 150) / 100}};
    const auto add = [&](ItemId item) {
      if (item) add_to(stacks, {item});
    };
    for (int left = count_for(bounty.equipment); left > 0; --left) {
      add(deal_equipment(level + bounty.lead,
                         kind == Store::Kind::cache ? cached_copies_ : copies_));
    }
    for (int left = count_for(bounty.supplies); left > 0; --left) {
      add(rules_->roll_item(level + bounty.lead, supplies, random_));
    }
    return stacks;
  }

  /// From a deck, the newest first. Rolls would leave some class with no better weapon for long.
  ItemId deal_equipment(int level, std::vector<int>& copies) {
    ItemId best;
    int least = 0;
    for (const ItemId id : equipment_) {
      const Item& item = (*rules_)[id];
      if (item.level > level) continue;
      const int wear = 50 * copies[id.index] + 10 * (level - item.level) +
                       (item.kind == weapon ? 0 : 25) + random_.below(20 + 10 * item.rarity);
      if (best && wear >= least) continue;
      best = id;
      least = wear;
    }
    if (best) ++copies[best.index];
    return best;
  }

  int nourishment(const Item& item) const {
    if (!item.skill) return 0;
    int steps = 0;
    for (const content::Effect& effect : (*rules_)[item.skill].effects) {
      if (effect.kind == content::Effect::Kind::feed) steps += effect.amount;
    }
    return steps;
  }

  void add_food(Stacks& stacks, int level, int steps) {
    if (steps <= 0) return;
    const ItemId meal = rules_->roll_item(level, std::array{food}, random_);
    const int each = meal ? nourishment((*rules_)[meal]) : 0;
    if (each == 0) return;
    const int count = (steps + each - 1) / each;
    add_to(stacks, {meal, count});
    food_owed_ -= count * each;
  }

  world::World* world_;
  const content::Rulebook* rules_;
  Random random_;
  std::vector<ItemId> equipment_;
  std::vector<int> copies_;  ///< By item: how many are in the world so far.
  /// The same for caches, which many players never go back for.
  std::vector<int> cached_copies_;
  int food_owed_ = food_to_spare;
};

}  // namespace

void fill_stores(world::World& world, const content::Rulebook& rules,
                 std::span<const District> districts, Random random) {
  Quartermaster quartermaster(world, rules, random);
  for (const District& district : districts) quartermaster.fill(district);
}

}  // namespace wendgate::worldgen
