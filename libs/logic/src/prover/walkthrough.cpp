#include "prover/walkthrough.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>

#include "prover/walker.hpp"

namespace wendgate::logic {
namespace {

/// Polishing takes time that grows with the square of a path's length, so it stops after this much.
constexpr std::int64_t most_effort = 100'000'000;

constexpr int most_skipped = 3;

/// The steps of `path` that can be taken in turn, if they end in victory. Skipping a few lets
/// a door go together with the spare key behind it.
std::optional<std::vector<StepId>> still_wins(Walker& walker, std::span<const StepId> path) {
  std::vector<StepId> taken;
  int skipped = 0;
  for (const StepId id : path) {
    if (walker.distance_to(id)) {
      walker.take(id);
      taken.push_back(id);
    } else if (id == path.back() || ++skipped > most_skipped) {
      return std::nullopt;
    }
  }
  return taken;
}

/// The rest of a path without `first`, if that still wins from `position`.
std::optional<std::vector<StepId>> without(const Step& first, StepId first_id,
                                           std::span<const StepId> rest, const Position& position,
                                           Walker& walker) {
  walker.restart(position);
  if (auto shorter = still_wins(walker, rest)) return shorter;
  // A switch that is thrown for nothing has to be thrown back, so the two go together.
  const auto again = std::ranges::find(rest, first_id);
  if (first.rule.toggles.empty() || again == rest.end()) return std::nullopt;
  std::vector<StepId> others(rest.begin(), again);
  others.insert(others.end(), again + 1, rest.end());
  walker.restart(position);
  return still_wins(walker, others);
}

Position position_after(const Board& board, std::span<const StepId> path) {
  Position position = board.start;
  for (const StepId id : path) {
    if (board.steps[id].from != anywhere) position.at = board.steps[id].from;
    board.take(id, position);
  }
  return position;
}

}  // namespace

std::vector<StepId> trimmed(const Board& board, std::vector<StepId> path) {
  Walker walker(board);
  std::int64_t replayed = 0;
  // Dropping an early step, such as a wasted key, can make a later one needless.
  for (std::size_t length = 0; std::exchange(length, path.size()) != path.size();) {
    for (auto i = std::ssize(path) - 2; i >= 0 && walker.effort() + replayed < most_effort; --i) {
      const Position position = position_after(board, std::span(path).first(i));
      replayed += i;
      const auto rest = std::span(path).subspan(i + 1);
      if (const auto shorter = without(board.steps[path[i]], path[i], rest, position, walker)) {
        path.resize(i);
        path.insert(path.end(), shorter->begin(), shorter->end());
      }
    }
  }
  return path;
}

std::vector<StepId> reordered(const Board& board, std::vector<StepId> path) {
  struct Task {
    StepId step = 0;
    int turns_open = 0;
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
      task->turns_open = distance ? task->turns_open + 1 : 0;
      if (distance && (best == tasks.end() || std::pair(task->turns_open, *distance) < best_rank)) {
        best = task;
        best_rank = {task->turns_open, *distance};
      }
    }
    if (best == tasks.end() || walker.effort() > most_effort) return path;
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
