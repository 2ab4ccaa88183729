#pragma once

#include <span>
#include <vector>

#include "prover/puzzle.hpp"

namespace wendgate::logic {

/// All that could still happen, and somewhat more: it is found by never giving anything up.
struct Outlook {
  std::vector<Bounds> bounds;  ///< By name.
  std::vector<Drift> drifts;   ///< By name.
  std::vector<StepId> order;   ///< Each step comes after some that make it possible.
  Marks steps;
  Marks places;
  bool may_win = false;
};

inline bool may_open(const Rule& rule, std::span<const Bounds> bounds) {
  for (const auto [name, count] : rule.spends) {
    if (bounds[name].most < count) return false;
  }
  return rule.needs.is_always() || rule.needs.may_be(true, bounds);
}

/// From any of `places`, using only the `allowed` steps, or all if that is null.
Outlook foresee(const Board& board, std::span<const Count> counts, std::span<const PlaceId> places,
                const Marks* allowed);

}  // namespace wendgate::logic
