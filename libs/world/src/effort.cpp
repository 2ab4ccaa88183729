#include "wendgate/world/effort.hpp"

#include <algorithm>
#include <utility>

#include "wendgate/logic/play.hpp"
#include "wendgate/world/tour.hpp"

namespace wendgate::world {
namespace {

using logic::Move;
using logic::SectionId;

class Chooser {
 public:
  explicit Chooser(const logic::Graph& graph) : play_(graph), exits_(graph.sections.size()) {
    for (int index = 0; index < std::ssize(graph.gates); ++index) {
      const logic::Gate& gate = graph.gates[index];
      if (gate.mishap) continue;
      const SectionId from = gate.from == logic::anywhere ? graph.start : gate.from;
      exits_[from].push_back({Move::Kind::cross, index, gate.to});
      if (!gate.one_way) exits_[gate.to].push_back({Move::Kind::cross, index, gate.from});
    }
  }

  int mean_in_tenths(const logic::Trace& walkthrough) const {
    std::vector<Task> tasks;
    logic::State state = play_.start();
    for (const Move move : walkthrough) {
      if (is_task(state, move)) tasks.push_back({state, move});
      play_.make(state, move);
    }
    int choices = 0;
    for (std::size_t next = 0; next < tasks.size(); ++next) {
      choices += count_open(tasks[next].before, std::span(tasks).subspan(next));
    }
    return 10 * choices / std::max(static_cast<int>(tasks.size()), 1);
  }

 private:
  struct Task {
    logic::State before;
    Move move;
  };

  /// A lever that can be thrown back is a part of walking.
  bool is_task(const logic::State& state, Move move) const {
    if (move.kind == Move::Kind::use) return !play_.graph().events[move.index].repeat;
    return play_.graph().gates[move.index].rule.has_effects() &&
           !state.opened[play_.lock_of(move.index)];
  }

  int count_open(logic::State state, std::span<const Task> tasks) const {
    std::vector<bool> reached(exits_.size());
    for (std::vector<SectionId> pending{state.at}; !pending.empty();) {
      state.at = pending.back();
      pending.pop_back();
      if (reached[state.at]) continue;
      reached[state.at] = true;
      for (const Move exit : exits_[state.at]) {
        if (!is_task(state, exit) && play_.allows(state, exit)) pending.push_back(exit.to);
      }
    }
    return static_cast<int>(std::ranges::count_if(tasks, [&](const Task& task) {
      state.at = task.before.at;
      return reached[state.at] && play_.allows(state, task.move);
    }));
  }

  logic::Play play_;
  std::vector<std::vector<Move>> exits_;
};

}  // namespace

Effort effort_of(const World& world, const Survey& survey, const logic::Trace& walkthrough) {
  std::vector<Grid<std::uint8_t>> trodden;
  trodden.reserve(world.maps.size());
  for (const Map& map : world.maps) trodden.emplace_back(map.ground.size());
  Effort effort{.branching = Chooser(survey.graph).mean_in_tenths(walkthrough)};
  int repeats = 0;
  for (const Leg& leg : tour(world, survey, walkthrough)) {
    trodden[leg.map][leg.path.front()] = 1;
    for (const Point cell : std::span(leg.path).subspan(1)) {
      ++effort.steps;
      repeats += std::exchange(trodden[leg.map][cell], 1);
    }
  }
  effort.backtracking = 100 * repeats / std::max(effort.steps, 1);
  return effort;
}

}  // namespace wendgate::world
