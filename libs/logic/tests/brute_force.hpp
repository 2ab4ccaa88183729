#pragma once

#include <optional>
#include <span>
#include <vector>

#include "wendgate/logic/prover.hpp"

namespace wendgate::logic::testing {

/// Lists every state of a level. It is written from the rules of the logic file alone, and uses
/// none of the library's code for playing or proving.
class BruteForce {
 public:
  explicit BruteForce(const Graph& graph);

  /// Stands for the goal where a quest's number is asked for.
  static constexpr int goal = -1;

  Verdict verdict(int aim) const;

  /// The state in which `trace` ends, if each of its moves is allowed.
  std::optional<int> replay(std::span<const Move> trace, bool allows_mishaps) const;
  std::vector<Move> moves(int state) const;
  bool is_won(int state) const { return won_[state]; }
  bool is_stranded(int state, int aim) const { return !won_[state] && !hopeful_[aim + 1][state]; }

 private:
  struct Edge {
    Move move;
    bool mishap = false;
    int to = 0;
  };

  std::vector<bool> can_reach(std::vector<bool> targets) const;

  std::vector<std::vector<Edge>> edges_;
  std::vector<bool> won_;
  std::vector<std::vector<bool>> hopeful_;  ///< For the goal, and then for each quest.
};

}  // namespace wendgate::logic::testing
