#pragma once

#include <vector>

#include "wendgate/logic/repair.hpp"

namespace wendgate::logic {

struct Idea {
  /// It would spare the player the way to the root of the trouble, and not mend that.
  bool is_evasive = false;
  Change change;
};

/// A few dozen changes that might mend what a story tells of: the evasive ones last, and otherwise
/// in the order of their kinds.
std::vector<Idea> ideas_for(const Graph& graph, const Story& story);

}  // namespace wendgate::logic
