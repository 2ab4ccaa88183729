#include <algorithm>

#include <fmt/core.h>

#include "quests/parts.hpp"
#include "wendgate/content/wording.hpp"

namespace wendgate::content {
namespace {

using Kind = QuestRole::Kind;

constexpr std::size_t most_roles = 24;
constexpr std::size_t most_words = 64;
constexpr std::array<std::string_view, 5> kind_names{"place", "person", "stranger", "foe", "thing"};
constexpr std::array<std::string_view, 4> world_slots{"island", "land", "dungeon", "boss"};

std::string_view name_of(Kind kind) { return kind_names[static_cast<int>(kind)]; }

Kind kind_of(const Field& role) {
  for (std::size_t kind = 0; kind < kind_names.size(); ++kind) {
    if (role.find(kind_names[kind])) return static_cast<Kind>(kind);
  }
  role.refuse(R"(a role needs one of "person", "stranger", "place", "foe" and "thing")");
}

bool is_of_kind(const QuestRole& role, Kind kind) {
  return kind == Kind::person ? role.is_someone() : role.kind == kind;
}

/// What may follow a role's name and a dot in a slot.
std::vector<std::string_view> facets_of(const QuestRole& role) {
  if (role.kind == Kind::place) return {"where"};
  if (role.kind == Kind::foe) return {"band", "kind"};
  if (role.kind == Kind::thing) return {};
  std::vector<std::string_view> facets{"where", "home", "town", "trade"};
  std::ranges::transform(gendered_words, std::back_inserter(facets), &GenderedWord::he);
  return facets;
}

std::pair<std::string_view, std::string_view> split_at_dot(std::string_view name) {
  const std::size_t dot = name.find('.');
  if (dot == std::string_view::npos) return {name, ""};
  return {name.substr(0, dot), name.substr(dot + 1)};
}

bool is_word(const Field& entry) { return !entry.is_table() && folded(entry.key()) != "settings"; }

}  // namespace

std::vector<CreatureId> QuestStock::trades(const Field& names) const {
  std::vector<CreatureId> found;
  for (const Field& name : names.items()) {
    const CreatureId trade = named(name, draft->rules.creatures, "creature");
    if (!trade) continue;
    const Creature& creature = draft->rules[trade];
    if (creature.role > Creature::Role::hero) {
      found.push_back(trade);
    } else if (creature.id == folded(name.text()) && !is_excused(name)) {
      name.report(fmt::format(R"("{}" is no trade, but a hero or a foe)", creature.id));
    }
  }
  return found;
}

Playbill::Playbill(Table& pattern, const QuestStock& stock) : stock_(&stock) {
  const Field* roles = pattern.find("roles");
  const std::vector<Field> shared = roles != nullptr ? roles->entries() : std::vector<Field>{};
  const std::vector<Field> tellings = pattern.items("tellings");
  cast_.push_back({.id = "giver"});
  name_roles(shared);
  if (tellings.empty()) {
    tellings_.push_back(read_telling(Field::parse("", ""), shared));
    return;
  }
  name_roles(tellings.front().entries());
  tellings_.reserve(tellings.size());
  for (const Field& telling : tellings) tellings_.push_back(read_telling(telling, shared));
}

void Playbill::name_roles(const std::vector<Field>& fields) {
  for (const Field& field : fields) {
    const std::string id = folded(field.key());
    const bool is_new = std::ranges::count(cast_, id, &QuestRole::id) == 0;
    if (std::ranges::count(world_slots, id) > 0 || id == "town" || id == "price") {
      field.refuse("this name has a meaning already");
    }
    if (is_word(field) && !is_new) field.refuse("a role has this name already");
    if (is_word(field)) words_.push_back(id);
    if (field.is_table() && is_new) cast_.push_back({.id = id, .kind = kind_of(field)});
    if (cast_.size() > most_roles || words_.size() > most_words) {
      field.refuse(fmt::format("there may be {} roles and {} words", most_roles, most_words));
    }
  }
}

Telling Playbill::read_telling(const Field& field, const std::vector<Field>& shared) {
  Telling telling{.settings = {QuestSetting::town}};
  std::vector<std::string> keys = ids_of(cast_);
  keys.insert(keys.end(), words_.begin(), words_.end());
  keys.emplace_back("settings");
  field.allow_keys(keys);
  if (const std::optional<Field> settings = field.find("settings")) {
    telling.settings = settings->choices<QuestSetting>("setting", {"town", "deep", "dungeon"});
  }
  for (const QuestRole& named : cast_) {
    std::optional<Field> role = field.find(named.id);
    const auto common =
        std::ranges::find(shared, named.id, [](const Field& entry) { return folded(entry.key()); });
    if (!role && common != shared.end()) role = *common;
    if (!role && named.id != "giver") field.refuse(fmt::format(R"("{}" is missing)", named.id));
    telling.roles.push_back(role ? read_role(*role) : named);
    if (role && telling.roles.back().kind != named.kind) {
      role->refuse(fmt::format("this role must be a {}", name_of(named.kind)));
    }
  }
  for (const std::string& word : words_) {
    const Field text = field[word];
    check_slots(text, false, false);
    telling.words[word] = text.text();
  }
  return telling;
}

QuestRole Playbill::read_role(const Field& field) const {
  Table table(field);
  QuestRole role{.id = folded(field.key()), .kind = kind_of(field)};
  const Field& what = *table.find(name_of(role.kind));
  if (role.kind == Kind::place) read_place(table, role);
  if (role.kind == Kind::stranger ||
      (role.kind == Kind::person && what.texts() != std::vector<std::string>{"any"})) {
    role.trades = stock_->trades(what);
  }
  if (role.kind == Kind::stranger || role.kind == Kind::foe) {
    const Field* at = role.kind == Kind::foe ? table.need("at") : table.find("at");
    if (at != nullptr) role.at = this->role(*at, Kind::place);
  }
  if (role.kind == Kind::foe) {
    role.band = stock_->named(what, stock_->grammar->bands, "band").index;
    if (const Field* name = table.find("name")) {
      check_slots(*name, false, false);
      role.name = name->text();
    }
  }
  if (role.kind == Kind::thing) {
    check_slots(what, false, false);
    role.name = what.text();
    const Field* sprite = table.need("sprite");
    if (sprite != nullptr) role.sprite = stock_->draft->drawn(*sprite, sprite->text());
  }
  table.finish();
  return role;
}

void Playbill::read_place(Table& table, QuestRole& role) const {
  role.grounds = table.find("place")->choices<QuestRole::Ground>(
      "kind of place", {"building", "landmark", "wilds", "entrance", "floor"});
  const std::vector<Field> like = table.items("like");
  if (like.empty()) return;
  const Pack& pack = *stock_->draft->pack;
  std::vector<std::string> known = ids_of(pack.landmarks);
  std::ranges::move(ids_of(pack.biomes), std::back_inserter(known));
  std::ranges::move(ids_of(pack.themes), std::back_inserter(known));
  known.insert(known.end(), {"home", "shop", "smithy", "temple", "tavern"});
  for (const Field& id : like) {
    role.like.push_back(stock_->is_excused(id) ? folded(id.text())
                                               : known[id.one_of("place", known)]);
  }
}

int Playbill::role(const Field& name, Kind kind) const {
  const std::string id = folded(name.text());
  const auto found = std::ranges::find(cast_, id, &QuestRole::id);
  if (found == cast_.end()) name.refuse(unknown_name("role", id, ids_of(cast_)));
  if (!is_of_kind(*found, kind)) {
    name.refuse(fmt::format(R"("{}" is a {}, not a {})", id, name_of(found->kind), name_of(kind)));
  }
  return static_cast<int>(found - cast_.begin());
}

QuestSite Playbill::site(const Field& name) const {
  constexpr std::array<std::string_view, 4> parts{"", ".home", ".work", ".town"};
  const std::string wanted = folded(name.text());
  std::vector<std::string> known;
  for (int role = 0; role < std::ssize(cast_); ++role) {
    for (std::size_t part = 0; part < parts.size(); ++part) {
      if (!is_of_kind(cast_[role], part == 0 ? Kind::place : Kind::person)) continue;
      known.push_back(cast_[role].id + std::string(parts[part]));
      if (known.back() == wanted) return {role, static_cast<QuestSite::Part>(part)};
    }
  }
  name.refuse(unknown_name("place", wanted, known));
}

std::vector<std::string> Playbill::slots(bool has_words) const {
  std::vector<std::string> known(world_slots.begin(), world_slots.end());
  if (has_words) known.insert(known.end(), words_.begin(), words_.end());
  for (const QuestRole& role : cast_) {
    known.push_back(role.id);
    for (const std::string_view facet : facets_of(role)) {
      known.push_back(fmt::format("{}.{}", role.id, facet));
    }
  }
  return known;
}

void Playbill::check_slots(const Field& field, bool has_words, bool has_price) const {
  const std::string text = field.text();
  std::vector<std::string> used;
  try {
    used = slots_in(text);
  } catch (const Error& error) {
    field.report(error.what());
  }
  for (const std::string& slot : used) {
    const auto [id, facet] = split_at_dot(slot);
    const auto role = std::ranges::find(cast_, id, &QuestRole::id);
    const bool is_known = role != cast_.end()
                              ? id == slot || std::ranges::count(facets_of(*role), facet) > 0
                              : std::ranges::count(world_slots, slot) > 0 ||
                                    (has_words && std::ranges::count(words_, slot) > 0) ||
                                    (has_price && slot == "price");
    if (!is_known) field.report(unknown_name("slot", slot, slots(has_words)));
  }
}

std::string Playbill::text(const Field* field, bool has_price) const {
  if (field == nullptr) return "";
  check_slots(*field, true, has_price);
  std::string text = trimmed(field->text());
  if (text.empty()) field->report("the text is empty");
  return text;
}

}  // namespace wendgate::content
