#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/logic/condition.hpp"

namespace wendgate::logic {

struct Amount {
  NameId name = 0;
  Count count = 1;

  friend bool operator==(const Amount&, const Amount&) = default;
};

/// Each name appears once.
using Amounts = std::vector<Amount>;

/// Reads `small_key` or `gold 50, gem 2`. Blank text is nothing. Throws an Error on a fault.
Amounts parse_amounts(std::string_view text, Names& names);
std::string amounts_text(const Amounts& amounts, const Names& names);

/// What a door, a chest or anything else asks of the player and does to them.
struct Rule {
  Condition needs;
  Amounts spends;
  Amounts gives;
  std::vector<NameId> toggles;

  bool has_effects() const { return !spends.empty() || !gives.empty() || !toggles.empty(); }

  /// Whether `spends` can be paid from `counts`. Says nothing of `needs`.
  bool is_affordable(std::span<const Count> counts) const;

  /// Spends, gives, then toggles. What is given above one of the `limits` is lost.
  void apply(std::span<Count> counts, const Amounts& limits) const;

  /// Marks, by NameId, how this rule can move each count.
  void note_drifts(std::span<Drift> drifts) const;

  friend bool operator==(const Rule&, const Rule&) = default;
};

}  // namespace wendgate::logic
