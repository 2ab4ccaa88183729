#include "explain/inquirer.hpp"

#include <algorithm>

#include "wendgate/logic/resume.hpp"

namespace wendgate::logic {
namespace {

/// Getting a graph ready for the search costs as much as this many states.
constexpr std::int64_t states_to_begin = 8;

Answer answer_of(Verdict verdict) {
  if (verdict == Verdict::unknown) return Answer::unsure;
  return verdict == Verdict::unwinnable ? Answer::no : Answer::yes;
}

}  // namespace

std::int64_t weight_of(const Graph& graph) {
  return 50 + std::ssize(graph.sections) + std::ssize(graph.gates) + std::ssize(graph.events);
}

std::int64_t allowance_for(const Graph& graph, const Proof& proof) {
  return 10'000'000 + 2 * weight_of(graph) * (proof.states + states_to_begin);
}

Graph own_moves_from(const Graph& graph, const State& state) {
  Graph rest = resumed(graph, state);
  const auto forbid_mishap = [](auto& way) {
    if (way.mishap) way.rule = {.needs = Condition::never()};
  };
  std::ranges::for_each(rest.gates, forbid_mishap);
  std::ranges::for_each(rest.events, forbid_mishap);
  rest.quests.clear();
  return rest;
}

bool Inquirer::afford(std::int64_t work) {
  if (work > work_) return false;
  work_ -= work;
  return true;
}

Proof Inquirer::prove(const Graph& graph, bool traces, std::int64_t most_states) {
  const std::int64_t weight = weight_of(graph);
  if (!afford(weight * states_to_begin)) {
    work_ = 0;
    return {.quests = std::vector<QuestProof>(graph.quests.size())};
  }
  // One hard question leaves something for the next.
  const std::int64_t share = std::max<std::int64_t>(1, work_ / weight / 3);
  const auto report = [&](std::int64_t states) {
    if (options_->progress) options_->progress(states_ + states);
  };
  Proof proof =
      logic::prove(graph, {.most_states = std::min({options_->most_states, most_states, share}),
                           .traces = traces,
                           .progress = report});
  report(proof.states);
  states_ += proof.states;
  work_ = std::max<std::int64_t>(0, work_ - weight * proof.states);
  return proof;
}

Answer Inquirer::has_hope(const Play& play, const State& state, Aim aim) {
  if (play.is_won(state)) return Answer::yes;
  if (work_ == 0) return Answer::unsure;
  Graph rest = own_moves_from(play.graph(), state);
  if (!aim) return answer_of(prove(rest, false).verdict);
  rest.quests.push_back(play.graph().quests[*aim]);
  return answer_of(prove(rest, false).quests.front().verdict);
}

Proof Inquirer::seek(Graph graph, std::span<const Probe> probes) {
  const auto found = static_cast<SectionId>(graph.sections.size());
  graph.sections.emplace_back();
  graph.goal = {.at = {found}};
  for (const Probe& probe : probes) {
    for (const SectionId from : probe.at) {
      graph.gates.push_back(
          {.from = from, .to = found, .rule = {.needs = probe.needs}, .one_way = true});
    }
  }
  // The prover goes on from a win to look for traps, so it is first given little to do that with.
  for (std::int64_t most_states = 16;; most_states *= 16) {
    Proof proof = prove(graph, true, most_states);
    if (proof.walkthrough || proof.verdict != Verdict::unknown || proof.states < most_states) {
      return proof;
    }
  }
}

int Inquirer::probe_met(const Graph& graph, std::span<const Probe> probes, Move last) {
  int probe = 0;
  for (auto gate = last.index - std::ssize(graph.gates); gate >= std::ssize(probes[probe].at);) {
    gate -= std::ssize(probes[probe++].at);
  }
  return probe;
}

}  // namespace wendgate::logic
