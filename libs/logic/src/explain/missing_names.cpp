#include <algorithm>
#include <string>

#include "wendgate/core/text.hpp"
#include "wendgate/logic/warnings.hpp"

namespace wendgate::logic {
namespace {

/// Each is compared with every name that is given.
constexpr std::size_t most_guesses = 50;

std::string bare(std::string_view name) {
  std::string text = folded(name);
  std::erase(text, '_');
  return text;
}

/// How many letters differ, if few enough for a slip of the hand. Case and `_` count for nothing.
std::optional<std::size_t> slip_between(std::string_view a, std::string_view b) {
  const std::size_t length = std::max(a.size(), b.size());
  while (!a.empty() && !b.empty() && a.front() == b.front()) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  while (!a.empty() && !b.empty() && a.back() == b.back()) {
    a.remove_suffix(1);
    b.remove_suffix(1);
  }
  const std::size_t letters = std::max(a.size(), b.size());
  if (letters == 0) return 0;
  // `key2` is another key than `key3`, and no slip.
  const auto is_number = [](std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos;
  };
  if (length < 3 || (is_number(a) && is_number(b))) return std::nullopt;
  const bool is_swap = a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0];
  if (letters == 1 || is_swap) return 1;
  return letters <= length / 4 && letters <= 3 ? std::optional(letters) : std::nullopt;
}

}  // namespace

std::vector<MissingName> missing_names(const Graph& graph) {
  std::vector<bool> is_given(graph.names.size());
  std::vector<bool> is_read(graph.names.size());
  const auto read = [&](const Condition& condition) {
    for (const NameId name : condition.names_read()) is_read[name] = true;
  };
  const auto note = [&](const Rule& rule) {
    read(rule.needs);
    for (const Amount& price : rule.spends) is_read[price.name] = true;
    for (const Amount& gift : rule.gives) is_given[gift.name] = true;
    for (const NameId name : rule.toggles) is_given[name] = true;
  };
  for (const auto [name, count] : graph.inventory) is_given[name] = count > 0;
  for (const Gate& gate : graph.gates) note(gate.rule);
  for (const Event& event : graph.events) note(event.rule);
  for (const Quest& quest : graph.quests) read(quest.settled);
  read(graph.goal.needs);

  const auto meant_by = [&](NameId missing) {
    const std::string word = bare(graph.names[missing]);
    std::optional<NameId> best;
    std::pair<std::size_t, bool> least;
    for (NameId name = 0; name < graph.names.size(); ++name) {
      if (!is_given[name]) continue;
      const auto slip = slip_between(word, bare(graph.names[name]));
      // A name that is given and never read is likelier the other half of a mistake.
      if (slip && (!best || std::pair<std::size_t, bool>(*slip, is_read[name]) < least)) {
        best = name;
        least = {*slip, is_read[name]};
      }
    }
    return best;
  };
  std::vector<MissingName> missing;
  for (NameId name = 0; name < graph.names.size(); ++name) {
    if (!is_read[name] || is_given[name]) continue;
    missing.push_back({name, missing.size() < most_guesses ? meant_by(name) : std::nullopt});
  }
  return missing;
}

}  // namespace wendgate::logic
