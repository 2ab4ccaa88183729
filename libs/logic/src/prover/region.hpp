#pragma once

#include <vector>

#include "prover/outlook.hpp"

namespace wendgate::logic {

/// The places that the player can walk to and back from, now and for ever. They are as good as one.
class Region {
 public:
  Region(const Board& board, PlaceId at, const Outlook& outlook);

  const std::vector<PlaceId>& places() const { return places_; }
  bool holds(PlaceId place) const { return marks_.has(place); }
  /// Whether this end of a step is a place, and not one of these.
  bool excludes(PlaceId place) const { return place >= 0 && !holds(place); }

  /// Whether it holds the lowest place that is still in reach. Since no place comes back into
  /// reach, play cannot circle between two homes.
  bool is_home() const { return is_home_; }

 private:
  Marks marks_;
  std::vector<PlaceId> places_;
  bool is_home_ = false;
};

}  // namespace wendgate::logic
