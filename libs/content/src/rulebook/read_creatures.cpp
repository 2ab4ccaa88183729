#include <algorithm>

#include <fmt/core.h>

#include "rulebook/parts.hpp"

namespace wendgate::content {
namespace {

using Role = Creature::Role;

/// `"cleave"`, `{ skill = "cleave", level = 3 }`, or a whole skill, which is known from the start.
Creature::Lesson read_lesson(const Field& field, const Creature& owner, Draft& draft) {
  if (!field.is_table()) return {skill_in(field, {}, draft)};
  Table table(field);
  if (table.find("skill") == nullptr && table.find("level") == nullptr) {
    std::string id = owner.id + "." + folded(table.text("title"));
    std::ranges::replace(id, ' ', '_');
    return {skill_in(field, {.id = id}, draft)};
  }
  Creature::Lesson lesson{.level = table.number("level", any_level, 1)};
  if (const Field* name = table.need("skill")) {
    lesson.skill = Draft::named(*name, draft.rules.skills, "skill");
  }
  table.finish();
  return lesson;
}

void read_fighting(Table& table, Draft& draft, Creature& creature) {
  static const std::vector<std::string> tactics{
      "brawler", "pack",   "skirmisher", "archer",   "charger", "ambusher", "supporter",
      "bomber",  "rooted", "thief",      "guardian", "flitter", "coward"};
  const auto skill = [&](const char* key) {
    const Field* field = table.find(key);
    return field != nullptr
               ? skill_in(*field, {.id = creature.id + "." + key, .title = "Attack"}, draft)
               : SkillId{};
  };
  creature.tactic = table.choice("tactic", tactics, Tactic::brawler);
  creature.stats = read_stats(table);
  creature.attack = skill("attack");
  creature.when_hurt = skill("when_hurt");
  creature.when_killed = skill("when_killed");
  for (const Field& lesson : table.items("skills")) {
    creature.skills.push_back(read_lesson(lesson, creature, draft));
  }
  for (const Field& name : table.items("immune")) creature.immune.push_back(draft.status(name));
  creature.senses = table.number("senses", any_distance, creature.senses);
  creature.flees_at = table.number("flees_at", percentage);
  creature.calls = table.number("calls", any_distance);
}

/// Reads a table whose keys are items, such as `{ bread = 2 }`, and whose values are from 1 to 100.
template <class Entry>
std::vector<Entry> read_by_item(const Field* field, const Rulebook& rules) {
  std::vector<Entry> entries;
  if (field == nullptr) return entries;
  for (const Field& entry : field->entries()) {
    entry.attempt([&] {
      const ItemId item = within(entry.place(), [&] { return rules.item(entry.key()); });
      if (std::ranges::count(entries, item, &Entry::item) > 0) {
        entry.refuse("this key is given twice");
      }
      entries.push_back({item, entry.number({1, 100})});
    });
  }
  return entries;
}

void read_belongings(Table& table, const Rulebook& rules, Creature& creature) {
  creature.worth = table.number("worth", {0, 10'000}, creature.worth);
  creature.purse = table.number("purse", {0, 1000});
  creature.loot = table.number("loot", percentage);
  creature.drops = read_by_item<Creature::Drop>(table.find("drops"), rules);
  creature.kit = read_by_item<Stack>(table.find("kit"), rules);
}

std::string read_script(const Field& name, const Pack& pack) {
  std::string path = folded(name.text());
  std::ranges::replace(path, '\\', '/');
  if (path.ends_with(".lua") && pack.files.contains(path)) return path;
  std::vector<std::string> scripts;
  for (const auto& [other, text] : pack.files) {
    if (other.ends_with(".lua")) scripts.push_back(other);
  }
  name.report(unknown_name("script", path, scripts));
  return "";
}

std::vector<int> read_themes(const Field* names, const Pack& pack) {
  return names != nullptr ? names->entries_of(pack.themes, "theme") : std::vector<int>{};
}

std::string read_landmark(const Field& name, const Pack& pack) {
  std::string id = folded(name.text());
  const auto is_in = [&](const auto& entries) {
    return std::ranges::any_of(entries, [&](const auto& entry) { return entry.id == id; });
  };
  if (is_in(pack.landmarks) || is_in(pack.rooms) || is_in(pack.pieces)) return id;
  std::vector<std::string> known = ids_of(pack.landmarks);
  std::ranges::move(ids_of(pack.rooms), std::back_inserter(known));
  std::ranges::move(ids_of(pack.pieces), std::back_inserter(known));
  name.report(unknown_name("landmark, room or piece", name.text(), known));
  return id;
}

/// `"wolf"`, or `{ wolf = [2, 3] }`.
Lair::Member read_member(const Field& field, const Draft& draft) {
  Lair::Member member;
  if (field.is_table()) {
    const std::vector<Field> entries = field.entries();
    if (entries.size() != 1) {
      field.refuse("give each member its own { }, such as { wolf = [2, 3] }");
    }
    member = {within(field.place(), [&] { return draft.rules.creature(entries[0].key()); }),
              entries[0].range({0, 12})};
  } else {
    member.creature = draft.creature(field);
  }
  if (draft.rules[member.creature].role != Role::monster) {
    field.refuse(fmt::format(R"("{}" is not a monster)", draft.rules[member.creature].id));
  }
  return member;
}

}  // namespace

void read_creature(const Field& field, Draft& draft, Creature& creature) {
  static const std::vector<std::string> roles{"monster",  "boss",  "hero",
                                              "merchant", "guide", "folk"};
  Table table(field);
  creature.title = table.needed_text("title");
  creature.text = table.needed_text("text");
  if (const Field* role = table.find("role")) {
    creature.role = static_cast<Role>(role->deciding_one_of("role", roles));
  }
  creature.large = table.flag("large");
  read_fighting(table, draft, creature);
  read_belongings(table, draft.rules, creature);
  if (const Field* lines = table.find("lines")) {
    creature.lines = lines->texts();
  }
  if (const Field* name = table.find("script")) creature.script = read_script(*name, *draft.pack);
  if (creature.role == Role::boss) creature.themes = read_themes(table.need("themes"), *draft.pack);
  if (creature.role == Role::hero) table.need("attack");
  table.find("order");  // It has been sorted by this already.
  field.attempt([&] {
    table.finish();
    if (creature.stats.health == 0) {
      field.refuse("it needs health, such as stats = { health = 24 }");
    }
  });
  draft.drawn(field, creature.sprite());
  if (creature.large) draft.drawn(field, creature.sprite() + "_large");
}

void read_lair(const Field& field, const Draft& draft, Lair& lair) {
  static const std::vector<std::string> habits{"sleep", "guard", "roam", "patrol", "ambush"};
  static const std::vector<std::string> sites{"wild", "road",     "landmark", "entrance",
                                              "room", "corridor", "vault"};
  const Pack& pack = *draft.pack;
  Table table(field);
  lair.title = table.needed_text("title");
  lair.reason = table.needed_text("reason");
  lair.habit = table.choice("habit", habits, lair.habit);
  if (const Field* names = table.need("sites")) {
    lair.sites = names->choices<Lair::Site>("site", sites);
  }
  if (const Field* names = table.find("biomes")) {
    lair.biomes = names->entries_of(pack.biomes, "biome");
  }
  lair.themes = read_themes(table.find("themes"), pack);
  for (const Field& name : table.items("landmarks")) {
    lair.landmarks.push_back(read_landmark(name, pack));
  }
  if (const Field* levels = table.find("levels")) lair.levels = levels->range(any_level);
  for (const Field& member : table.items("members")) {
    member.attempt([&] { lair.members.push_back(read_member(member, draft)); });
  }
  table.finish();

  if (lair.members.empty() || lair.members[0].count.least == 0) {
    field.refuse("it needs members, and at least one of the first");
  }
}

}  // namespace wendgate::content
