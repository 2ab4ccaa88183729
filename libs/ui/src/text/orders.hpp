#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/game/game.hpp"

// Turning typed words into commands. Each function throws an Error that says what was expected.

namespace wendgate::ui::text {

/// A typed line, in lower case, without its verb.
struct Phrase {
  std::string name;  ///< Its words, joined by `_`.
  std::vector<int> numbers;
  std::optional<std::string> hero;  ///< What followed `for`.

  std::optional<Point> cell() const;
  int count() const;
};

Phrase parse_phrase(std::string_view words);
std::optional<Direction> direction_named(std::string_view word);

/// The index of the one of `names` that is `word`, or else the only one that holds it.
int pick(std::string_view kind, const std::string& word, const std::vector<std::string>& names);

/// For a verb that is just one command of the game's; otherwise nothing.
std::optional<game::Command> command_for(const game::Game& game, std::string_view verb,
                                         const Phrase& phrase);

}  // namespace wendgate::ui::text
