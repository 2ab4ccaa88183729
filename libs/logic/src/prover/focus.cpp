#include "prover/focus.hpp"

#include <algorithm>
#include <utility>

#include "prover/footprint.hpp"

namespace wendgate::logic {
namespace {

constexpr StepId none = -1;

/// Traces each step of an outlook back to an open step that leads to it. Any such would be sound.
/// This one follows the first need that is unmet, so that one task is kept to until it is done.
class Leads {
 public:
  Leads(const Scene& scene, const Outlook& outlook)
      : steps_(scene.board.size(), none),
        places_(scene.board.places, none),
        names_(scene.board.names(), none) {
    for (const StepId id : outlook.order) {
      const Step& step = scene.board.steps[id];
      StepId lead = to_unmet_need(step.rule, scene.position.counts, outlook);
      if (lead == none) lead = scene.region.excludes(step.from) ? places_[step.from] : id;
      steps_[id] = lead;
      if (step.moves() && places_[step.to] == none) places_[step.to] = lead;
      for_each_change(step.rule, [&](NameId name, Drift /*any*/) {
        if (names_[name] == none) names_[name] = lead;
      });
    }
  }

  StepId to(StepId id) const { return steps_[id]; }

 private:
  StepId to_unmet_need(const Rule& rule, std::span<const Count> counts,
                       const Outlook& outlook) const {
    StepId lead = none;
    if (!rule.needs.is_always() && !rule.needs.holds(counts)) {
      for_each_doubt(rule.needs, outlook.bounds, [&](const Condition& comparison, bool wanted) {
        if (lead == none && comparison.holds(counts) != wanted) lead = names_[comparison.name()];
      });
    }
    for (const auto [name, count] : rule.spends) {
      if (lead == none && counts[name] < count) lead = names_[name];
    }
    return lead;
  }

  std::vector<StepId> steps_;
  std::vector<StepId> places_;
  std::vector<StepId> names_;
};

std::vector<StepId> open_steps(const Scene& scene, const Marks& remaining) {
  std::vector<StepId> open;
  const auto add_from = [&](PlaceId place) {
    for (const StepId id : scene.board.leaving(place)) {
      if (remaining.has(id) && scene.board.steps[id].is_open(scene.position.counts)) {
        open.push_back(id);
      }
    }
  };
  add_from(anywhere);
  for (const PlaceId place : scene.region.places()) add_from(place);
  return open;
}

class Chooser {
 public:
  Chooser(const Scene& scene, const Marks& remaining, Wins wins)
      : scene_(scene),
        board_(scene.board),
        region_(scene.region),
        remaining_(remaining),
        unchosen_(remaining),
        tried_alone_(board_.size()),
        keeps_wins_(wins == Wins::kept || has_own_roaming_step()) {}

  std::vector<StepId> run(std::span<const StepId> open, Reductions& reductions) {
    for (const StepId id : open) {
      if (!region_.is_home() && !board_.steps[id].roams()) choose(id);
    }
    while (chosen_.size() < open.size() && widen()) {
    }
    if (chosen_.size() < open.size()) {
      reductions.note_use(Reduction::focus);
      if (puts_off_a_win_) reductions.note_use(Reduction::put_off_wins);
    }
    return std::move(chosen_);
  }

 private:
  /// Such a step could be part of a way to win without being part of its outing.
  bool has_own_roaming_step() const {
    return std::ranges::any_of(board_.leaving(anywhere), [&](StepId id) {
      return remaining_.has(id) && board_.steps[id].roams() && !board_.steps[id].mishap;
    });
  }

  void choose(StepId id) {
    if (!unchosen_.has(id)) return;
    unchosen_.remove(id);
    chosen_.push_back(id);
  }

  /// Chooses more, unless the choice is enough.
  bool widen() {
    const Outlook others = foresee(board_, scene_.position.counts, region_.places(), &unchosen_);
    const Footprint outings = footprint(others);
    std::vector<StepId> faults;
    for (const StepId id : others.order) {
      if (outings.clashes_with(board_.steps[id])) faults.push_back(id);
    }
    if (faults.empty()) {
      const StepId fault = first_that_cannot_wait(others);
      puts_off_a_win_ = others.may_win;
      if (fault == none) return false;
      faults.push_back(fault);
    }
    const Leads leads(scene_, others);
    for (const StepId id : faults) {
      if (starts_afresh(board_.steps[id], leads.to(id), outings)) return true;
    }
    for (const StepId id : faults) choose(leads.to(id));
    return true;
  }

  /// If an outing waits for something lasting from elsewhere, it is cheaper to see to that first.
  bool starts_afresh(const Step& fault, StepId lead, const Footprint& outings) {
    const auto lasts = [&](NameId name) { return !scene_.outlook.drifts[name].falls; };
    if (!outings.is_helped_by(fault, lasts) || !tried_alone_.add(lead)) return false;
    chosen_.clear();
    unchosen_ = remaining_;
    choose(lead);
    return true;
  }

  StepId first_that_cannot_wait(const Outlook& others) const {
    // A step that leads off from anywhere could be taken in the midst of another outing.
    const bool must_stay = std::ranges::any_of(chosen_, [&](StepId id) {
      return board_.steps[id].from == anywhere && board_.steps[id].moves();
    });
    Marks perilous(board_.places);
    for (const PlaceId place : scene_.perilous) perilous.add(place);
    for (const StepId id : others.order) {
      const Step& step = board_.steps[id];
      if (!region_.is_home() && !step.roams()) return id;
      if (region_.excludes(step.to) && (must_stay || perilous.has(step.to))) return id;
    }
    // Perils come first, since less is gathered until they are past.
    if (!others.may_win || (!keeps_wins_ && !chosen_.empty())) return none;
    return *std::ranges::find_if(others.order, [&](StepId id) { return board_.steps[id].wins(); });
  }

  Footprint footprint(const Outlook& others) const {
    Footprint outings(board_, scene_.outlook.bounds);
    for (const StepId id : chosen_) outings.add_first(board_.steps[id]);
    if (!region_.is_home()) return outings;

    Marks seen(board_.places);
    std::vector<PlaceId> area;
    const auto enter = [&](const Step& step) {
      if (region_.excludes(step.to) && seen.add(step.to)) area.push_back(step.to);
    };
    for (const StepId id : chosen_) enter(board_.steps[id]);
    if (!area.empty()) area.push_back(anywhere);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t next = 0; next < area.size(); ++next) {
      for (const StepId id : board_.leaving(area[next])) {
        const Step& step = board_.steps[id];
        // What roams among the others can wait until the outing is over.
        if (!remaining_.has(id) || (step.roams() && others.steps.has(id))) continue;
        if (step.wins() && !keeps_wins_) {
          outings.add_first(step);
        } else {
          outings.add(step);
        }
        enter(step);
      }
    }
    return outings;
  }

  const Scene& scene_;
  const Board& board_;
  const Region& region_;
  const Marks& remaining_;
  Marks unchosen_;
  Marks tried_alone_;
  bool keeps_wins_;
  bool puts_off_a_win_ = false;
  std::vector<StepId> chosen_;
};

}  // namespace

std::vector<StepId> focus(const Scene& scene, const Marks& remaining, Wins wins,
                          Reductions& reductions) {
  std::vector<StepId> open = open_steps(scene, remaining);
  if (!reductions.allows(Reduction::focus)) return open;
  return Chooser(scene, remaining, wins).run(open, reductions);
}

}  // namespace wendgate::logic
