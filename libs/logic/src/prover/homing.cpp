#include "prover/homing.hpp"

#include <algorithm>
#include <optional>

#include "prover/switch_escape.hpp"

namespace wendgate::logic {
namespace {

class HomingFinder {
 public:
  HomingFinder(const Landmarks& landmarks, Reductions& reductions)
      : landmarks_(landmarks),
        board_(landmarks.board()),
        reductions_(reductions),
        perilous_(board_.places),
        seen_(board_.places) {}

  Homing run() {
    for (const StepId id : landmarks_.outlook().order) {
      if (board_.steps[id].moves()) judge_entry(board_.steps[id]);
    }
    const Marks unsteady = flood(board_.places, unsteady_, dependants_);
    Homing homing{.steady = Marks(board_.places)};
    for (PlaceId place = 0; place < board_.places; ++place) {
      if (perilous_.has(place)) homing.perilous.push_back(place);
      if (!unsteady.has(place) && landmarks_.outlook().places.has(place)) homing.steady.add(place);
    }
    return homing;
  }

 private:
  void judge_entry(const Step& entry) {
    const Facts before = landmarks_.before(entry);
    if (before.has_visited(entry.to)) return;
    const Facts after = landmarks_.after(entry);
    const std::optional<PlaceId> refuge = walk_back(entry.to, before, after);

    if (refuge && *refuge != victory && can_repeat(entry, after)) {
      dependants_.push_back({*refuge, entry.to});
      if (entry.from != anywhere) dependants_.push_back({entry.from, entry.to});
    } else {
      unsteady_.push_back(entry.to);
    }
    if (!refuge && !can_escape(entry)) perilous_.add(entry.to);
  }

  bool can_escape(const Step& entry) {
    if (!reductions_.allows(Reduction::switch_escape) || !escapes_by_switches(landmarks_, entry)) {
      return false;
    }
    reductions_.note_use(Reduction::switch_escape);
    return true;
  }

  bool can_repeat(const Step& entry, const Facts& after) const {
    return std::ranges::any_of(board_.entering(entry.to), [&](StepId id) {
      const Step& step = board_.steps[id];
      return step.from == entry.from && step.is_walk() && after.ensure(step.rule.needs);
    });
  }

  /// An earlier place that sure walks reach from `start`, or failing that `victory`.
  std::optional<PlaceId> walk_back(PlaceId start, const Facts& before, const Facts& after) {
    for (const PlaceId place : queue_) {
      if (place != anywhere) seen_.remove(place);
    }
    queue_ = {anywhere, start};
    seen_.add(start);
    std::optional<PlaceId> refuge;
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      for (const StepId id : board_.leaving(queue_[next])) {
        const Step& step = board_.steps[id];
        const bool is_free = step.is_walk() || (step.wins() && step.rule.spends.empty());
        if (!is_free || !after.ensure(step.rule.needs)) continue;
        if (step.wins()) {
          refuge = victory;
        } else if (before.has_visited(step.to)) {
          return step.to;
        } else if (seen_.add(step.to)) {
          queue_.push_back(step.to);
        }
      }
    }
    return refuge;
  }

  const Landmarks& landmarks_;
  const Board& board_;
  Reductions& reductions_;
  Marks perilous_;
  std::vector<PlaceId> unsteady_;
  std::vector<Link> dependants_;  ///< From a place to one that is steady only if it is.
  Marks seen_;
  std::vector<PlaceId> queue_;
};

}  // namespace

Homing find_homing(const Landmarks& landmarks, Reductions& reductions) {
  return HomingFinder(landmarks, reductions).run();
}

Marks find_steady(const Landmarks& landmarks) {
  Reductions reductions;
  reductions.switch_off(Reduction::switch_escape);
  return find_homing(landmarks, reductions).steady;
}

}  // namespace wendgate::logic
