#pragma once

#include <filesystem>
#include <optional>

#include "wendgate/ui/app.hpp"

// The screens that the title leads to.

namespace wendgate::ui {

void open_new_game(App& app);
void open_saves(App& app);

/// What a save holds, in words.
struct SaveSummary {
  std::filesystem::path file;
  std::string damage;  ///< Why it cannot be read. If there is any, what follows is empty.
  std::string sprite;
  std::string who;
  std::string world;
  std::string options;
  game::Outcome outcome = game::Outcome::playing;
};

SaveSummary summarise(const std::filesystem::path& file);
/// Starts a saved game. A damaged one is refused, and its previous copy offered, in a dialog.
void resume(App& app, const std::filesystem::path& file);

/// "Rogue combat, normal, permanent death"
std::string describe(const game::Options& options);

}  // namespace wendgate::ui
