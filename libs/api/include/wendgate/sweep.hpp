#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "wendgate/generate.hpp"
#include "wendgate/play_options.hpp"

// Trying many seeds. Bad input is reported by throwing wendgate::Error.

namespace wendgate {

/// One seed of a sweep: its summary, or why it gave no world.
struct SweepResult {
  std::int64_t seed = 0;
  std::optional<Summary> summary;
  std::optional<BotGame> game;
  std::string failure;
  /// The line that `SweepOptions::log` had for it. There is then no `summary` or `game`.
  std::string logged;
  std::string hero;                             ///< The class that the bot played.
  std::map<std::string, std::int64_t> figures;  ///< All that `SweepOptions::where` can read.
  std::vector<std::string> sought;              ///< Those that it does read.
  bool matches = true;                          ///< Whether it holds.

  /// 0 for one that this seed lacks.
  std::int64_t figure(const std::string& name) const {
    const auto found = figures.find(name);
    return found == figures.end() ? 0 : found->second;
  }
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
  /// Gets each seed's line as it is done. The seeds that it has already are not tried again.
  std::optional<std::filesystem::path> log;
  std::string where;  ///< A condition on a seed's figures: `floors >= 25 and quest_siege`.
  std::int64_t most_matches = 0;  ///< The sweep ends once it has this many. 0 is no limit.
};

/// Generates and proves each seed. `report` hears of them in order, one at a time.
void sweep(const Recipe& recipe, const SweepOptions& options,
           const std::function<void(const SweepResult&)>& report);

}  // namespace wendgate
