#include <algorithm>

#include "economy/dealings.hpp"

// The bag, piles and equipment. What progress needs is no item, so none of this can lose it.

namespace wendgate::game {
namespace {

using content::add_to;
using content::count_in;
using content::take_from;

void note(Table& table, Event::Kind kind, Stack stack, const Actor& hero) {
  table.tell({.kind = kind,
              .who = Who::of(hero),
              .to = hero.at,
              .amount = stack.count,
              .item = stack.item});
}

void lift(Table& table, const Actor& hero, Stack stack) {
  const auto pile = table.state.piles.find({table.state.map, hero.at});
  take_from(pile->second, stack);
  if (pile->second.empty()) table.state.piles.erase(pile);
  add_to(table.state.bag, stack);
  note(table, Event::Kind::took, stack, hero);
}

bool take_up(Table& table, const Actor& hero, Stack wanted) {
  const Stacks pile = table.game.pile_at({table.state.map, hero.at});
  if (pile.empty()) return table.refuse("There is nothing here to take.");
  if (!wanted.item) {
    for (const Stack stack : pile) lift(table, hero, stack);
    return true;
  }
  if (count_in(pile, wanted.item) < wanted.count) {
    return table.refuse("There are not so many here.");
  }
  lift(table, hero, wanted);
  return true;
}

bool change_equipment(Table& table, Actor& hero, ItemId item, bool puts_on) {
  if (!table.game.can_equip(hero, item)) return table.refuse("That does not suit this hero.");
  ItemId& worn = hero.equipment[static_cast<int>(*table.rules[item].slot)];
  if (!puts_on && worn != item) return table.refuse("That is not equipped.");
  if (puts_on) take_from(table.state.bag, {item, 1});
  if (worn) add_to(table.state.bag, {worn, 1});
  worn = puts_on ? item : ItemId{};
  refresh(table, hero);
  note(table, puts_on ? Event::Kind::equipped : Event::Kind::unequipped, {item, 1}, hero);
  return true;
}

}  // namespace

bool handle_goods(Table& table, const Command& command) {
  using enum Command::Kind;
  const Actor& mover = table.game.commanded();
  const Stack stack{command.item, command.kind == equip ? 1 : command.count};
  const bool leaves_bag =
      command.kind == drop || command.kind == equip || command.kind == sell || command.kind == give;
  if (leaves_bag && count_in(table.state.bag, stack.item) < stack.count) {
    return table.refuse("You do not have so many.");
  }
  switch (command.kind) {
    case take: return take_up(table, mover, stack);
    case drop:
      take_from(table.state.bag, stack);
      put_down(table, {table.state.map, mover.at}, {stack});
      note(table, Event::Kind::dropped, stack, mover);
      return true;
    case equip:
    case unequip:
      return change_equipment(table, table.party()[command.hero], stack.item,
                              command.kind == equip);
    default: return handle_dealings(table, command);
  }
}

void put_down(Table& table, Position at, const Stacks& stacks) {
  for (const Stack stack : stacks) add_to(table.state.piles[at], stack);
}

void pocket_gold(Table& table, const Actor& hero) {
  const int gold = count_in(table.game.pile_at({table.state.map, hero.at}), table.rules.gold);
  if (gold > 0) lift(table, hero, {table.rules.gold, gold});
}

}  // namespace wendgate::game
