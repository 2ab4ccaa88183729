#include "prover/walkthrough.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>

#include "prover/walker.hpp"

namespace wendgate::logic {

namespace {

bool change_the_same_count(const Step& a, const Step& b) {
  bool found = false;
  for_each_change(a.rule, [&](NameId name, Drift /*any*/) { found |= changes(b.rule, name); });
  return found;
}

}  // namespace

std::vector<StepId> reordered(const Board& board, std::vector<StepId> path) {
  struct Task {
    StepId step = 0;
    int age = 0;  ///< Turns since it opened, or since a step that is akin to it.
  };
  std::vector<Task> tasks(path.size());
  std::ranges::transform(path, tasks.begin(), [](StepId id) { return Task{id}; });

  Walker walker(board);
  std::vector<StepId> order;
  while (order.empty() || order.back() != path.back()) {
    auto best = tasks.end();
    std::pair<int, int> best_rank;
    for (auto task = tasks.begin(); task != tasks.end(); ++task) {
      const std::optional<int> distance = walker.distance_to(task->step);
      if (!distance || (!order.empty() && change_the_same_count(board.steps[order.back()],
                                                                board.steps[task->step]))) {
        task->age = 0;
      }
      if (!distance) continue;
      ++task->age;
      if (best == tasks.end() || std::pair(task->age, *distance) < best_rank) {
        best = task;
        best_rank = {task->age, *distance};
      }
    }
    if (best == tasks.end() || walker.is_tired()) return path;
    walker.take(best->step);
    order.push_back(best->step);
    tasks.erase(best);
  }
  // The new order may win by a way that leaves some of the old steps needless.
  return order.size() == path.size() ? order : path;
}

Journey played_out(const Play& play, const Board& board, std::span<const StepId> path) {
  Journey journey;
  State state = play.start();
  Walker walker(board);
  for (const StepId id : path) {
    if (!walker.distance_to(id)) throw std::logic_error("the prover's path has a gap");
    std::vector<StepId> steps = walker.walks_to(id);
    steps.push_back(id);
    walker.take(id);
    for (const StepId step : steps) {
      std::optional<Move> move = board.steps[step].move;
      if (!move) continue;
      if (move->kind == Move::Kind::use) move->to = state.at;
      if (!play.allows(state, *move)) throw std::logic_error("the prover's path breaks a rule");
      play.make(state, *move);
      journey.trace.push_back(*move);
      journey.is_won = play.is_won(state);
      if (journey.is_won) return journey;
    }
  }
  return journey;
}

}  // namespace wendgate::logic
