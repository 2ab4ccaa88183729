#pragma once

#include <span>
#include <vector>

#include "prover/puzzle.hpp"

namespace wendgate::logic {

/// How a group of steps depends on the counts and changes them, while they stay within `bounds`.
class Footprint {
 public:
  Footprint(const Board& board, std::span<const Bounds> bounds)
      : board_(board), bounds_(bounds), uses_(board.names()) {}

  /// Adds a step without regard to what can open it, as befits one that is open already.
  void add_first(const Step& step);
  void add(const Step& step);

  /// Whether `step` can open one of the group by changing a name that passes `only`.
  template <class Filter>
  bool is_helped_by(const Step& step, const Filter& only) const {
    bool found = false;
    for_each_change(step.rule, [&](NameId name, Drift change) {
      found = found || (overlap(change, uses_[name].helps) && only(name));
    });
    return found;
  }

  /// Whether it can matter if `step` comes before the group or after it.
  bool clashes_with(const Step& step) const;

 private:
  struct Use {
    Drift helps;
    Drift hinders;
    Drift changes;
  };

  const Board& board_;
  std::span<const Bounds> bounds_;
  std::vector<Use> uses_;
};

}  // namespace wendgate::logic
