#pragma once

#include <set>
#include <string>
#include <vector>

#include "window.hpp"

namespace wendgate::shell {

/// The name of every key that a keyboard can send, in any layout.
std::vector<std::string> key_names();

/// Turns the events of keyboard, mouse and pads into an App's input.
class Devices {
 public:
  /// Passes on all that has happened since the last call.
  void poll(ui::App& app, const Window& window);

 private:
  void handle_mouse(ui::App& app, const SDL_Event& event, const Window& window);
  void handle_pad(ui::App& app, const SDL_Event& event);
  void lean(ui::App& app, const std::string& key, int by);
  void set_pad_key(ui::App& app, const std::string& key, bool is_down);

  Point mouse_;
  std::set<std::string> leaning_;  ///< The keys that sticks and triggers are pressing.
  std::string repeating_;          ///< A pad has no repeats of its own.
  std::int64_t repeats_at_ = 0;
};

}  // namespace wendgate::shell
