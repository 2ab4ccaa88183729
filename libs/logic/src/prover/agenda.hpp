#pragma once

#include <cstddef>
#include <vector>

#include "prover/puzzle.hpp"

namespace wendgate::logic {

/// Spreads over a board, trying each step when its place is reached, and again only after a count
/// that it reads has changed.
class Agenda {
 public:
  explicit Agenda(const Board& board)
      : board_(board), reached_(board.places), waiting_(board.size()), is_changed_(board.names()) {
    queue_.reserve(board.steps.size());
  }

  const Marks& reached() const { return reached_; }

  void reach(PlaceId place) {
    if (place != anywhere && !reached_.add(place)) return;
    for (const StepId id : board_.leaving(place)) queue_.push_back(id);
  }

  void note_change(NameId name) {
    if (is_changed_.add(name)) changed_.push_back(name);
  }

  /// `attempt(step)` says whether it is done with the step. It may be run again after more changes.
  template <class Attempt>
  void run(const Attempt& attempt) {
    reach(anywhere);
    wake_readers();
    while (!queue_.empty()) {
      // NOLINTNEXTLINE(modernize-loop-convert): the queue grows as it is read.
      for (std::size_t next = 0; next < queue_.size(); ++next) {
        const StepId id = queue_[next];
        if (!attempt(id)) waiting_.add(id);
      }
      queue_.clear();
      wake_readers();
    }
  }

 private:
  void wake_readers() {
    for (const NameId name : changed_) {
      is_changed_.remove(name);
      for (const StepId id : board_.readers(name)) {
        if (waiting_.has(id)) queue_.push_back(id);
        waiting_.remove(id);
      }
    }
    changed_.clear();
  }

  const Board& board_;
  std::vector<StepId> queue_;
  std::vector<NameId> changed_;
  Marks reached_;
  Marks waiting_;
  Marks is_changed_;
};

}  // namespace wendgate::logic
