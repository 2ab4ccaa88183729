#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "wendgate/ui/app.hpp"

namespace wendgate::ui {

/// `$XDG_CONFIG_HOME/wendgate/settings.json`, by default under `~/.config`.
std::filesystem::path usual_settings_file();

/// Every key that the shell can report from a keyboard. If it is empty, any name will do.
using Keyboard = std::vector<std::string>;

/// What the file leaves out has its default, as has everything if there is no file.
/// Throws an Error that names the file, the place and the cause.
Settings read_settings(const std::filesystem::path& file, const Keyboard& keyboard = {});
/// Atomically. A file there that cannot be read is first moved to `FILE.damaged`.
void write_settings(const Settings& settings, const std::filesystem::path& file,
                    const Keyboard& keyboard = {});

/// Keeps an App's settings in a file, and tells the player of any fault in a dialog.
class SettingsKeeper {
 public:
  /// Gives `app` the file's settings. Make it once `app` has a screen.
  explicit SettingsKeeper(App& app, std::filesystem::path file = usual_settings_file(),
                          Keyboard keyboard = {});

  /// Writes them if they have changed. It is cheap enough for every frame.
  void keep();

 private:
  App* app_;
  std::filesystem::path file_;
  Keyboard keyboard_;
  Settings kept_;
  bool has_complained_ = false;
};

}  // namespace wendgate::ui
