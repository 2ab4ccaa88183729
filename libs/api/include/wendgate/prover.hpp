#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/core/error.hpp"
#include "wendgate/logic/prover.hpp"

// Proving that no sequence of moves strands the player. Every function reports bad input by
// throwing wendgate::Error, and may be called from any thread.
//
// `wendgate::prover` has all of this, and the gate graph of wendgate/logic/. Files, maps and worlds
// are checked by wendgate/check.hpp.

namespace wendgate {

/// `proved`, `softlock`, `unwinnable`, or `unknown` if the budget ran out.
using logic::Verdict;

/// One move of a walkthrough or a trap.
struct CheckMove {
  struct Cell {
    std::string map;
    int x = 0;
    int y = 0;
  };

  enum class Kind : std::uint8_t { step, cross, use };

  Kind kind = Kind::step;
  std::string id;            ///< The gate or portal crossed, or the event used.
  std::string section;       ///< Where a crossing leads, in a logic file.
  std::optional<Cell> cell;  ///< Where a step or a portal leads, on a map.
};

/// A list of moves from the start, and the same in sentences.
struct Route {
  std::vector<CheckMove> moves;
  std::vector<std::string> story;
};

/// Why the goal, or the settling of a quest, is out of reach. Each entry is a sentence.
struct Explanation {
  /// The trap's moves, without the walking between them. Empty if the verdict is `unwinnable`.
  std::vector<std::string> moves;
  /// Says that the last of them is the point of no return. Empty if that could not be proved.
  std::string no_return;
  std::vector<std::string> lacks;         ///< What never opens, and for lack of what.
  std::vector<std::string> out_of_reach;  ///< What was within reach before the last move.
};

/// Changes after which the level is proved.
struct Repair {
  struct Change {
    std::string kind;  ///< As docs/checking.md lists them.
    std::string id;    ///< The gate or event that is changed, or the name that is respelt.
    std::string name;  ///< The count that is given, toggled, needed or meant.
    std::int64_t amount = 0;
    std::optional<std::string> section;   ///< Where something is put, in a logic file.
    std::optional<CheckMove::Cell> cell;  ///< The same on a map.
  };

  std::string text;
  std::vector<Change> changes;
};

/// All that was found of a level.
struct CheckResult {
  /// Whether a side quest can always be settled. It has no part in the level's verdict.
  struct Quest {
    std::string id;
    Verdict verdict = Verdict::unknown;
    std::optional<Route> trap;
    std::optional<Explanation> explanation;
  };

  Verdict verdict = Verdict::unknown;
  std::optional<Route> walkthrough;  ///< If the goal can be reached.
  std::optional<Route> trap;         ///< On a softlock.
  std::vector<Quest> quests;
  std::int64_t states = 0;                 ///< How many were searched.
  std::optional<Explanation> explanation;  ///< On `softlock` and `unwinnable`.
  std::vector<Repair> repairs;             ///< The most natural first.
  std::vector<std::string> warnings;       ///< Likely mistakes that strand nobody.

  /// One line, as `wendgate check --json` prints it.
  std::string json() const;
  /// What the command prints.
  std::string text() const;
};

/// Checks the text of a logic file.
CheckResult check_logic(std::string_view text,
                        std::int64_t most_states = logic::ProofOptions{}.most_states);

/// Checks a level that was built in code. One that is ill-formed is refused.
CheckResult check_graph(logic::Graph graph,
                        std::int64_t most_states = logic::ProofOptions{}.most_states);

}  // namespace wendgate
