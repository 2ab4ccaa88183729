#pragma once

#include <vector>

#include "prover/reductions.hpp"
#include "prover/switches.hpp"

namespace wendgate::logic {

/// A board with some of its switches turned into places, so that what lies behind them is steady.
///
/// Where a switch can be set at will, a step may assume either setting, though the second waits for
/// a visit to a sure lever. A place that carries the setting has a copy for each, and a lever there
/// is a walk between them. Elsewhere the setting is forgotten.
class Unfolding {
 public:
  Unfolding(Board board, Switches switches);

  const Board& board() const { return board_; }

  /// The puzzle without the switches. It has the same verdict. Call it once.
  Puzzle unfolded();

  /// A path through the unfolded puzzle as one through the board, with the levers that it pulls.
  std::vector<StepId> folded(const Board& unfolded, std::span<const StepId> path) const;

 private:
  /// What a step of the unfolded puzzle stands for.
  struct Source {
    StepId step = 0;
    int setting = 0;  ///< A bit for each of `Switches::of_step` that is thrown.
  };

  /// Is spent by a visit to one of the switch's sure levers.
  NameId token_of(int number) const { return board_.names() + number; }
  Step step_for(Source source) const;
  PlaceId copy_of(PlaceId place, Source source) const;
  bool has_free_lever(PlaceId place, const Switch& current) const;
  bool is_carried(PlaceId place, int number) const;

  Board board_;
  Switches switches_;
  std::vector<PlaceId> first_copies_;  ///< By place.
  std::vector<Source> sources_;
};

/// A puzzle, unfolded again for as long as that makes the levers of more switches steady.
class Unfoldings {
 public:
  Unfoldings(Puzzle puzzle, Reductions& reductions);

  const Board& first() const { return rounds_.empty() ? last_ : rounds_.front().board(); }
  const Board& last() const { return last_; }

  /// A path through the last board as one through the first.
  std::vector<StepId> folded(std::vector<StepId> path) const;

 private:
  std::vector<Unfolding> rounds_;
  Board last_;
};

}  // namespace wendgate::logic
