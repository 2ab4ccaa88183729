#include <algorithm>

#include "rulebook/parts.hpp"
#include "sections.hpp"
#include "wendgate/content/casting.hpp"

namespace wendgate::content {
namespace {

const std::vector<std::string>& workplaces() {
  static const std::vector<std::string> names{"home",   "shop",   "smithy",  "temple",
                                              "tavern", "square", "streets", "outskirts"};
  return names;
}

std::string word_among(const Field* field, std::string_view kind,
                       const std::vector<std::string>& words) {
  return field == nullptr ? "" : words[field->one_of(kind, words)];
}

Trade read_trade(const Field& field, const Draft& draft, CreatureId creature) {
  Table table(field);
  Trade trade{.creature = creature};
  trade.part =
      table.choice("part", {"fixture", "extra", "child", "companion", "rival"}, trade.part);
  trade.is_lost = table.flag("lost");
  trade.works = word_among(table.need("works"), "workplace", workplaces());
  trade.doing = table.needed_text("doing");
  trade.pronoun = word_among(table.find("pronoun"), "pronoun", {"she", "he"});
  for (const Field& biome : table.items("biomes")) {
    // A pack may remove a biome without knowing who lives there.
    if (biome.layer() > 0) biome.entry_of(draft.pack->biomes, "biome");
    trade.biomes.push_back(folded(biome.text()));
  }
  table.finish();
  if (draft.rules[creature].role <= Creature::Role::hero) {
    field.refuse(R"(its creature needs role = "folk", "merchant" or "guide")");
  }
  return trade;
}

}  // namespace

Casting read_casting(const std::vector<Field>& tempers, const std::vector<Field>& trades,
                     const Draft& draft) {
  constexpr std::size_t most_entries = 1000;
  Casting casting;
  for (const Field& field : gather(tempers, most_entries)) {
    add_entry(field, casting.tempers, [&] {
      Table table(field);
      Temper temper{folded(field.key()),
                    word_among(table.find("evenings"), "workplace", workplaces())};
      table.finish();
      return temper;
    });
  }
  const std::vector<Creature>& creatures = draft.rules.creatures;
  for (const Field& field : gather(trades, most_entries)) {
    field.attempt([&] {
      const auto kind = std::ranges::find(creatures, folded(field.key()), &Creature::id);
      // Likewise a creature, or it may give its id to a monster.
      const bool is_gone = kind == creatures.end() || kind->role <= Creature::Role::hero;
      if (is_gone && field.layer() == 0) return;
      if (kind == creatures.end()) {
        field.refuse(unknown_name("creature", field.key(), ids_of(creatures)));
      }
      casting.trades.push_back(
          read_trade(field, draft, {static_cast<int>(kind - creatures.begin())}));
    });
  }
  return casting;
}

}  // namespace wendgate::content
