#include <algorithm>
#include <map>
#include <tuple>

#include "wendgate/logic/play.hpp"

namespace wendgate::logic {

std::string_view name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::proved: return "proved";
    case Verdict::softlock: return "softlock";
    case Verdict::unwinnable: return "unwinnable";
    case Verdict::unknown: break;
  }
  return "unknown";
}

Proof prove(const Graph& graph, const ProofOptions& options) {
  const Play play(graph);
  const auto before = [](const State& a, const State& b) {
    return std::tie(a.at, a.counts, a.opened, a.used) < std::tie(b.at, b.counts, b.opened, b.used);
  };
  std::map<State, int, decltype(before)> ids;
  std::vector<const State*> states{&ids.emplace(play.start(), 0).first->first};
  std::vector<std::vector<std::pair<int, Move>>> sources(1);
  Proof proof{.quests = std::vector<QuestProof>(graph.quests.size())};
  for (int id = 0; id < std::ssize(states); ++id) {
    proof.states = std::ssize(states);
    if (proof.states > options.most_states) return proof;
    for (const Move move : play.moves(*states[id])) {
      State next = *states[id];
      play.make(next, move);
      const auto [entry, is_new] = ids.emplace(std::move(next), states.size());
      if (is_new) states.push_back(&entry->first);
      sources.resize(states.size());
      sources[entry->second].emplace_back(id, move);
    }
  }
  std::vector<std::optional<std::pair<int, Move>>> onward;
  const auto judge = [&](const auto& is_target) -> QuestProof {
    onward.assign(states.size(), {});
    std::vector<int> queue;
    for (int id = 0; id < std::ssize(states); ++id) {
      if (is_target(*states[id])) {
        onward[id].emplace(id, Move{});
        queue.push_back(id);
      }
    }
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (const auto& [source, move] : sources[queue[i]]) {
        if (onward[source] || play.is_mishap(move)) continue;
        onward[source].emplace(queue[i], move);
        queue.push_back(source);
      }
    }
    for (int id = 0; id < std::ssize(states); ++id) {
      if (onward[id] || play.is_won(*states[id])) continue;
      if (id == 0) return {Verdict::unwinnable};
      Trace trap;
      for (int at = id; at != 0; at = sources[at][0].first) trap.push_back(sources[at][0].second);
      std::ranges::reverse(trap);
      return {Verdict::softlock, trap};
    }
    return {Verdict::proved};
  };
  for (std::size_t i = 0; i < graph.quests.size(); ++i) {
    proof.quests[i] =
        judge([&](const State& s) { return graph.quests[i].settled.holds(s.counts); });
  }
  const QuestProof goal = judge([&](const State& state) { return play.is_won(state); });
  proof.verdict = goal.verdict;
  proof.trap = goal.trap;
  if (onward[0]) {
    proof.walkthrough.emplace();
    for (int at = 0; onward[at]->first != at; at = onward[at]->first) {
      proof.walkthrough->push_back(onward[at]->second);
    }
  }
  return proof;
}

}  // namespace wendgate::logic
