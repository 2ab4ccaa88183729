#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>

#include "wendgate/aliases.hpp"
#include "wendgate/generate.hpp"
#include "wendgate/prover.hpp"

// Proving files and worlds. The result is declared in prover.hpp. Every function reports bad input
// by throwing wendgate::Error, and may be called from any thread.

namespace wendgate {

struct CheckOptions {
  /// The budget, past which the verdict is `unknown`.
  std::int64_t most_states = logic::ProofOptions{}.most_states;
  Aliases aliases;
  std::optional<std::filesystem::path> report;  ///< A page of HTML to draw the result on.
  bool force = false;  ///< The report may replace any file but the level itself.
  /// Called often, with what is being done ("proving") and the states searched for it so far.
  std::function<void(std::string_view, std::int64_t)> progress = nullptr;
  PackFolders packs = {};  ///< As in LoadOptions.
};

/// `path` is a world's folder, a logic file, a Tiled map or `.world`, or an LDtk project. A world
/// or an export that could not be played is refused.
CheckResult check(const std::filesystem::path& path, const CheckOptions& options);
CheckResult check(const std::filesystem::path& path,
                  std::int64_t most_states = logic::ProofOptions{}.most_states);

/// A World is proved already. This gives its walkthrough, its warnings and its report.
CheckResult check(const World& world);
CheckResult check(const World& world, const CheckOptions& options);

}  // namespace wendgate
