#include "ways.hpp"

#include <algorithm>
#include <deque>
#include <queue>
#include <utility>

namespace wendgate::plot {
namespace {

using logic::SectionId;

/// Breadth first, over the ways that `admits`.
template <class Admits>
std::vector<int> moves_from(const std::vector<std::vector<Ways::Way>>& lists, SectionId origin,
                            const Admits& admits) {
  std::vector<int> moves(lists.size(), unreached);
  std::vector<SectionId> queue{origin};
  moves[origin] = 0;
  for (std::size_t next = 0; next < queue.size();) {
    const SectionId at = queue[next++];
    for (const Ways::Way& way : lists[at]) {
      if (moves[way.to] != unreached || !admits(way)) continue;
      moves[way.to] = moves[at] + 1;
      queue.push_back(way.to);
    }
  }
  return moves;
}

}  // namespace

bool is_free(const logic::Gate& gate) {
  return gate.rule == logic::Rule{} && !gate.mishap && gate.from != logic::anywhere;
}

Ways::Ways(const PlainLevel& level, const std::vector<bool>& blocked)
    : start_(level.graph.start),
      onward_(level.graph.sections.size()),
      backward_(level.graph.sections.size()) {
  const logic::Graph& graph = level.graph;
  std::vector<bool> ends_game(onward_.size(), false);
  for (const SectionId goal : graph.goal.at) {
    if (goal != logic::anywhere) ends_game[goal] = graph.goal.needs.is_always();
  }
  const auto add = [&](SectionId from, SectionId to, int door, bool free) {
    if (ends_game[from]) return;
    onward_[from].push_back({to, door, free});
    backward_[to].push_back({from, door, free});
  };

  std::vector<bool> in_door(graph.gates.size(), false);
  for (int index = 0; index < std::ssize(level.doors); ++index) {
    const Door& door = level.doors[index];
    for (const int gate : door.gates) in_door[gate] = true;
    if (blocked[index]) continue;
    add(door.a, door.b, index, true);
    if (!door.one_way) add(door.b, door.a, index, true);
  }
  for (int index = 0; index < std::ssize(graph.gates); ++index) {
    const logic::Gate& gate = graph.gates[index];
    if (in_door[index] || gate.rule.needs.is_never()) continue;
    // What leads from anywhere leads from the start, and that is the most that it can bypass.
    add(gate.from == logic::anywhere ? start_ : gate.from, gate.to, no_door, is_free(gate));
    if (!gate.one_way) add(gate.to, gate.from, no_door, is_free(gate));
  }
}

std::vector<Ways::Approach> Ways::approaches(const std::vector<bool>& costly) const {
  std::vector<Approach> best(onward_.size());
  std::deque<SectionId> queue{start_};
  best[start_].cost = 0;
  while (!queue.empty()) {
    const SectionId at = queue.front();
    queue.pop_front();
    for (const Way& way : onward_[at]) {
      const bool costs = way.door != no_door && costly[way.door];
      const int cost = best[at].cost + (costs ? 1 : 0);
      if (cost >= best[way.to].cost) continue;
      best[way.to] = {cost, at, way.door};
      queue.insert(costs ? queue.end() : queue.begin(), way.to);
    }
  }
  return best;
}

std::vector<int> Ways::depths() const {
  return moves_from(onward_, start_, [](const Way&) { return true; });
}

std::vector<int> Ways::footholds(std::span<const Approach> approaches,
                                 std::span<const SectionId> targets) const {
  std::vector<int> best(onward_.size(), -1);
  std::priority_queue<std::pair<int, SectionId>> queue;
  const auto offer = [&](SectionId section, int foothold) {
    if (approaches[section].cost == unreached || best[section] >= 0) return;
    queue.emplace(std::min(foothold, approaches[section].cost), section);
  };
  for (const SectionId target : targets) offer(target, unreached);
  while (!queue.empty()) {
    const auto [foothold, at] = queue.top();
    queue.pop();
    if (best[at] >= 0) continue;
    best[at] = foothold;
    for (const Way& way : backward_[at]) offer(way.to, foothold);
  }
  return best;
}

std::vector<bool> Ways::round_trips(SectionId origin, std::span<const int> shut) const {
  const auto admits = [&](const Way& way) {
    return way.is_free && !std::ranges::binary_search(shut, way.door);
  };
  const std::vector<int> there = moves_from(onward_, origin, admits);
  const std::vector<int> back = moves_from(backward_, origin, admits);
  std::vector<bool> trips(there.size(), false);
  for (std::size_t at = 0; at < trips.size(); ++at) {
    trips[at] = there[at] != unreached && back[at] != unreached;
  }
  return trips;
}

}  // namespace wendgate::plot
