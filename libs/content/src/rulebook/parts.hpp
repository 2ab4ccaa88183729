#pragma once

#include <unordered_set>

#include "pack_parts.hpp"
#include "rulebook/table.hpp"
#include "sections.hpp"
#include "wendgate/content/rulebook.hpp"

namespace wendgate::content {

inline constexpr Range any_level{1, most_levels};
inline constexpr Range any_distance{0, 30};

/// A rulebook being read. Every entry has its id from the start, so any can name any other.
struct Draft {
  const Pack* pack = nullptr;
  std::unordered_set<std::string_view> sprites;
  Rulebook rules;

  template <class Entry>
  static Id<Entry> named(const Field& name, const std::vector<Entry>& entries,
                         std::string_view kind) {
    return {name.entry_of(entries, kind)};
  }
  StatusId status(const Field& name) const { return named(name, rules.statuses, "status"); }
  ItemId item(const Field& name) const { return named(name, rules.items, "item"); }
  CreatureId creature(const Field& name) const { return named(name, rules.creatures, "creature"); }

  /// Gives `sprite` back if the pack draws it, and otherwise reports `place`.
  std::string drawn(const Field& place, std::string sprite) const;
};

/// What a skill has when it does not say. One written inside its owner takes these from it.
struct SkillDefaults {
  std::string id;
  std::string title;
  std::string verb;
  std::string preposition;  ///< Follows that verb, if the skill has a target.
};

// Each fills in an entry that has only its id, and may use what those above it have read.
void read_status(const Field& field, const Draft& draft, Status& status);
void read_skill(const Field& field, const Draft& draft, Skill& skill);
void read_creature(const Field& field, Draft& draft, Creature& creature);
void read_item(const Field& field, Draft& draft, Item& item);
void read_lair(const Field& field, const Draft& draft, Lair& lair);

Tuning read_tuning(const Field& field);
std::shared_ptr<const StoryGrammar> read_stories(const Pack& pack, const Rulebook& rules,
                                                 Audit* audit);
Casting read_casting(const std::vector<Field>& tempers, const std::vector<Field>& trades,
                     const Draft& draft);
std::shared_ptr<const Economy> read_economy(Sections& sections, const Draft& draft);
Optics read_optics(const Field& field, const Draft& draft);

/// In the order of Item::Kind.
const std::vector<std::string>& item_kind_names();

/// Reads the optional `stats` and `resist` of a table.
Stats read_stats(Table& owner);

/// The skill that `field` names, or a new one if it is a table.
SkillId skill_in(const Field& field, const SkillDefaults& defaults, Draft& draft);

}  // namespace wendgate::content
