#pragma once

#include <optional>
#include <span>
#include <vector>

#include "wendgate/logic/prover.hpp"

namespace wendgate::logic {

/// All that play can change.
struct State {
  SectionId at = 0;
  std::vector<Count> counts;  ///< By NameId.
  std::vector<bool> opened;   ///< By `Play::lock_of`.
  std::vector<bool> used;     ///< By event. One that repeats is never used up.

  friend bool operator==(const State&, const State&) = default;
};

/// The rules of play on a valid graph, which must outlive this.
class Play {
 public:
  explicit Play(const Graph& graph);

  const Graph& graph() const { return *graph_; }

  /// A lock is numbered after the first gate that has it.
  int lock_of(int gate) const { return locks_[gate]; }

  State start() const;
  bool is_won(const State& state) const;
  bool is_mishap(Move move) const;

  /// Mishaps are allowed too. Nothing is, once the game is won.
  bool allows(const State& state, Move move) const;
  std::vector<Move> moves(const State& state) const;

  /// `move` must be allowed.
  void make(State& state, Move move) const;

  /// Where `trace` ends, or nothing if one of its moves is not allowed.
  std::optional<State> replay(std::span<const Move> trace) const;

 private:
  const Graph* graph_;
  std::vector<int> locks_;
};

}  // namespace wendgate::logic
