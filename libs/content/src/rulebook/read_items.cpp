#include <fmt/core.h>

#include "rulebook/parts.hpp"

namespace wendgate::content {
namespace {

using Kind = Item::Kind;

/// "a short sword" gives "short swords", and "a ring of haste" gives "rings of haste".
std::string plural_of(std::string_view title) {
  title = without_article(title);
  const std::string_view noun = title.substr(0, title.find(" of "));
  return fmt::format("{}s{}", noun, title.substr(noun.size()));
}

SkillDefaults defaults_for(const Item& item) {
  const auto doing = [&](const char* verb, const char* preposition) {
    return SkillDefaults{item.id + ".use", item.title, verb + item.title, preposition};
  };
  switch (item.kind) {
    case Kind::weapon: return {item.id + ".use", "Attack", "hit", ""};
    case Kind::food: return doing("eat ", " with");
    case Kind::potion: return doing("drink ", " with");
    case Kind::scroll: return doing("read ", " at");
    default: return doing("use ", " on");
  }
}

void read_equipment(Table& table, const Draft& draft, Item& item) {
  static const std::vector<std::string> slots{"off_hand", "body", "head", "trinket"};
  item.slot = Slot::weapon;
  if (const Field* slot = item.kind == Kind::armour ? table.need("slot") : nullptr) {
    item.slot = static_cast<Slot>(static_cast<int>(Slot::off_hand) + slot->one_of("slot", slots));
  }
  item.stats = read_stats(table);
  for (const Field& name : table.items("users")) {
    name.attempt([&] {
      const CreatureId user = draft.creature(name);
      if (draft.rules[user].role != Creature::Role::hero) {
        name.refuse(fmt::format(R"("{}" is not a hero's class)", name.text()));
      }
      item.users.push_back(user);
    });
  }
}

}  // namespace

const std::vector<std::string>& item_kind_names() {
  static const std::vector<std::string> kinds{"weapon", "armour",   "food", "potion",  "scroll",
                                              "tool",   "valuable", "gold", "material"};
  return kinds;
}

void read_item(const Field& field, Draft& draft, Item& item) {
  Table table(field);
  // The kind decides which other keys there may be, so it cannot wait for `finish`.
  const Field* kind = table.find("kind");
  if (kind == nullptr) field.refuse(R"("kind" is missing)");
  item.kind = static_cast<Kind>(kind->deciding_one_of("kind", item_kind_names()));
  item.title = table.needed_text("title");
  item.plural = table.text("plural", plural_of(item.title));
  item.text = table.needed_text("text");
  item.level = table.number("level", any_level, 1);
  item.price = table.needed_number("price", {1, 10'000});
  item.rarity = table.number("rarity", {0, 20}, 1);
  item.sold = table.flag("sold");
  if (item.kind == Kind::weapon || item.kind == Kind::armour) read_equipment(table, draft, item);
  if (item.kind != Kind::armour && item.kind < Kind::valuable) {
    if (const Field* skill = table.need(item.kind == Kind::weapon ? "attack" : "use")) {
      item.skill = skill_in(*skill, defaults_for(item), draft);
    }
  }
  field.attempt([&] { table.finish(); });
  draft.drawn(field, "item_" + item.id);

  if (item.kind == Kind::weapon && item.skill != SkillId{} &&
      !draft.rules[item.skill].is_attack()) {
    field.refuse("its attack does nothing to foes");
  }
}

}  // namespace wendgate::content
