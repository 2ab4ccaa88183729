#include "prover/footprint.hpp"

namespace wendgate::logic {
namespace {

/// Calls `visit(name, drift)` for each change that can close the step or alter its outcome.
template <class Visit>
void for_each_hindrance(const Board& board, std::span<const Bounds> bounds, const Rule& rule,
                        const Visit& visit) {
  for_each_doubt(rule.needs, bounds, [&](const Condition& comparison, bool wanted) {
    visit(comparison.name(), comparison.drift_toward(!wanted));
  });
  for (const Amount& cost : rule.spends) visit(cost.name, falling);
  for (const Amount& gift : rule.gives) {
    if (board.limit(gift.name)) visit(gift.name, falling);
  }
  for (const NameId name : rule.toggles) visit(name, either_way);
}

}  // namespace

void Footprint::add_first(const Step& step) {
  for_each_hindrance(board_, bounds_, step.rule,
                     [&](NameId name, Drift drift) { uses_[name].hinders |= drift; });
  for_each_change(step.rule, [&](NameId name, Drift drift) { uses_[name].changes |= drift; });
}

void Footprint::add(const Step& step) {
  add_first(step);
  for_each_doubt(step.rule.needs, bounds_, [&](const Condition& comparison, bool wanted) {
    uses_[comparison.name()].helps |= comparison.drift_toward(wanted);
  });
  for (const Amount& cost : step.rule.spends) uses_[cost.name].helps |= rising;
}

bool Footprint::clashes_with(const Step& step) const {
  bool clashes = is_helped_by(step, [](NameId /*any*/) { return true; });
  for_each_change(
      step.rule, [&](NameId name, Drift drift) { clashes |= overlap(drift, uses_[name].hinders); });
  for_each_hindrance(board_, bounds_, step.rule, [&](NameId name, Drift drift) {
    clashes |= overlap(drift, uses_[name].changes);
  });
  return clashes;
}

}  // namespace wendgate::logic
