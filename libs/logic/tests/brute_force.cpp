#include "brute_force.hpp"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <utility>

namespace wendgate::logic::testing {
namespace {

struct Moment {
  std::uint64_t paid = 0;  ///< A bit for each gate whose lock is open.
  std::uint64_t used = 0;  ///< A bit for each event.
  SectionId at = 0;
  std::vector<Count> counts;

  friend auto operator<=>(const Moment&, const Moment&) = default;
};

std::uint64_t bit(int index) { return std::uint64_t{1} << index; }

bool is_true(const Condition& condition, const Moment& now) {
  const auto is_part_true = [&](const Condition& part) { return is_true(part, now); };
  switch (condition.kind()) {
    case Condition::Kind::all: return std::ranges::all_of(condition.parts(), is_part_true);
    case Condition::Kind::any: return std::ranges::any_of(condition.parts(), is_part_true);
    case Condition::Kind::negation: return !is_part_true(condition.parts().front());
    case Condition::Kind::comparison: break;
  }
  const Count count = now.counts[condition.name()];
  switch (condition.relation()) {
    case Condition::Relation::at_least: return count >= condition.number();
    case Condition::Relation::at_most: return count <= condition.number();
    case Condition::Relation::above: return count > condition.number();
    case Condition::Relation::below: return count < condition.number();
    case Condition::Relation::equal: return count == condition.number();
    case Condition::Relation::unequal: break;
  }
  return count != condition.number();
}

bool is_in(const std::vector<SectionId>& sections, const Moment& now) {
  return sections.front() == anywhere || std::ranges::count(sections, now.at) > 0;
}

bool pay_and_receive(const Graph& graph, const Rule& rule, Moment& now) {
  for (const auto [name, count] : rule.spends) {
    now.counts[name] -= count;
    if (now.counts[name] < 0) return false;
  }
  for (const auto [name, count] : rule.gives) now.counts[name] += count;
  for (const auto [name, limit] : graph.limits) {
    now.counts[name] = std::min(now.counts[name], limit);
  }
  for (const NameId name : rule.toggles) now.counts[name] = now.counts[name] == 0 ? 1 : 0;
  return true;
}

std::optional<Moment> cross(const Graph& graph, int index, const Moment& now) {
  const Gate& gate = graph.gates[index];
  const bool forward = gate.from == anywhere || gate.from == now.at;
  if (!forward && (gate.one_way || gate.to != now.at)) return std::nullopt;
  if (!is_true(gate.rule.needs, now)) return std::nullopt;
  Moment next = now;
  next.at = forward ? gate.to : gate.from;
  if ((now.paid & bit(index)) != 0) return next;
  if (gate.rule.spends.empty() && gate.rule.gives.empty()) return next;
  if (!pay_and_receive(graph, gate.rule, next)) return std::nullopt;
  for (int other = 0; other < std::ssize(graph.gates); ++other) {
    if (other == index || (!gate.lock.empty() && graph.gates[other].lock == gate.lock)) {
      next.paid |= bit(other);
    }
  }
  return next;
}

std::optional<Moment> use(const Graph& graph, int index, const Moment& now) {
  const Event& event = graph.events[index];
  if ((now.used & bit(index)) != 0 || !is_in(event.at, now) || !is_true(event.rule.needs, now)) {
    return std::nullopt;
  }
  Moment next = now;
  if (!pay_and_receive(graph, event.rule, next)) return std::nullopt;
  if (!event.repeat) next.used |= bit(index);
  return next;
}

}  // namespace

BruteForce::BruteForce(const Graph& graph) {
  if (graph.gates.size() > 64 || graph.events.size() > 64) throw std::length_error("too large");
  Moment start{.at = graph.start, .counts = std::vector<Count>(graph.names.size())};
  for (const auto [name, count] : graph.inventory) start.counts[name] = count;

  std::map<Moment, int> numbers{{start, 0}};
  std::vector<const Moment*> moments{&numbers.begin()->first};
  while (edges_.size() < moments.size()) {
    const Moment& now = *moments[edges_.size()];
    std::vector<Edge>& edges = edges_.emplace_back();
    won_.push_back(is_in(graph.goal.at, now) && is_true(graph.goal.needs, now));
    if (won_.back()) continue;
    const auto add = [&](Move::Kind kind, int index, bool mishap, std::optional<Moment> next) {
      if (!next) return;
      const auto [entry, is_new] = numbers.try_emplace(std::move(*next), moments.size());
      if (is_new) moments.push_back(&entry->first);
      edges.push_back({{kind, index, entry->first.at}, mishap, entry->second});
    };
    for (int i = 0; i < std::ssize(graph.gates); ++i) {
      add(Move::Kind::cross, i, graph.gates[i].mishap, cross(graph, i, now));
    }
    for (int i = 0; i < std::ssize(graph.events); ++i) {
      add(Move::Kind::use, i, graph.events[i].mishap, use(graph, i, now));
    }
  }

  hopeful_.push_back(can_reach(won_));
  for (const Quest& quest : graph.quests) {
    std::vector<bool> settled(moments.size());
    for (std::size_t i = 0; i < moments.size(); ++i) {
      settled[i] = is_true(quest.settled, *moments[i]);
    }
    hopeful_.push_back(can_reach(settled));
  }
}

Verdict BruteForce::verdict(int aim) const {
  if (is_stranded(0, aim)) return Verdict::unwinnable;
  for (int state = 0; state < std::ssize(edges_); ++state) {
    if (is_stranded(state, aim)) return Verdict::softlock;
  }
  return Verdict::proved;
}

std::optional<int> BruteForce::replay(std::span<const Move> trace, bool allows_mishaps) const {
  int state = 0;
  for (const Move move : trace) {
    const auto edge = std::ranges::find(edges_[state], move, &Edge::move);
    if (edge == edges_[state].end() || (edge->mishap && !allows_mishaps)) return std::nullopt;
    state = edge->to;
  }
  return state;
}

std::vector<Move> BruteForce::moves(int state) const {
  std::vector<Move> moves(edges_[state].size());
  std::ranges::transform(edges_[state], moves.begin(), &Edge::move);
  return moves;
}

std::vector<bool> BruteForce::can_reach(std::vector<bool> targets) const {
  for (bool grew = true; grew;) {
    grew = false;
    for (auto state = std::ssize(edges_) - 1; state >= 0; --state) {
      for (const Edge& edge : edges_[state]) {
        if (targets[state] || edge.mishap || !targets[edge.to]) continue;
        targets[state] = true;
        grew = true;
      }
    }
  }
  return targets;
}

}  // namespace wendgate::logic::testing
