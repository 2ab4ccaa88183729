#pragma once

#include <optional>
#include <string>

#include "wendgate/play.hpp"

// How the options of `play` become a game, for the command line and the window alike.

namespace wendgate::cli {

struct PlayArguments {
  std::optional<std::string> input;  ///< A world or a save.
  std::optional<std::string> seed;
  std::optional<std::string> recipe;
  std::optional<std::string> combat;
  std::optional<std::string> hero;
  std::optional<std::string> difficulty;
  std::optional<std::string> talk;
  std::optional<std::string> bot;
  std::optional<std::string> save;
  std::optional<std::string> record;
  std::optional<std::string> replay;
  std::optional<std::string> skin;
  PackFolders packs;
  bool permadeath = false;
  bool resume = false;
  bool no_save = false;
  bool text = false;
  bool watch = false;
  bool json = false;

  PlayOptions options() const;
  /// Whether they say which game to play. Without that, the window opens on its title.
  bool names_a_game() const { return input || seed || resume || bot; }
};

std::string seed_or_random(const std::optional<std::string>& seed);

/// Begins or loads the game, with autosave and recording as asked.
Session open_session(const PlayArguments& arguments);
/// Writes the last save, and the recording.
void close_session(const Session& session, const PlayArguments& arguments);

}  // namespace wendgate::cli
