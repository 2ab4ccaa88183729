#include "prover/gather.hpp"

#include "prover/agenda.hpp"

namespace wendgate::logic {

std::vector<StepId> gather(const Board& board, const Study& study, const Marks& wanted,
                           Position& position) {
  std::vector<StepId> taken;
  const Marks& steady = study.homing.steady;
  if (!steady.has(position.at)) return taken;

  bool has_won = false;
  Agenda agenda(board);
  agenda.reach(study.origin);
  agenda.run([&](StepId id) {
    const Step& step = board.steps[id];
    if (has_won || (!step.is_walk() && !wanted.has(id))) return true;
    if (step.moves() && !steady.has(step.to)) return true;
    if (!step.is_open(position.counts)) return false;
    if (step.moves()) agenda.reach(step.to);
    if (step.is_walk()) return true;
    has_won = step.wins();
    taken.push_back(id);
    step.rule.apply(position.counts, board.limits);
    for_each_change(step.rule, [&](NameId name, Drift /*any*/) { agenda.note_change(name); });
    return true;
  });
  return taken;
}

}  // namespace wendgate::logic
