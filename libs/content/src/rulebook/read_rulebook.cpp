#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "dialogue/readers.hpp"
#include "quests/parts.hpp"
#include "rulebook/parts.hpp"
#include "sections.hpp"
#include "wendgate/content/casting.hpp"

namespace wendgate::content {
namespace {

constexpr std::string_view whole_rulebook = "rules/*.toml";

const Field& only(Sections& sections, const std::string& key) {
  const std::vector<Field>& found = sections[key];
  if (found.empty()) throw Error(whole_rulebook, fmt::format("no file has [{}]", key));
  if (found.size() > 1) found[1].refuse("this is declared already, at " + found[0].place());
  return found[0];
}

/// Those with an `order` come first, and the rest stay as they are.
std::vector<Field> in_order(const std::vector<Field>& entries) {
  constexpr int last = 100;
  std::multimap<int, Field> sorted;
  for (const Field& entry : entries) {
    int order = last + 1;
    entry.attempt([&] { order = Table(entry).number("order", {1, last}, order); });
    sorted.emplace(order, entry);
  }
  std::vector<Field> ordered;
  ordered.reserve(sorted.size());
  for (auto& [order, entry] : sorted) ordered.push_back(std::move(entry));
  return ordered;
}

template <class Entry>
std::vector<Field> declare(std::vector<Field> fields, std::vector<Entry>& entries) {
  entries.reserve(fields.size());
  for (const Field& field : fields) entries.push_back({.id = folded(field.key())});
  return fields;
}

ItemId find_gold(const Rulebook& rules) {
  if (std::ranges::count(rules.items, Item::Kind::gold, &Item::kind) != 1) {
    throw Error(whole_rulebook, R"(exactly one item must have kind = "gold")");
  }
  const auto gold = std::ranges::find(rules.items, Item::Kind::gold, &Item::kind);
  return {static_cast<int>(gold - rules.items.begin())};
}

}  // namespace

std::string Draft::drawn(const Field& place, std::string sprite) const {
  if (!sprites.contains(sprite)) place.report(unknown_name("sprite", sprite, pack->sprites));
  return sprite;
}

Rulebook read_rulebook(const Pack& pack) { return read_rulebook(pack, nullptr); }

Rulebook read_rulebook(const Pack& pack, Audit* audit) {
  constexpr std::size_t most_entries = 1000;
  // An actor may have every status at once, and the sum of their stats must stay small.
  constexpr std::size_t most_statuses = 64;
  Sections sections = read_sections(
      pack.files, "rules/",
      {"statuses", "skills", "items", "creatures", "lairs", "tuning", "optics", "tempers", "trades",
       "services", "shops", "markets", "resources", "stations", "crafts", "jobs", "tastes"},
      audit);
  Draft draft{.pack = &pack, .sprites = {pack.sprites.begin(), pack.sprites.end()}};
  Rulebook& rules = draft.rules;
  const auto statuses = declare(gather(sections["statuses"], most_statuses), rules.statuses);
  const auto skills = declare(gather(sections["skills"], most_entries), rules.skills);
  const auto creatures =
      declare(in_order(gather(sections["creatures"], most_entries)), rules.creatures);
  const auto items = declare(gather(sections["items"], most_entries), rules.items);
  const auto lairs = declare(gather(sections["lairs"], most_entries), rules.lairs);

  const auto fill = [&](const std::vector<Field>& fields, auto& entries, const auto& read) {
    for (std::size_t i = 0; i < fields.size(); ++i) {
      attempt(audit, [&] { read(fields[i], draft, entries[i]); });
    }
  };
  fill(statuses, rules.statuses, read_status);
  fill(skills, rules.skills, read_skill);
  fill(creatures, rules.creatures, read_creature);
  fill(items, rules.items, read_item);
  fill(lairs, rules.lairs, read_lair);
  attempt(audit, [&] { rules.tuning = read_tuning(only(sections, "tuning")); });
  attempt(audit, [&] { rules.optics = read_optics(only(sections, "optics"), draft); });
  attempt(audit, [&] {
    rules.casting =
        std::make_shared<Casting>(read_casting(sections["tempers"], sections["trades"], draft));
  });
  attempt(audit, [&] { rules.economy = read_economy(sections, draft); });
  attempt(audit, [&] { rules.stories = read_stories(pack, rules, audit); });
  attempt(audit, [&] { rules.quests = read_quests(draft, audit); });
  rules.gold = find_gold(rules);
  attempt(audit, [&] { rules.dialogue = read_dialogue(draft, audit); });
  if (rules.all_of(Creature::Role::hero).empty()) {
    throw Error(whole_rulebook, R"(some creature must have role = "hero")");
  }
  return std::move(rules);
}

}  // namespace wendgate::content
