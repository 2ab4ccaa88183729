#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

#include "prover/forget.hpp"
#include "prover/study.hpp"

namespace wendgate::logic {

using StateId = int;

/// The states of a board that are left after every reduction, found as they are asked for.
/// Each is numbered in turn, and stands for the first position that was found to lead to it.
class StateSpace {
 public:
  static constexpr StateId no_state = -1;

  /// Where some steps lead.
  struct Arrival {
    StateId state = no_state;
    bool is_new = false;
  };

  StateSpace(const Board& board, Perils perils, Reductions& reductions)
      : board_(board), perils_(perils), reductions_(reductions) {}

  /// Makes state 0.
  Arrival begin();
  Arrival follow(StateId from, StepId step);
  /// Takes these steps as soon as each is within reach. This follows no proof, only a hunch.
  Arrival rush(StateId from, std::span<const StepId> steps);

  /// Adds the choices that were put off because they only lead to a win. False if the player gains
  /// no step of their own. It keeps the order of those that they had.
  bool complete(StateId state);

  /// The doors that may use up their keys, as seen from state 0.
  std::span<const std::vector<StepId>> shortages() const { return studies_.front().shortages; }

  /// Whether some stranded states may have been passed over.
  bool hides_perils() const { return hides_perils_; }

  bool is_won(StateId state) const { return states_[state].is_won; }
  /// The player's own steps come before the mishaps.
  std::span<const StepId> choices(StateId state) const { return states_[state].choices; }
  /// Every step from the start, but for walks within a region.
  std::vector<StepId> path_to(StateId state) const;

  /// The number of states, with a large one counted as several so that this bounds memory.
  std::int64_t cost() const { return cost_; }

 private:
  struct Record {
    StateId parent = no_state;
    bool is_won = false;
    bool is_complete = true;
    const Study* study = nullptr;
    const Marks* scope = nullptr;  ///< The steps that are not forgotten for good. Null for all.
    std::string position;          ///< Packed.
    std::vector<StepId> path;      ///< From the parent.
    std::vector<StepId> choices;
  };

  struct FirstHalf {
    std::size_t operator()(const Fingerprint& fingerprint) const { return fingerprint.first; }
  };

  Study study(const Position& position, const Outlook& outlook);
  Record child_of(StateId parent, std::vector<StepId> path) const;
  Arrival arrive(Record record, Position position);
  Arrival add(Record record);

  const Board& board_;
  Perils perils_;
  Reductions& reductions_;
  std::deque<Record> states_;
  std::deque<Study> studies_;
  std::deque<Marks> scopes_;
  std::unordered_map<Fingerprint, StateId, FirstHalf> known_;
  std::int64_t cost_ = 0;
  bool hides_perils_ = false;
};

}  // namespace wendgate::logic
