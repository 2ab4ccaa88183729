#include <algorithm>

#include "quests/parts.hpp"
#include "sections.hpp"

namespace wendgate::content {
namespace {

Motive read_motive(const Field& field, const QuestStock& stock) {
  Table table(field);
  Motive motive{.id = folded(field.key())};
  if (const Field* trades = table.find("trades")) motive.trades = stock.trades(*trades);
  const std::vector<Field> tempers = table.items("tempers");
  motive.tempers.reserve(tempers.size());
  for (const Field& temper : tempers) motive.tempers.push_back(folded(temper.text()));
  table.finish();
  return motive;
}

Band read_band(const Field& field, const QuestStock& stock) {
  const Rulebook& rules = stock.draft->rules;
  Table table(field);
  Band band{.id = folded(field.key())};
  if (const Field* names = table.need("names")) band.names = names->texts();
  for (const Field& entry : table.items("kinds")) {
    entry.allow_keys({"leader", "lair", "called"});
    const Field leader = entry["leader"];
    Band::Kind kind{stock.named(leader, rules.creatures, "creature"),
                    stock.named(entry["lair"], rules.lairs, "lair"), entry["called"].text()};
    if (!kind.leader || !kind.lair) continue;
    if (rules[kind.leader].is_foe()) {
      band.kinds.push_back(std::move(kind));
    } else if (rules[kind.leader].id == folded(leader.text()) && !stock.is_excused(leader)) {
      leader.report("a leader must be a monster or a boss");
    }
  }
  table.finish();
  if (band.names.empty()) field.refuse("a band needs at least one name");
  return band;
}

}  // namespace

bool QuestPattern::moves(int role) const {
  const auto posts = [&](const QuestEffect& effect) {
    return effect.kind == QuestEffect::Kind::posting && effect.who == role;
  };
  return std::ranges::any_of(effects, posts) ||
         std::ranges::any_of(
             ends, [&](const QuestEnding& end) { return std::ranges::any_of(end.effects, posts); });
}

std::shared_ptr<const QuestGrammar> read_quests(const Draft& draft, Audit* audit) {
  constexpr std::size_t most = 200;
  Sections sections = read_sections(draft.pack->files, "quests/",
                                    {"motives", "bands", "patterns", "favours"}, audit);
  auto grammar = std::make_shared<QuestGrammar>();
  const QuestStock stock{&draft, grammar.get()};
  for (const Field& field : gather(sections["motives"], most)) {
    add_entry(field, grammar->motives, [&] { return read_motive(field, stock); });
  }
  for (const Field& field : gather(sections["bands"], most)) {
    add_entry(field, grammar->bands, [&] { return read_band(field, stock); });
  }
  for (const bool is_favour : {false, true}) {
    for (const Field& field : gather(sections[is_favour ? "favours" : "patterns"], most)) {
      std::optional<QuestPattern> pattern = read_pattern(field, stock, is_favour);
      if (!pattern) continue;
      (is_favour ? grammar->favours : grammar->patterns).push_back(std::move(*pattern));
    }
  }
  return grammar;
}

}  // namespace wendgate::content
