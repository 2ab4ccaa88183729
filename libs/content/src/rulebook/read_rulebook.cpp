#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "layers/overlay.hpp"
#include "layers/stack.hpp"
#include "rulebook/parts.hpp"

namespace wendgate::content {
namespace {

constexpr std::string_view whole_rulebook = "rules/*.toml";

/// The tables of every file, by their key.
using Sections = std::map<std::string, std::vector<Field>>;

void add_sections(const Field& file, Sections& sections) {
  file.allow_keys({"statuses", "skills", "items", "creatures", "lairs", "tuning", "optics"});
  for (const Field& section : file.entries()) sections[folded(section.key())].push_back(section);
}

/// The same, as one file.
Field joined(const Sections& sections) {
  std::vector<Field> tables;
  for (const auto& [key, parts] : sections) {
    std::vector<Field> entries;
    for (const Field& part : parts) std::ranges::move(part.entries(), std::back_inserter(entries));
    tables.push_back(parts.front().as_table_of(std::move(entries)));
  }
  return Field::parse("", whole_rulebook).as_table_of(std::move(tables));
}

Sections read_sections(const PackFiles& files, Audit* audit) {
  Sections sections;
  for (const auto& [path, text] : files) {
    if (!path.starts_with("rules/") || !folded(path).ends_with(".toml")) continue;
    add_sections(parse_base(files, path, audit), sections);
  }
  if (!has_layers(files)) return sections;
  Sections merged;
  add_sections(overlaid(joined(sections), files, "rules/", Entries::in_tables, audit), merged);
  return merged;
}

const Field& only(Sections& sections, const std::string& key) {
  const std::vector<Field>& found = sections[key];
  if (found.empty()) throw Error(whole_rulebook, fmt::format("no file has [{}]", key));
  if (found.size() > 1) found[1].refuse("this is declared already, at " + found[0].place());
  return found[0];
}

/// Ids are written in saves, commands and lists of stacks, so they are kept plain.
bool is_plain(std::string_view id) {
  constexpr std::size_t longest = 64;
  return !id.empty() && id.size() <= longest && id[0] >= 'a' &&
         id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

/// The entries of some sections, sorted by id, so that it makes no odds which file holds which.
std::vector<Field> gather(const std::vector<Field>& sections, std::size_t most) {
  std::map<std::string, Field> by_id;
  for (const Field& section : sections) {
    for (const Field& entry : section.entries()) {
      const auto [first, is_new] = by_id.emplace(folded(entry.key()), entry);
      if (!is_plain(first->first)) {
        entry.report("an id is a letter from a to z, then up to 63 more, or digits or _");
      }
      if (!is_new) entry.refuse("this is declared already, at " + first->second.place());
      if (by_id.size() > most) section.refuse(fmt::format("there may be {} at most", most));
    }
  }
  std::vector<Field> entries;
  entries.reserve(by_id.size());
  for (auto& [id, entry] : by_id) entries.push_back(std::move(entry));
  return entries;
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
  Sections sections = read_sections(pack.files, audit);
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
  rules.gold = find_gold(rules);
  if (rules.all_of(Creature::Role::hero).empty()) {
    throw Error(whole_rulebook, R"(some creature must have role = "hero")");
  }
  return std::move(rules);
}

}  // namespace wendgate::content
