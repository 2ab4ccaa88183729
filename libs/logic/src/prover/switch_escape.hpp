#pragma once

#include "prover/landmarks.hpp"

namespace wendgate::logic {

/// Whether a player who first enters a place by `entry` can always get from there to an earlier
/// place or win, though it may take a switch or a lever.
///
/// It plays out the ground beyond `entry`, following only whether a few nearby counts are zero.
/// About the rest it assumes the worst: any step that may be open leads into trouble, and only a
/// step that is surely open leads out.
bool escapes_by_switches(const Landmarks& landmarks, const Step& entry);

}  // namespace wendgate::logic
