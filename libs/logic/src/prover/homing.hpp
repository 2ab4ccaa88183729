#pragma once

#include <vector>

#include "prover/landmarks.hpp"
#include "prover/reductions.hpp"

namespace wendgate::logic {

/// Where the player can go without losing touch with the origin.
///
/// Look at each step by which a place can be entered for the first time. If the player is sure of
/// a way from there to a place that was visited earlier, then by induction on the order of visits
/// there is a way back to the origin.
struct Homing {
  /// Where that fails. A player who cannot reach one of these can always reach the origin or win.
  std::vector<PlaceId> perilous;
  /// Once visited, these can always be walked to from the origin, and back.
  Marks steady;
};

Homing find_homing(const Landmarks& landmarks, Reductions& reductions);
/// `Homing::steady` alone, which is quicker.
Marks find_steady(const Landmarks& landmarks);

}  // namespace wendgate::logic
