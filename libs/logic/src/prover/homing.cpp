#include "prover/homing.hpp"

#include <algorithm>
#include <optional>

#include "prover/switch_escape.hpp"

namespace wendgate::logic {
namespace {

/// Places with a flaw, which spreads to each place that relies on one of them.
class Flaws {
 public:
  void add(PlaceId place) { found_.push_back(place); }

  void add_reliance(PlaceId place, PlaceId support) {
    if (support >= 0) reliances_.push_back({support, place});
  }

  Marks spread(int places) const { return flood(places, found_, reliances_); }

 private:
  std::vector<PlaceId> found_;
  std::vector<Link> reliances_;
};

class HomingFinder {
 public:
  HomingFinder(const Landmarks& landmarks, Reductions& reductions)
      : landmarks_(landmarks),
        board_(landmarks.board()),
        reductions_(reductions),
        seen_(board_.places) {}

  Homing run() {
    for (const StepId id : landmarks_.outlook().order) {
      if (board_.steps[id].moves()) judge_entry(board_.steps[id]);
    }
    const Marks perilous = perils_.spread(board_.places);
    const Marks unsteady = unsteady_.spread(board_.places);
    Homing homing{.steady = Marks(board_.places)};
    for (PlaceId place = 0; place < board_.places; ++place) {
      if (perilous.has(place)) homing.perilous.push_back(place);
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
      unsteady_.add_reliance(entry.to, *refuge);
      unsteady_.add_reliance(entry.to, entry.from);
    } else {
      unsteady_.add(entry.to);
    }

    if (refuge) {
      perils_.add_reliance(entry.to, *refuge);
    } else if (const auto refuges = escape(entry)) {
      for (const PlaceId place : *refuges) perils_.add_reliance(entry.to, place);
    } else {
      perils_.add(entry.to);
    }
  }

  std::optional<std::vector<PlaceId>> escape(const Step& entry) {
    if (!reductions_.allows(Reduction::switch_escape)) return std::nullopt;
    auto refuges = escape_by_switches(landmarks_, entry);
    if (refuges) reductions_.note_use(Reduction::switch_escape);
    return refuges;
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
  Flaws perils_;
  Flaws unsteady_;
  Marks seen_;
  std::vector<PlaceId> queue_;
};

}  // namespace

Homing find_homing(const Landmarks& landmarks, Reductions& reductions) {
  return HomingFinder(landmarks, reductions).run();
}

}  // namespace wendgate::logic
