#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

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

struct CheckResult {
  struct Quest {
    std::string id;
    Verdict verdict = Verdict::unknown;
  };

  Verdict verdict = Verdict::unknown;
  std::optional<Route> walkthrough;  ///< If the goal can be reached.
  std::optional<Route> trap;         ///< On a softlock.
  std::vector<Quest> quests;
  std::int64_t states = 0;

  /// One line.
  std::string json() const;
};

/// `path` is a world's folder, a logic file, or a Tiled map or `.world`.
/// `most_states` is the budget, past which the verdict is `unknown`.
CheckResult check(const std::filesystem::path& path,
                  std::int64_t most_states = logic::ProofOptions{}.most_states);

}  // namespace wendgate
