#pragma once

#include "rulebook/parts.hpp"
#include "wendgate/content/dialogue.hpp"

namespace wendgate::content {

/// All of `dialogue/`, once the draft has its creatures, items and casting. An audit also hears of
/// every dead end.
std::shared_ptr<const Dialogue> read_dialogue(const Draft& draft, Audit* audit);

/// Reads `keyword` (by default the table's own key), `ask`, `answer`, `friendly`, `hostile`,
/// `teaches`, `regard`, `needs`, `gives`, `spends`, `items` and `price`, and refuses any other key.
OwnTopic read_own_topic(const Field& field, const Rulebook& rules, logic::Names& names);

/// Where things were written, so that a dead end can be reported once all is read.
struct Provenance {
  std::map<std::string, Field> topics;  ///< The first entry of each, by `keyword_key`.
  std::vector<Field> taught;
};

void report_dead_ends(const Dialogue& dialogue, const Provenance& provenance, const Draft& draft);

/// The slots and facts of any answer, and those of an answer about this.
std::vector<std::string> vocabulary_of(std::optional<Subject> about);
const std::vector<std::string>& subject_names();

/// A pack may take out what the base pack's dialogue names, and is not at fault for that.
bool is_excused(const Field& field, const Draft& draft);

}  // namespace wendgate::content
