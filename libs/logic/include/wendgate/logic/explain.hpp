#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "wendgate/logic/prover.hpp"

// Why a level is not proved. Each claim rests on a proof or on moves that were played. The work is
// bounded, and where it runs out, less is claimed.

namespace wendgate::logic {

enum class Answer : std::uint8_t { no, unsure, yes };

/// Where the player can ever stand, and what they can ever use.
struct Reach {
  std::vector<Answer> sections;
  std::vector<Answer> events;
};

/// One of the things that a gate, an event or the aim asks for.
struct Lack {
  enum class Cause : std::uint8_t {
    too_few,        ///< The count never rises above `bound`.
    too_few_there,  ///< It is never above `bound` where it is asked for.
    too_many,       ///< The count never falls below `bound`.
    never_true,     ///< Wherever the player is.
    not_there,      ///< This and the blocker's other lacks never all hold where they are asked.
  };

  Condition needs;  ///< A price is `Condition::has`.
  bool is_price = false;
  Cause cause = Cause::not_there;
  NameId name = 0;  ///< The count that `bound` is of.
  Count bound = 0;
};

/// Something on the way to the aim that never opens.
struct Blocker {
  enum class Kind : std::uint8_t { gate, event, aim };

  Kind kind = Kind::aim;
  int index = 0;     ///< Of the gate or event.
  SectionId at = 0;  ///< Where the player can stand before it. For the aim, it may be the start.
  std::vector<Lack> lacks;
};

/// How the aim, which is the goal or a quest, comes to be out of reach of the player's own moves.
struct Story {
  Trace trap;  ///< Empty if it is out of reach from the start.
  /// The places in `trap` of the moves that are more than walking, and of the last.
  std::vector<int> beats;
  bool is_turn_known = false;  ///< The aim is still within reach before the trap's last move.
  bool is_minimal = false;     ///< No event or detour can be dropped from the trap.

  Reach reach;                    ///< From the end of the trap.
  std::vector<Blocker> blockers;  ///< Those that bar the aim, then those that bar what they lack.
  bool is_cut_off = false;        ///< No gates lead on to the goal, whatever the player has.
  /// What was within reach before the last move, and is not after it.
  std::vector<SectionId> lost_sections;
  std::vector<int> lost_events;
};

/// A story for each verdict of `softlock` or `unwinnable`.
struct Explanation {
  std::optional<Story> goal;
  std::vector<std::optional<Story>> quests;
};

/// `proof` is of `graph`, with its traces. No one search passes the budget of `options`.
Explanation explain(const Graph& graph, const Proof& proof, const ProofOptions& options = {});

}  // namespace wendgate::logic
