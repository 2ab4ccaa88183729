#pragma once

#include "wendgate/logic/prover.hpp"

namespace wendgate::worldgen {

/// The verdict on the goal or, if that is proved, on the first quest that is not.
struct Ruling {
  logic::Verdict verdict = logic::Verdict::proved;
  std::optional<int> quest;

  bool is_proved() const { return verdict == logic::Verdict::proved; }
};

inline Ruling ruling_on(const logic::Graph& graph) {
  // Worlds are built to need almost no search, so more would only make a failure slow.
  constexpr std::int64_t most_states = 200'000;
  const logic::Proof proof = logic::prove(graph, {.most_states = most_states, .traces = false});
  if (proof.verdict != logic::Verdict::proved) return {proof.verdict};
  for (int quest = 0; quest < std::ssize(proof.quests); ++quest) {
    const logic::Verdict verdict = proof.quests[quest].verdict;
    if (verdict != logic::Verdict::proved) return {verdict, quest};
  }
  return {};
}

}  // namespace wendgate::worldgen
