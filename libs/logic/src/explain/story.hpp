#pragma once

#include "explain/inquirer.hpp"
#include "wendgate/logic/explain.hpp"

namespace wendgate::logic {

enum class Telling : std::uint8_t {
  rough,  ///< Enough to think of repairs by: the trap is not shortened, and no losses are listed.
  full,
};

/// `trap` ends where the aim is out of reach. Unless it is empty, the aim is in reach at the start.
Story tell(const Graph& graph, Trace trap, Aim aim, Telling telling, Inquirer& inquirer);

}  // namespace wendgate::logic
