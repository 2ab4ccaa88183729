#pragma once

#include <span>
#include <vector>

#include "prover/landmarks.hpp"

namespace wendgate::logic {

/// The places that a step leads on to, short of any that was surely visited before it.
/// Each is a numbered spot, and the rest of the level is the one spot `outside`.
class Ground {
 public:
  static constexpr int outside = 0;

  Ground(const Landmarks& landmarks, const Step& entry);

  int size() const { return static_cast<int>(places_.size()); }
  int spot_of(PlaceId place) const { return place < 0 ? outside : spots_[place]; }
  bool holds(PlaceId place) const { return spot_of(place) != outside; }
  PlaceId place_at(int spot) const { return places_[spot]; }
  /// Those that can be taken on this ground or from anywhere, nearest first.
  std::span<const StepId> steps() const { return steps_; }

 private:
  void add(PlaceId place);

  std::vector<int> spots_;
  std::vector<PlaceId> places_{anywhere};
  std::vector<StepId> steps_;
};

}  // namespace wendgate::logic
