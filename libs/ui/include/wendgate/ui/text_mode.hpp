#pragma once

#include <cstdint>
#include <iosfwd>

#include "wendgate/game/talk_style.hpp"
#include "wendgate/play.hpp"

namespace wendgate::ui {

enum class TextStyle : std::uint8_t {
  terminal,  ///< A prompt, and the map after each move.
  plain,     ///< The map only when asked for.
  json,      ///< One object for each line read.
};

/// Plays by typed commands until the game or the input ends, or `quit`.
void play_text(Session& session, std::istream& in, std::ostream& out, TextStyle style,
               game::TalkStyle talk = game::TalkStyle::sentences);

}  // namespace wendgate::ui
