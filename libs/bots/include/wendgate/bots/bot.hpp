#pragma once

#include <functional>
#include <memory>

#include "wendgate/bots/report.hpp"
#include "wendgate/game/game.hpp"

namespace wendgate::bots {

/// Plays one game, from any state of it. It reads the whole world, but has only a player's
/// commands.
class Bot {
 public:
  Bot(Style style, std::uint64_t seed);
  Bot(Bot&& other) noexcept;
  Bot& operator=(Bot&& other) noexcept;
  ~Bot();

  /// It expects the command to be given before it is asked again. Nothing means that it is stuck,
  /// or that the game is over.
  std::optional<game::Command> next(const game::Game& game);
  const Mischief& mischief() const;

 private:
  class Player;
  std::unique_ptr<Player> player_;
};

Limits limits_for(const game::Game& game, Style style);

/// Plays to the end, or to the bot's limits. `on_command` is called after each command is given.
Report play(game::Game& game, Style style,
            const std::function<void(const game::Command&)>& on_command = {});

}  // namespace wendgate::bots
