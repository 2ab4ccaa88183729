#pragma once

#include "play/choices.hpp"
#include "wendgate/ui/app.hpp"

namespace wendgate::ui {

/// Plays as a newcomer would who knew the way: it fights with a few keys, and takes the rest from a
/// bot.
class KeyPlayer {
 public:
  /// The key to tap next. Empty if there is nothing to do but let time pass.
  std::string next(App& app) {
    const game::Game& game = app.game();
    if (app.top().name() != "play") return app.top().name() == "talk" ? "escape" : "return";
    if (!game.is_ready()) return "";
    const game::Actor& hero = game.commanded();
    if (hero.health * 3 < hero.stats.health && remedy(game)) return "q";
    if (game.is_hungry() && best_meal(game)) return "g";
    for (const game::Actor* foe : foes_in_sight(game)) {
      if (would_strike(game, hero, game.attack_of(hero), *foe)) return "f";
    }
    return key_for(game, advice(app));
  }

 private:
  /// A key would talk to them, and a player would then choose to squeeze past.
  static bool meets_friend(const game::Game& game, const game::Command& command) {
    const game::Actor* other = game.actor_at(game.commanded().at + offset(command.way));
    return command.kind == game::Command::Kind::step && other != nullptr &&
           other->faction == game::Faction::folk;
  }

  /// What the bot would next do that takes time. The rest, which is for the menus, it does itself.
  game::Command advice(App& app) {
    for (int tries = 0; tries < 50; ++tries) {
      const std::optional<game::Command> command = bot_.next(app.game());
      if (!command || (command->object && app.game().marks(*command->object).used)) {
        bot_ = {bots::Style::careful, 1};  // The keys have outrun its plan.
      } else if (command->kind < game::Command::Kind::take && !meets_friend(app.game(), *command)) {
        return *command;
      } else {
        app.act(*command);
      }
    }
    return {};
  }

  static std::string key_for(const game::Game& game, const game::Command& command) {
    using enum game::Command::Kind;
    switch (command.kind) {
      case step:
      case dodge: return std::array{"up", "right", "down", "left"}[static_cast<int>(command.way)];
      case use: return game.world()[*command.object].anywhere ? "t" : "e";
      case rest: return "r";
      case recall: return "t";
      case wait: return game.combat() == game::Combat::arcade ? "" : "space";
      default: return foes_in_sight(game).empty() ? "g" : "f";
    }
  }

  bots::Bot bot_{bots::Style::careful, 1};
};

}  // namespace wendgate::ui
