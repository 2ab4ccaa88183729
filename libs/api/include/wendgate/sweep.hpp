#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "wendgate/play.hpp"

// Trying many seeds. Bad input is reported by throwing wendgate::Error.

namespace wendgate {

/// One seed of a sweep: its summary, or why it gave no world.
struct SweepResult {
  std::int64_t seed = 0;
  std::optional<Summary> summary;
  std::optional<BotGame> game;
  std::string failure;

  /// One line.
  std::string json() const;
};

struct SweepOptions {
  std::int64_t first = 1;
  std::int64_t last = 1;           ///< Included.
  int threads = 0;                 ///< 0 uses every core.
  std::optional<bots::Style> bot;  ///< Plays each world.
  PlayOptions play;                ///< With no `hero`, the seeds take the classes in turn.
  /// A page of HTML, written at the end, that charts the spread of the worlds.
  std::optional<std::filesystem::path> report;
  Overwrite overwrite = Overwrite::refuse;
};

/// Generates and proves each seed. `report` hears of them in order, one at a time.
void sweep(const Recipe& recipe, const SweepOptions& options,
           const std::function<void(const SweepResult&)>& report);

}  // namespace wendgate
