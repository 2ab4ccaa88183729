#pragma once

#include <functional>
#include <memory>

#include "wendgate/game/game.hpp"

namespace wendgate::bots {

enum class Style : std::uint8_t {
  careful,   ///< Finishes each side quest and then wins; fights, loots, eats, shops and equips.
  careless,  ///< First spoils all that it can, in each new place.
};
inline constexpr std::array<std::string_view, 2> style_names{"careful", "careless"};

struct Mischief {
  int keys_wasted = 0;  ///< On doors that the way to win does not pass.
  int ledges_jumped = 0;
  int items_dropped = 0;
  int items_sold = 0;
  int friends_attacked = 0;
  int friends_killed = 0;
  int defeats_sought = 0;  ///< Those that it got.

  friend bool operator==(const Mischief&, const Mischief&) = default;
};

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

/// What a bot may use up before it has failed.
struct Limits {
  std::int64_t turns = 0;
  int defeats = 0;
};

Limits limits_for(const game::Game& game, Style style);

enum class Result : std::uint8_t {
  won,
  stuck,         ///< It found nothing to do that helps, or it died for good.
  out_of_turns,  ///< Or of defeats.
};

struct Report {
  Result result = Result::stuck;
  game::Tally tally;
  int level = 1;
  Mischief mischief;
  int quests = 0;  ///< The side quests that suit its party.
  int quests_finished = 0;
};

/// Plays to the end, or to the bot's limits. `on_command` is called after each command is given.
Report play(game::Game& game, Style style,
            const std::function<void(const game::Command&)>& on_command = {});

}  // namespace wendgate::bots
