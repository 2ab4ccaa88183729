#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "prover/reductions.hpp"
#include "prover/region.hpp"

namespace wendgate::logic {

/// A hash of 128 bits. In a billion states, the odds that two collide are below 1 in 10^20.
using Fingerprint = std::pair<std::uint64_t, std::uint64_t>;

/// One position, as the search sees it.
struct Scene {
  const Board& board;
  const Position& position;
  const Outlook& outlook;
  const Region& region;
  /// A player who keeps clear of these can always return to the region or win, if it is home.
  std::span<const PlaceId> perilous;
};

/// The part of the puzzle that still matters. Positions that leave the same part are one state.
///
/// A step matters if it wins, or changes a count that such a step reads and that is still in doubt.
/// So do all the ways in and out of its place. An area with no such step is left out if the player
/// is at home and can always come back from it, since a visit there changes nothing.
struct Remainder {
  Marks steps;
  Fingerprint fingerprint;
};

Remainder forget_the_rest(const Scene& scene, Reductions& reductions);

/// What no longer matters never will again. Gives the steps that later positions need to look at,
/// if they are far fewer than now.
std::optional<Marks> narrower_scope(const Scene& scene, const Remainder& remainder);

}  // namespace wendgate::logic
