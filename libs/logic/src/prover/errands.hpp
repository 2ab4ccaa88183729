#pragma once

#include <set>
#include <span>
#include <utility>
#include <vector>

#include "prover/homing.hpp"

namespace wendgate::logic {

/// Says which steps a player can surely go and take, and come back from.
/// Its arguments must outlive it.
class Errands {
 public:
  /// A player of whom some facts are known, and who may make detours for what an errand needs, such
  /// as the lever of a gate on the way. A detour takes only harmless steps, so it costs nothing.
  /// If one has been taken already then its gift is had just the same, and if it is a crossing,
  /// such as a pressure plate, then that is now a free walk.
  class Runner {
   public:
    Runner(const Errands& errands, Facts facts) : errands_(errands), facts_(std::move(facts)) {}

    /// `detours` is how deeply one detour may call for another.
    bool can_run(const Step& errand, int detours = deepest_detour);

   private:
    static constexpr int deepest_detour = 16;

    bool can_meet(const Condition& needs, int detours);
    bool can_fetch(NameId name, int detours);

    const Errands& errands_;
    Facts facts_;
    std::set<NameId> sought_;  ///< Each is sought once, which also ends a circle of needs.
  };

  Errands(const Landmarks& landmarks, const Homing& homing, const Marks& harmless);

  bool is_steady(PlaceId place) const { return place != anywhere && homing_.steady.has(place); }
  std::span<const PlaceId> perilous() const { return homing_.perilous; }
  /// With no detours, and with no peril to walk into instead.
  bool can_win(const Facts& facts) const;

 private:
  const Board& board_;
  const Homing& homing_;
  const Marks& harmless_;
  /// The first that was found, so they lead back to the origin.
  std::vector<const Step*> ways_in_;
  std::vector<const Step*> wins_;
};

}  // namespace wendgate::logic
