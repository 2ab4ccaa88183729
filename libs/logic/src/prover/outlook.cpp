#include "prover/outlook.hpp"

#include <algorithm>

#include "prover/agenda.hpp"

namespace wendgate::logic {
namespace {

void widen(const Board& board, const Step& step, std::span<Bounds> bounds) {
  const bool repeats = step.token == no_token;
  const auto raise = [&](NameId name, Count amount) {
    Count& most = bounds[name].most;
    most = std::min(most + amount, board.limit(name).value_or(most + amount));
  };
  for (const auto [name, count] : step.rule.spends) {
    bounds[name].least = repeats ? 0 : std::max<Count>(bounds[name].least - count, 0);
  }
  for (const auto [name, count] : step.rule.gives) raise(name, repeats ? largest_number : count);
  for (const NameId name : step.rule.toggles) {
    // Toggling leaves at most 1, but gifts that were counted already may come after it.
    bounds[name].least = 0;
    raise(name, 1);
  }
}

}  // namespace

Outlook foresee(const Board& board, std::span<const Count> counts, std::span<const PlaceId> places,
                const Marks* allowed) {
  Outlook outlook{.bounds = std::vector<Bounds>(counts.size()),
                  .drifts = std::vector<Drift>(counts.size()),
                  .steps = Marks(board.size())};
  std::ranges::transform(counts, outlook.bounds.begin(), [](Count n) { return Bounds{n, n}; });
  outlook.order.reserve(board.steps.size());

  Agenda agenda(board);
  for (const PlaceId place : places) agenda.reach(place);
  agenda.run([&](StepId id) {
    if (allowed != nullptr && !allowed->has(id)) return true;
    const Step& step = board.steps[id];
    if (!may_open(step.rule, outlook.bounds)) return false;
    outlook.steps.add(id);
    outlook.order.push_back(id);
    outlook.may_win |= step.wins();
    if (step.moves()) agenda.reach(step.to);
    if (step.wins() || !step.rule.has_effects()) return true;
    widen(board, step, outlook.bounds);
    for_each_change(step.rule, [&](NameId name, Drift drift) {
      outlook.drifts[name] |= drift;
      agenda.note_change(name);
    });
    return true;
  });
  outlook.places = agenda.reached();
  return outlook;
}

}  // namespace wendgate::logic
