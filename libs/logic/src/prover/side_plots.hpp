#pragma once

#include "prover/puzzle.hpp"

namespace wendgate::logic {

/// Proves quests without the map. Call the gates, and the events that bear on them or on the goal,
/// the *ground*; any other event is a *side* event, and can change nothing about where the player
/// may go.
///
/// A quest is first searched as if all its side events lay in one place, and as if each name that
/// it reads and the ground gives could rise at any time, by a mishap. Every real state is then
/// among those searched. Suppose that each can be settled, and that from every state of the ground
/// the player can still walk to each of those events. Then the player can follow the way found,
/// event by event. The walks may raise a name, after which another way is followed, but that can
/// happen only so often. A quest may also count on a name that the ground gives, if that too can
/// always be had.
class SidePlots {
 public:
  explicit SidePlots(const Graph& graph);

  /// Whether `settled` is always within reach, provided that the tour is. That then takes in what
  /// this quest asks of the ground.
  bool admit(const Condition& settled);

  /// The names that the tour must be able to get.
  Condition wanted() const;
  /// Adds steps that may be taken wherever a quest needs the player, to a puzzle that was compiled
  /// for `wanted`. Returns what holds once all have been. Since they can be skipped, it is always
  /// within reach only if each of those places always is.
  Condition add_tour(Puzzle& puzzle) const;

 private:
  class Flat;

  const Graph* graph_;
  Marks falling_;
  Marks outer_;    ///< The names that the ground changes.
  Marks earned_;   ///< Those that it can give by the player's own moves.
  Lists writers_;  ///< By name: side events.
  std::vector<const std::vector<SectionId>*> sites_;
  std::vector<NameId> wanted_;
};

}  // namespace wendgate::logic
