#include "prover/walkthrough.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>

#include "prover/agenda.hpp"
#include "prover/walker.hpp"

namespace wendgate::logic {

namespace {

bool change_the_same_count(const Step& a, const Step& b) {
  bool found = false;
  for_each_change(a.rule, [&](NameId name, Drift /*any*/) { found |= changes(b.rule, name); });
  return found;
}

/// Takes the steps of a path one by one, each time the best that can be walked to.
class Planner {
 public:
  Planner(const Board& board, std::span<const StepId> path)
      : board_(board), walker_(board), known_(board), tasks_(path.size()) {
    std::ranges::transform(path, tasks_.begin(), [](StepId id) { return Task{id}; });
    known_.reach(board.start.at);
  }

  std::optional<StepId> take_next() {
    explore();
    std::vector<Task*> open = open_tasks();
    while (!open.empty() && !walker_.is_tired()) {
      const int age = std::ranges::min(open, {}, &Task::age)->age;
      Task* best = nullptr;
      for (Task* task : open) {
        if (task->age == age && distance_to(task) < distance_to(best)) best = task;
      }
      if (best != nullptr) return take(*best);
      std::erase_if(open, [&](const Task* task) { return task->age == age; });
    }
    return std::nullopt;
  }

 private:
  struct Task {
    StepId step = 0;
    int age = 0;  ///< Turns since it opened, or since a step that is akin to it.
  };

  /// Looking only where the player has ever been able to walk spares a search of the whole level.
  void explore() {
    known_.run([&](StepId id) {
      const Step& step = board_.steps[id];
      if (!step.is_walk()) return true;
      if (!step.is_open(walker_.counts())) return false;
      known_.reach(step.to);
      return true;
    });
  }

  std::vector<Task*> open_tasks() {
    std::vector<Task*> open;
    for (Task& task : tasks_) {
      const Step& step = board_.steps[task.step];
      const bool is_open = (step.from == anywhere || known_.reached().has(step.from)) &&
                           step.is_open(walker_.counts());
      if (!is_open || (last_ != nullptr && change_the_same_count(*last_, step))) task.age = 0;
      if (!is_open) continue;
      ++task.age;
      open.push_back(&task);
    }
    return open;
  }

  int distance_to(const Task* task) {
    return task == nullptr ? board_.places
                           : walker_.distance_to(task->step).value_or(board_.places);
  }

  StepId take(const Task& task) {
    const StepId id = task.step;
    tasks_.erase(tasks_.begin() + (&task - tasks_.data()));
    walker_.take(id);
    last_ = &board_.steps[id];
    if (last_->moves()) known_.reach(last_->to);
    for_each_change(last_->rule, [&](NameId name, Drift /*any*/) { known_.note_change(name); });
    return id;
  }

  const Board& board_;
  Walker walker_;
  Agenda known_;
  std::vector<Task> tasks_;
  const Step* last_ = nullptr;
};

}  // namespace

std::vector<StepId> reordered(const Board& board, std::vector<StepId> path) {
  Planner planner(board, path);
  std::vector<StepId> order;
  while (order.empty() || order.back() != path.back()) {
    const std::optional<StepId> next = planner.take_next();
    if (!next) return path;
    order.push_back(*next);
  }
  // The new order may win by a way that leaves some of the old steps needless.
  return order.size() == path.size() ? order : path;
}

Journey played_out(const Play& play, const Board& board, std::span<const StepId> path) {
  Journey journey;
  State state = play.start();
  for (const StepId id : with_walks(board, path)) {
    std::optional<Move> move = board.steps[id].move;
    if (!move) continue;
    if (move->kind == Move::Kind::use) move->to = state.at;
    if (!play.allows(state, *move)) throw std::logic_error("the prover's path breaks a rule");
    play.make(state, *move);
    journey.trace.push_back(*move);
    journey.is_won = play.is_won(state);
    if (journey.is_won) break;
  }
  return journey;
}

}  // namespace wendgate::logic
