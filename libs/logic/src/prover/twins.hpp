#pragma once

#include <map>

#include "prover/lists.hpp"
#include "wendgate/logic/play.hpp"

namespace wendgate::logic {

/// The names that something spends or toggles.
Marks names_that_fall(const Graph& graph);

/// Whether an event needs the lack of something that it gives for good, and so happens once at most
/// even if it repeats.
bool bars_itself(const Event& event, const Marks& falling_names);

/// Makes one event of two that lie in the same sections, have the same effects, bar themselves, and
/// need the same but for one part, which one needs true and the other false.
///
/// Just one of the two can be used whenever the rest of their needs hold, and either leaves the
/// same counts and bars both. So the word of a living guide and the diary of a dead one become one
/// event that does not read the death, which can then be left out.
class Twins {
 public:
  /// `graph` must outlive this.
  explicit Twins(const Graph& graph);

  bool are_any() const { return folded_.has_value(); }
  /// Events keep their numbers. A twin that is folded into another can never be used.
  const Graph& folded() const { return folded_ ? *folded_ : *graph_; }
  /// Turns a trace on the folded graph into one on the original.
  void unfold(std::optional<Trace>& trace) const;

 private:
  void fold(std::vector<int> events);

  const Graph* graph_;
  std::optional<Graph> folded_;
  std::map<int, std::vector<int>> absorbed_;  ///< By the event that stands for them.
};

}  // namespace wendgate::logic
