#pragma once

#include "layers/stack.hpp"
#include "rulebook/parts.hpp"
#include "wendgate/content/quests.hpp"

namespace wendgate::content {

/// Reads `quests/`. The draft has its creatures and lairs.
std::shared_ptr<const QuestGrammar> read_quests(const Draft& draft, Audit* audit);

/// What a pattern may name outside itself.
struct QuestStock {
  const Draft* draft = nullptr;
  const QuestGrammar* grammar = nullptr;

  /// Whether this is the base pack's name for something that a later pack may have removed.
  bool is_excused(const Field& name) const {
    return name.layer() == 0 && has_layers(draft->pack->files);
  }

  /// Nothing, if it is excused.
  template <class Entry>
  Id<Entry> named(const Field& name, const std::vector<Entry>& entries,
                  std::string_view kind) const {
    if (is_excused(name) && std::ranges::count(entries, folded(name.text()), &Entry::id) == 0) {
      return {};
    }
    return Draft::named(name, entries, kind);
  }

  /// Those of these creatures that there are. Reports any that is a foe.
  std::vector<CreatureId> trades(const Field& names) const;
};

/// The roles and words of a pattern, against which its names and texts are checked.
class Playbill {
 public:
  /// Reads the `roles` and `tellings` of `pattern`.
  Playbill(Table& pattern, const QuestStock& stock);

  const std::vector<Telling>& tellings() const { return tellings_; }
  const std::vector<QuestRole>& roles() const { return tellings_.front().roles; }

  // Each reports a name that is not of its kind.
  int role(const Field& name, QuestRole::Kind kind) const;
  int someone(const Field& name) const { return role(name, QuestRole::Kind::person); }
  QuestSite site(const Field& name) const;

  /// Reports its faulty slots. Empty for null.
  std::string text(const Field* field, bool has_price = false) const;

 private:
  void name_roles(const std::vector<Field>& fields);
  Telling read_telling(const Field& field, const std::vector<Field>& shared);
  QuestRole read_role(const Field& field) const;
  void read_place(Table& table, QuestRole& role) const;
  void check_slots(const Field& field, bool has_words, bool has_price) const;
  std::vector<std::string> slots(bool has_words) const;

  const QuestStock* stock_;
  std::vector<QuestRole> cast_;  ///< Only their ids and kinds.
  std::vector<std::string> words_;
  std::vector<Telling> tellings_;
};

/// A fault in the shape of a pattern.
struct QuestFault {
  enum class In : std::uint8_t { pattern, step, end };

  In in = In::pattern;
  int index = 0;
  std::string cause;
};

/// Plays a pattern in every order, with every death that it speaks of. That finds its faults, and
/// fills in what follows from its shape: each step's `closed_by`, and a speaker's `at` and `bend`.
std::vector<QuestFault> rehearse(QuestPattern& pattern);

/// Nothing if it has a fault, or is for a class that there is not.
std::optional<QuestPattern> read_pattern(const Field& field, const QuestStock& stock,
                                         bool is_favour);

}  // namespace wendgate::content
