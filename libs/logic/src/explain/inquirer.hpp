#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "wendgate/logic/explain.hpp"
#include "wendgate/logic/play.hpp"

namespace wendgate::logic {

/// The number of a quest, or nothing for the goal.
using Aim = std::optional<int>;

/// The work of searching one state of a graph. A unit takes some tens of nanoseconds.
std::int64_t weight_of(const Graph& graph);

/// What is spent on explaining a proof, or on repairing its level.
std::int64_t allowance_for(const Graph& graph, const Proof& proof);

/// The level from `state` on, with no mishaps and no quests.
Graph own_moves_from(const Graph& graph, const State& state);

/// Somewhere to be, with a condition true.
struct Probe {
  std::span<const SectionId> at;
  Condition needs;
};

/// Puts questions to the prover until an allowance of work is used up.
class Inquirer {
 public:
  static constexpr std::int64_t any_number = std::numeric_limits<std::int64_t>::max();

  Inquirer(const ProofOptions& options, std::int64_t work) : options_(&options), work_(work) {}

  std::int64_t work_left() const { return work_; }
  /// Takes `work` from the allowance, if it is there.
  bool afford(std::int64_t work);

  Proof prove(const Graph& graph, bool traces, std::int64_t most_states = any_number);

  /// Whether `state` is won, or the player's own moves lead from it to the aim.
  Answer has_hope(const Play& play, const State& state, Aim aim);

  /// Proves the level with a goal of meeting any of the probes, so the real goal ends nothing. The
  /// last move of a walkthrough crosses a gate that is not in `graph`, and tells which was met.
  /// Once there is a walkthrough, the verdict may be left `unknown`.
  Proof seek(Graph graph, std::span<const Probe> probes);
  static int probe_met(const Graph& graph, std::span<const Probe> probes, Move last);

 private:
  const ProofOptions* options_;
  std::int64_t work_;
  std::int64_t states_ = 0;
};

}  // namespace wendgate::logic
