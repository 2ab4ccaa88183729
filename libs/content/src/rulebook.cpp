#include "wendgate/content/rulebook.hpp"

#include <algorithm>

#include "wendgate/content/catalogue.hpp"
#include "wendgate/logic/rule.hpp"

namespace wendgate::content {

Stats& Stats::operator+=(const Stats& more) {
  for (int Stats::* stat :
       {&Stats::health, &Stats::mana, &Stats::power, &Stats::force, &Stats::armour, &Stats::aim,
        &Stats::evasion, &Stats::speed, &Stats::light, &Stats::mending, &Stats::thrift}) {
    this->*stat += more.*stat;
  }
  std::ranges::transform(resistance, more.resistance, resistance.begin(), std::plus{});
  return *this;
}

bool Skill::is_attack() const {
  return std::ranges::any_of(effects, [](const Effect& effect) {
    return effect.whom == Effect::Whom::foes && effect.kind <= Effect::Kind::leap;
  });
}

StatusId Rulebook::status(std::string_view id) const {
  return {index_of(statuses, "status", folded(id))};
}
SkillId Rulebook::skill(std::string_view id) const {
  return {index_of(skills, "skill", folded(id))};
}
ItemId Rulebook::item(std::string_view id) const { return {index_of(items, "item", folded(id))}; }
CreatureId Rulebook::creature(std::string_view id) const {
  return {index_of(creatures, "creature", folded(id))};
}
LairId Rulebook::lair(std::string_view id) const { return {index_of(lairs, "lair", folded(id))}; }

std::vector<CreatureId> Rulebook::all_of(Creature::Role role) const {
  std::vector<CreatureId> found;
  for (int index = 0; index < std::ssize(creatures); ++index) {
    if (creatures[index].role == role) found.push_back({index});
  }
  return found;
}

Stacks Rulebook::parse_stacks(std::string_view text) const {
  constexpr logic::Count most_in_stack = 1'000'000;
  logic::Names names;
  Stacks stacks;
  for (const auto [name, count] : logic::parse_amounts(text, names)) {
    if (count > most_in_stack) throw Error(names[name], "a stack holds at most 1000000");
    add_to(stacks, {item(names[name]), static_cast<int>(count)});
  }
  return stacks;
}

std::string Rulebook::stacks_text(const Stacks& stacks) const {
  logic::Names names;
  logic::Amounts amounts;
  amounts.reserve(stacks.size());
  for (const Stack stack : stacks) {
    amounts.push_back({names.intern((*this)[stack.item].id), stack.count});
  }
  return logic::amounts_text(amounts, names);
}

ItemId Rulebook::roll_item(int level, std::span<const Item::Kind> kinds, Random& random) const {
  const auto weight = [&](const Item& item) {
    if (item.rarity == 0 || item.level > level || std::ranges::count(kinds, item.kind) == 0) {
      return 0;
    }
    // Equipment that the player has outgrown is no reward, though supplies always are.
    const int age = level - item.level;
    return 2520 / item.rarity / (item.slot ? 1 + age * age : 1 + age / 4);
  };
  int total = 0;
  for (const Item& item : items) total += weight(item);
  if (total == 0) return {};
  ItemId id{0};
  for (int left = random.below(total); (left -= weight((*this)[id])) >= 0;) ++id.index;
  return id;
}

void add_to(Stacks& stacks, Stack more) {
  const auto found = std::ranges::find(stacks, more.item, &Stack::item);
  if (found != stacks.end()) {
    found->count += more.count;
  } else if (more.count > 0) {
    stacks.push_back(more);
  }
}

int count_in(const Stacks& stacks, ItemId item) {
  const auto found = std::ranges::find(stacks, item, &Stack::item);
  return found == stacks.end() ? 0 : found->count;
}

void take_from(Stacks& stacks, Stack some) {
  add_to(stacks, {some.item, -some.count});
  std::erase_if(stacks, [](Stack stack) { return stack.count == 0; });
}

}  // namespace wendgate::content
