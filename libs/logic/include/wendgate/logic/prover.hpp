#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "wendgate/logic/graph.hpp"

namespace wendgate::logic {

enum class Verdict : std::uint8_t {
  proved,      ///< From every reachable state, the player's own moves reach the goal.
  softlock,    ///< They reach it from the start, but not from some reachable state.
  unwinnable,  ///< They do not reach it from the start.
  unknown,     ///< The budget ran out.
};

std::string_view name_of(Verdict verdict);

struct Move {
  enum class Kind : std::uint8_t { cross, use };

  Kind kind = Kind::cross;
  int index = 0;     ///< Into Graph::gates or Graph::events.
  SectionId to = 0;  ///< Where the player is afterwards.

  friend bool operator==(const Move&, const Move&) = default;
};

/// Every move from the start.
using Trace = std::vector<Move>;

struct ProofOptions {
  std::int64_t most_states = 2'000'000;
  bool traces = true;  ///< False gives the verdicts alone, sooner.
  /// Called after every thousand states or so, with how many have been searched in all.
  std::function<void(std::int64_t)> progress = nullptr;
};

struct QuestProof {
  Verdict verdict = Verdict::unknown;
  std::optional<Trace> trap;
};

struct Proof {
  Verdict verdict = Verdict::unknown;
  std::optional<Trace> walkthrough;  ///< Holds no mishap.
  std::optional<Trace> trap;         ///< Ends in a state that cannot reach the goal.
  std::vector<QuestProof> quests;    ///< In the order of Graph::quests.
  std::int64_t states = 0;           ///< How many were searched.
};

/// Decides exactly whether the player can be stranded. `graph` must be valid.
Proof prove(const Graph& graph, const ProofOptions& options = {});

}  // namespace wendgate::logic
