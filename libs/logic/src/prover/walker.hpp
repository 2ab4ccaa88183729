#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "prover/puzzle.hpp"

namespace wendgate::logic {

/// A player on a board, who finds the walks between steps. It looks no further than it is asked to,
/// and uses a gate from anywhere only where no other walk will do.
class Walker {
 public:
  explicit Walker(const Board& board);

  /// Goes to where `path` ends, trusting that it can be played.
  void restart_after(std::span<const StepId> path);

  std::span<const Count> counts() const { return position_.counts; }

  /// Ranks the steps that can be walked to and taken, nearest first.
  std::optional<int> distance_to(StepId id);
  /// These two need a step that has a distance.
  std::vector<StepId> walks_to(StepId id) const;
  void take(StepId id);

  /// Polishing a path can take time that grows with its square, and should stop once this is true.
  bool is_tired() const { return effort_ > most_effort; }

 private:
  static constexpr int unseen = -1;
  static constexpr std::int64_t most_effort = 100'000'000;  ///< In steps looked at.

  struct Visit {
    PlaceId place = 0;
    int parent = unseen;
    StepId walk = 0;
  };

  void go_and_take(StepId id);
  void look_afresh();
  void look_from(PlaceId place, int visit);

  const Board& board_;
  Position position_;
  std::vector<Visit> visits_;
  std::vector<int> visit_of_;  ///< By place.
  int next_visit_ = 0;
  bool has_jumped_ = false;
  std::int64_t effort_ = 0;
};

/// A path with every walk put in.
std::vector<StepId> with_walks(const Board& board, std::span<const StepId> path);
/// A path without the walks that its later steps imply.
std::vector<StepId> without_walks(const Board& board, std::span<const StepId> path);

}  // namespace wendgate::logic
