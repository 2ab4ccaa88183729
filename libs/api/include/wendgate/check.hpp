#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>

#include "wendgate/aliases.hpp"
#include "wendgate/prover.hpp"

// Proving levels. Bad input is reported by throwing wendgate::Error.

namespace wendgate {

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
