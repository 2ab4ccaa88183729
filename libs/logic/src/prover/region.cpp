#include "prover/region.hpp"

namespace wendgate::logic {

Region::Region(const Board& board, PlaceId at, const Outlook& outlook) : marks_(board.places) {
  const auto is_lasting_walk = [&](const Step& step) {
    return step.is_walk() && !step.rule.needs.may_be(false, outlook.bounds);
  };

  Marks is_ahead(board.places);
  is_ahead.add(at);
  std::vector<PlaceId> ahead{anywhere, at};
  for (std::size_t next = 0; next < ahead.size(); ++next) {
    for (const StepId id : board.leaving(ahead[next])) {
      const Step& step = board.steps[id];
      if (step.moves() && !is_ahead.has(step.to) && is_lasting_walk(step)) {
        is_ahead.add(step.to);
        ahead.push_back(step.to);
      }
    }
  }

  const auto add = [&](PlaceId place) {
    if (place != anywhere && is_ahead.has(place) && marks_.add(place)) places_.push_back(place);
  };
  add(at);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (std::size_t next = 0; next < places_.size(); ++next) {
    for (const StepId id : board.entering(places_[next])) {
      const Step& step = board.steps[id];
      if (!is_lasting_walk(step)) continue;
      add(step.from);
      if (step.from != anywhere) continue;
      for (const PlaceId place : ahead) add(place);
    }
  }

  PlaceId lowest = 0;
  while (!outlook.places.has(lowest)) ++lowest;
  is_home_ = holds(lowest);
}

}  // namespace wendgate::logic
