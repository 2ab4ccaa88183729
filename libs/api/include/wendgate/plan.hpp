#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "wendgate/aliases.hpp"
#include "wendgate/generate.hpp"
#include "wendgate/logic/prover.hpp"

// Putting locks and keys on a level. Bad input is reported by throwing wendgate::Error.

namespace wendgate {

struct PlanOptions {
  static constexpr int most_locks = 100;

  std::string seed;
  std::optional<int> locks;  ///< Suits the level's size if left out.
  int loops = 50;            ///< The percentage of blocked gates that a lever opens.
  std::int64_t most_states = logic::ProofOptions{}.most_states;
  Overwrite overwrite = Overwrite::refuse;
  Aliases aliases;
};

struct PlanResult {
  /// Gates that now need an item, and where that item is.
  struct Lock {
    std::vector<std::string> gates;
    std::string item;
    std::string place;  ///< A section, or a map and a cell as in `cellar 4,7`.
    bool is_off_path = false;
  };

  /// Anything but `proved` is a fault of the level as it was given, and nothing is written.
  logic::Verdict verdict = logic::Verdict::unknown;
  std::string fault;
  std::string seed;
  std::vector<std::string> critical_path;  ///< Its plain gates, from the start.
  std::vector<Lock> locks;                 ///< In the order of opening.
  std::vector<Lock> shortcuts;             ///< The item is a lever on the far side.
  std::vector<std::string> blocked;        ///< Gates shut for good.
  std::vector<std::string> notes;          ///< Where the level allowed less than the full method.
  std::vector<std::string> warnings;       ///< Of what the files hold and the proof leaves out.
  std::vector<std::filesystem::path> files;

  /// One line.
  std::string json() const;
};

/// Reads a logic file, or a Tiled map or `.world`, and writes it to `out` with locks and keys added
/// and all else kept. Other maps of the level are written beside `out`.
PlanResult plan(const std::filesystem::path& file, const std::filesystem::path& out,
                const PlanOptions& options);

}  // namespace wendgate
