#pragma once

#include <cstdint>
#include <vector>

#include "prover/forget.hpp"

namespace wendgate::logic {

/// A choice may leave out ways to win, and still miss no trap. If every state that is searched can
/// win, then a way to be stranded that is always put off would commute with a whole way to win,
/// which cannot be. But a state must be given its other choices before it is called stranded.
enum class Wins : std::uint8_t { kept, put_off };

/// Of the steps that are open now, some that are enough to try first: a stubborn set.
///
/// Call an outing a chosen step with all that follows until the player is back in the region. The
/// choice is enough if, without a chosen step, the player can neither win nor enter a perilous
/// place, and can do nothing that helps or hinders an outing or is hindered by one. Then every way
/// to win, or to be stranded, can be reordered to begin with an outing. So separate dungeons are
/// searched one after another, and not in every interleaving.
///
/// Away from home there may be no coming back, so only events that happen anywhere are put off.
std::vector<StepId> focus(const Scene& scene, const Marks& remaining, Wins wins,
                          Reductions& reductions);

}  // namespace wendgate::logic
