#pragma once

#include <vector>

#include "prover/homing.hpp"

namespace wendgate::logic {

/// A key is ample if, whichever of its doors have been opened, a player at another of them can
/// surely fetch one more key and return, or else win, or has no need of that door. Its doors then
/// might as well be free.
///
/// By Hall's theorem that is so if all the doors can be matched to keys of their own, where the
/// door in question takes one that can be had before it, and each other door one that can be had
/// once it is open.
struct KeySupply {
  Marks ample;  ///< By name.
  /// For each key that fails the matching, the steps of some doors that use up all their keys.
  std::vector<std::vector<StepId>> shortages;
};

/// `harmless` are the steps that are so with no key ample.
KeySupply count_keys(const Landmarks& landmarks, const Homing& homing, const Marks& harmless);

}  // namespace wendgate::logic
