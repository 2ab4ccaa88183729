#pragma once

#include <optional>
#include <vector>

#include "prover/landmarks.hpp"

namespace wendgate::logic {

/// Shows that a player who first enters a place by `entry` can always get from there to an earlier
/// place or win, though it may take a switch or a lever. Gives the earlier places that this uses.
///
/// It plays out the ground beyond `entry`, following only whether a few nearby counts are zero.
/// About the rest it assumes the worst: any step that may be open leads into trouble, and only a
/// step that is surely open leads out.
std::optional<std::vector<PlaceId>> escape_by_switches(const Landmarks& landmarks,
                                                       const Step& entry);

}  // namespace wendgate::logic
