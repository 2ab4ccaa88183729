#pragma once

#include <set>
#include <string>

#include "wendgate/game/talk_style.hpp"
#include "wendgate/ui/input.hpp"

namespace wendgate::ui {

/// What lasts from one game to the next.
struct Settings {
  int volume = 70;  ///< From 0 to 100.
  bool fullscreen = false;
  bool shake = true;  ///< Whether heavy blows shake and flash the screen.
  bool tips = true;
  game::TalkStyle talk = game::TalkStyle::sentences;
  std::set<std::string, std::less<>> tips_seen;
  Bindings bindings;

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace wendgate::ui
