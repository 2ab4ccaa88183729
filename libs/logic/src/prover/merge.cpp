#include "prover/merge.hpp"

#include <algorithm>

#include "wendgate/core/disjoint_sets.hpp"

namespace wendgate::logic {
namespace {

bool is_free(const Step& step) {
  return step.is_walk() && step.from != anywhere && step.rule.needs.is_always();
}

void join_free_pairs(const Puzzle& puzzle, DisjointSets& groups) {
  const auto far_ends = [&](PlaceId Step::* near, PlaceId Step::* far) {
    return Lists(puzzle.places, [&](const auto& add) {
      for (const Step& step : puzzle.steps) {
        if (is_free(step)) add(step.*near, step.*far);
      }
    });
  };
  const Lists targets = far_ends(&Step::from, &Step::to);
  const Lists sources = far_ends(&Step::to, &Step::from);
  std::vector<PlaceId> reached_from(puzzle.places, anywhere);
  for (PlaceId place = 0; place < puzzle.places; ++place) {
    for (const PlaceId target : targets[place]) reached_from[target] = place;
    for (const PlaceId source : sources[place]) {
      if (reached_from[source] == place) groups.join(place, source);
    }
  }
}

/// The start, unless it is a porch that only a mishap leads back to.
PlaceId best_home(const Puzzle& puzzle, DisjointSets& groups) {
  const auto is_start = [&](PlaceId place) {
    return place >= 0 && groups.root(place) == groups.root(puzzle.start.at);
  };
  PlaceId home = puzzle.start.at;
  for (const Step& step : puzzle.steps) {
    if (!step.mishap && !is_start(step.from) && is_start(step.to)) return puzzle.start.at;
    if (is_free(step) && is_start(step.from) && !is_start(step.to)) home = step.to;
  }
  return home;
}

}  // namespace

Puzzle merge_places(const Puzzle& puzzle, Reductions& reductions) {
  DisjointSets groups(puzzle.places);
  if (reductions.allows(Reduction::merge)) join_free_pairs(puzzle, groups);

  Puzzle merged{.start = {0, puzzle.start.counts}, .limits = puzzle.limits};
  std::vector<PlaceId> numbers(puzzle.places, anywhere);
  const auto renumbered = [&](PlaceId place) {
    if (place < 0) return place;
    PlaceId& number = numbers[groups.root(place)];
    if (number == anywhere) number = merged.places++;
    return number;
  };
  renumbered(best_home(puzzle, groups));
  merged.start.at = renumbered(puzzle.start.at);
  merged.steps.reserve(puzzle.steps.size());
  for (StepId id = 0; id < puzzle.size(); ++id) {
    const PlaceId from = renumbered(puzzle.steps[id].from);
    const PlaceId to = renumbered(puzzle.steps[id].to);
    if (from == to && !puzzle.steps[id].rule.has_effects()) {
      if (puzzle.steps[id].from != puzzle.steps[id].to) reductions.note_use(Reduction::merge);
      continue;
    }
    Step& step = merged.steps.emplace_back(puzzle.steps[id]);
    step.from = from;
    step.to = to;
    step.unmerged = id;
  }
  return merged;
}

}  // namespace wendgate::logic
