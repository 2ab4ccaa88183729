#include "wendgate/logic/rule.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "scanner.hpp"

namespace wendgate::logic {

Amounts parse_amounts(std::string_view text, Names& names) {
  Amounts amounts;
  std::set<NameId> seen;
  Scanner scanner(text);
  while (!scanner.at_end()) {
    Amount& amount = amounts.emplace_back(Amount{names.intern(scanner.read_name())});
    if (!seen.insert(amount.name).second) {
      scanner.fail(fmt::format(R"("{}" is listed twice)", names[amount.name]));
    }
    if (scanner.at_end() || scanner.accept(",")) continue;
    amount.count = scanner.read_number(1);
    if (!scanner.at_end() && !scanner.accept(",")) scanner.fail_expecting("a comma");
  }
  return amounts;
}

std::string amounts_text(const Amounts& amounts, const Names& names) {
  std::string text;
  for (const auto [name, count] : amounts) {
    if (!text.empty()) text += ", ";
    text += count == 1 ? names[name] : fmt::format("{} {}", names[name], count);
  }
  return text;
}

bool Rule::is_affordable(std::span<const Count> counts) const {
  return std::ranges::all_of(spends, [&](Amount cost) { return counts[cost.name] >= cost.count; });
}

void Rule::apply(std::span<Count> counts, const Amounts& limits) const {
  for (const auto [name, count] : spends) counts[name] -= count;
  for (const auto [name, count] : gives) {
    counts[name] += count;
    const auto limit = std::ranges::find(limits, name, &Amount::name);
    if (limit != limits.end()) counts[name] = std::min(counts[name], limit->count);
  }
  for (const NameId name : toggles) counts[name] = counts[name] == 0 ? 1 : 0;
}

void Rule::note_drifts(std::span<Drift> drifts) const {
  for (const Amount& amount : spends) drifts[amount.name].falls = true;
  for (const Amount& amount : gives) drifts[amount.name].rises = true;
  for (const NameId name : toggles) drifts[name] = {.rises = true, .falls = true};
}

}  // namespace wendgate::logic
