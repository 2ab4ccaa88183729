#include "prover/ground.hpp"

namespace wendgate::logic {

Ground::Ground(const Landmarks& landmarks, const Step& entry)
    : spots_(landmarks.board().places, outside) {
  const Facts before = landmarks.before(entry);
  add(entry.to);
  for (int spot = 0; spot < size(); ++spot) {
    for (const StepId id : landmarks.board().leaving(places_[spot])) {
      if (!landmarks.outlook().steps.has(id)) continue;
      const Step& step = landmarks.board().steps[id];
      steps_.push_back(id);
      if (step.moves() && !before.has_visited(step.to)) add(step.to);
    }
  }
}

void Ground::add(PlaceId place) {
  if (spots_[place] != outside) return;
  spots_[place] = size();
  places_.push_back(place);
}

}  // namespace wendgate::logic
