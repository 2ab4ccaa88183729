#pragma once

#include <string>

#include "wendgate/core/random.hpp"

namespace wendgate::logic::testing {

// Each gives the sketch of a level that is small enough for brute force.

/// Every feature, with no plan.
std::string tangle(Random& random);
/// A tree of locked doors, with keys that are mostly before them, and a few flaws.
std::string small_keep(Random& random);
/// Wings off a hub, each a small puzzle of its own, which now and then meddle with each other.
std::string wings(Random& random);

/// Gates that two switches open and shut, with their levers anywhere.
std::string switchyard(Random& random);
/// Quests that mostly keep to names of their own, given by people who can die and leave diaries.
std::string side_quests(Random& random);
/// One of the guards' levels with a few changes, since chance alone seldom builds their like.
std::string near_miss(Random& random);

}  // namespace wendgate::logic::testing
