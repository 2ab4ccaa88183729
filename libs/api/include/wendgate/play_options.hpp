#pragma once

#include <string>
#include <string_view>

#include "wendgate/bots/report.hpp"

// What games and sweeps share.

namespace wendgate {

/// How a game is played. Each is as a user types it.
struct PlayOptions {
  std::string combat = "rogue";       ///< Or `turn-based` or `arcade`.
  std::string hero;                   ///< A class. Empty means the first.
  std::string difficulty = "normal";  ///< Or `gentle` or `hard`.
  bool permadeath = false;            ///< A defeat ends the game.
};

/// How a bot's game went.
struct BotGame {
  bots::Report report;
  bots::Limits limits;
  std::string bot;
  std::string combat;
  std::string hero;
  std::string hash;  ///< Of the last state.

  /// `won`, `stuck` or `out-of-turns`.
  std::string_view outcome() const;
  /// One line.
  std::string json() const;
};

/// `careful` or `careless`. Throws an Error for any other word.
bots::Style bot_named(std::string_view name);

}  // namespace wendgate
