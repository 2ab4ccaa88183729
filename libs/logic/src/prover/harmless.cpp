#include "prover/harmless.hpp"

#include <algorithm>

#include "prover/agenda.hpp"

namespace wendgate::logic {
namespace {

/// The names of which it can be worse to have more, or to have them sooner.
Marks find_burdens(const Board& board, const Outlook& outlook) {
  Marks burdens(board.names());
  for (const StepId id : outlook.order) {
    const Rule& rule = board.steps[id].rule;
    for_each_doubt(rule.needs, outlook.bounds, [&](const Condition& comparison, bool wanted) {
      if (comparison.drift_toward(!wanted).rises) burdens.add(comparison.name());
    });
    for (const NameId name : rule.toggles) burdens.add(name);
    for (const Amount& cost : rule.spends) {
      if (board.limit(cost.name)) burdens.add(cost.name);
    }
  }
  return burdens;
}

/// The tokens for which it matters which step spends them. That one of two like steps ends the game
/// does not: the other leaves the same counts, and the walk that follows it ends the game as well.
Marks find_contested(const Board& board, const Outlook& outlook) {
  Marks contested(board.names());
  std::vector<const Step*> first_spenders(board.names());
  for (const StepId id : outlook.order) {
    const Step& step = board.steps[id];
    if (step.token == no_token) continue;
    const Step*& first = first_spenders[step.token];
    if (first == nullptr) first = &step;
    if (first->rule.spends != step.rule.spends || first->rule.gives != step.rule.gives) {
      contested.add(step.token);
    }
  }
  return contested;
}

/// The names that the player's own steps can read between a perilous place and a steady one.
Marks find_lifelines(const Board& board, const Outlook& outlook, const Homing& homing) {
  Marks lifelines(board.names());
  if (homing.perilous.empty()) return lifelines;
  Agenda agenda(board);
  for (const PlaceId place : homing.perilous) agenda.reach(place);
  agenda.run([&](StepId id) {
    const Step& step = board.steps[id];
    if (step.mishap || !outlook.steps.has(id)) return true;
    for_each_name(step.rule.needs, [&](NameId name) { lifelines.add(name); });
    for (const Amount& cost : step.rule.spends) lifelines.add(cost.name);
    if (step.moves() && !homing.steady.has(step.to)) agenda.reach(step.to);
    return true;
  });
  return lifelines;
}

}  // namespace

Marks find_harmless(const Board& board, const Outlook& outlook, const Homing& homing,
                    const Marks& ample) {
  const Marks lifelines = find_lifelines(board, outlook, homing);
  const Marks burdens = find_burdens(board, outlook);
  const Marks contested = find_contested(board, outlook);
  Marks harmless(board.size());
  for (const StepId id : outlook.order) {
    const Step& step = board.steps[id];
    const auto is_loss = [&](Amount cost) {
      return cost.name == step.token ? contested.has(cost.name) : !ample.has(cost.name);
    };
    const auto is_burden = [&](Amount gift) { return burdens.has(gift.name); };
    if (step.mishap || !step.rule.toggles.empty()) continue;
    if (!step.rule.needs.is_lasting(outlook.drifts)) continue;
    if (std::ranges::any_of(step.rule.spends, is_loss)) continue;
    if (std::ranges::any_of(step.rule.gives, is_burden)) continue;
    bool may_rescue = step.wins() && !homing.perilous.empty();
    for_each_change(step.rule,
                    [&](NameId name, Drift /*any*/) { may_rescue |= lifelines.has(name); });
    if (!may_rescue) harmless.add(id);
  }
  return harmless;
}

}  // namespace wendgate::logic
