#include "prover/errands.hpp"

#include <algorithm>

namespace wendgate::logic {

Errands::Errands(const Landmarks& landmarks, const Homing& homing, const Marks& harmless)
    : board_(landmarks.board()), homing_(homing), harmless_(harmless), ways_in_(board_.places) {
  for (const StepId id : landmarks.outlook().order) {
    const Step& step = board_.steps[id];
    if (step.moves() && ways_in_[step.to] == nullptr) ways_in_[step.to] = &step;
    if (step.wins() && step.rule.spends.empty()) wins_.push_back(&step);
  }
}

bool Errands::can_win(const Facts& facts) const {
  if (!perilous().empty()) return false;
  Runner runner(*this, facts);
  return std::ranges::any_of(wins_, [&](const Step* win) { return runner.can_run(*win, 0); });
}

bool Errands::Runner::can_run(const Step& errand, int detours) {
  for (const Step* step = &errand; can_meet(step->rule.needs, detours);) {
    if (step->from == anywhere) return true;
    if (!errands_.is_steady(step->from)) return false;
    if (facts_.has_visited(step->from)) return true;
    step = errands_.ways_in_[step->from];
    const auto id = static_cast<StepId>(step - errands_.board_.steps.data());
    if (!step->is_walk() && !errands_.harmless_.has(id)) return false;
  }
  return false;
}

bool Errands::Runner::can_meet(const Condition& needs, int detours) {
  if (facts_.ensure(needs)) return true;
  if (detours == 0) return false;
  for_each_name(needs, [&](NameId name) {
    if (!facts_.has_changed(name) && sought_.insert(name).second && can_fetch(name, detours - 1)) {
      facts_.assume_changed(name);
    }
  });
  return facts_.ensure(needs);
}

bool Errands::Runner::can_fetch(NameId name, int detours) {
  return std::ranges::any_of(errands_.board_.writers(name), [&](StepId id) {
    const Step& step = errands_.board_.steps[id];
    const bool returns = step.to == stays || (step.moves() && errands_.is_steady(step.to));
    return errands_.harmless_.has(id) && returns && can_run(step, detours);
  });
}

}  // namespace wendgate::logic
