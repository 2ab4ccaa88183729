#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/aliases.hpp"
#include "wendgate/logic/prover.hpp"

// Proving levels. Bad input is reported by throwing wendgate::Error.

namespace wendgate {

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

struct CheckResult {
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
  std::int64_t states = 0;
  std::optional<Explanation> explanation;  ///< On `softlock` and `unwinnable`.
  std::vector<Repair> repairs;             ///< The most natural first.
  std::vector<std::string> warnings;

  /// One line.
  std::string json() const;
  /// What the command prints.
  std::string text() const;
};

struct CheckOptions {
  /// The budget, past which the verdict is `unknown`.
  std::int64_t most_states = logic::ProofOptions{}.most_states;
  Aliases aliases;
  std::optional<std::filesystem::path> report;  ///< A page of HTML to draw the result on.
  bool force = false;  ///< The report may replace any file but the level itself.
  /// Called often, with what is being done ("proving") and the states searched for it so far.
  std::function<void(std::string_view, std::int64_t)> progress = nullptr;
};

/// `path` is a world's folder, a logic file, a Tiled map or `.world`, or an LDtk project.
CheckResult check(const std::filesystem::path& path, const CheckOptions& options);
CheckResult check(const std::filesystem::path& path,
                  std::int64_t most_states = logic::ProofOptions{}.most_states);

}  // namespace wendgate
