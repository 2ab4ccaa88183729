#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "explain/roam.hpp"
#include "wendgate/logic/warnings.hpp"

namespace wendgate::logic {
namespace {

constexpr std::int64_t most_steps = 5'000'000;

bool is_free(const Rule& rule) { return rule.needs.is_always() && rule.spends.empty(); }

}  // namespace

bool is_lock(const Rule& rule) {
  return !is_free(rule) && !rule.needs.is_never() && rule.gives.empty();
}

FreeWays::FreeWays(const Graph& graph)
    : exits_(graph.sections.size()),
      depths_(graph.sections.size()),
      seen_in_(graph.sections.size()) {
  std::vector<std::vector<Move>> moves = moves_by_section(graph);
  for (const SectionId at : graph.goal.at) {
    if (at != anywhere && graph.goal.needs.is_always()) moves[at].clear();
  }
  std::deque<std::pair<SectionId, int>> queue{{graph.start, 0}};
  while (!queue.empty()) {
    const auto [section, depth] = queue.front();
    queue.pop_front();
    if (depths_[section]) continue;
    depths_[section] = depth;
    for (const Move move : moves[section]) {
      if (move.kind == Move::Kind::use || graph.gates[move.index].mishap) continue;
      if (is_free(rule_of(graph, move))) {
        exits_[section].push_back(move.to);
        queue.emplace_front(move.to, depth);
      } else {
        queue.emplace_back(move.to, depth + 1);
      }
    }
  }
}

bool FreeWays::leads_round(SectionId from, SectionId to) {
  if (!depths_[from] || depths_[from] != depths_[to]) return false;
  seen_in_[from] = ++questions_;
  std::vector<SectionId> queue{from};
  for (std::size_t next = 0; next < queue.size() && steps_ < most_steps; ++next) {
    if (queue[next] == to) return true;
    for (const SectionId section : exits_[queue[next]]) {
      ++steps_;
      if (seen_in_[section] == questions_ || depths_[section] != depths_[to]) continue;
      seen_in_[section] = questions_;
      queue.push_back(section);
    }
  }
  return false;
}

std::vector<int> bypassed_locks(const Graph& graph) {
  std::set<std::pair<SectionId, NameId>> gifts;
  for (const Event& event : graph.events) {
    for (const SectionId at : event.at) {
      for (const Amount& gift : event.rule.gives) gifts.emplace(at, gift.name);
    }
  }
  const auto is_opened_in = [&](SectionId section, const Rule& rule) {
    return rule.spends.empty() && std::ranges::any_of(rule.needs.names_read(), [&](NameId name) {
             return section != graph.start && gifts.contains({section, name});
           });
  };

  FreeWays ways(graph);
  std::vector<int> locks;
  for (int index = 0; index < std::ssize(graph.gates); ++index) {
    const Gate& gate = graph.gates[index];
    if (!is_lock(gate.rule) || gate.mishap || gate.from == anywhere || gate.from == gate.to) {
      continue;
    }
    if (is_opened_in(gate.from, gate.rule) || is_opened_in(gate.to, gate.rule)) continue;
    if (ways.leads_round(gate.from, gate.to) ||
        (!gate.one_way && ways.leads_round(gate.to, gate.from))) {
      locks.push_back(index);
    }
  }
  return locks;
}

}  // namespace wendgate::logic
