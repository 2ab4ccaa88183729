#pragma once

#include "wendgate/game/game.hpp"

// What one key should mean, as the game stands.

namespace wendgate::ui {

/// The nearest to the commanded hero first.
std::vector<const game::Actor*> foes_in_sight(const game::Game& game);
/// The cell of an actor that is nearest to the commanded hero.
Point near_cell_of(const game::Game& game, const game::Actor& actor);

struct Interaction {
  std::string words;  ///< "Open the chest"
  game::Command command;
};

/// What the interact key would do, or only what it would do at `cell`.
std::optional<Interaction> interaction(const game::Game& game, std::optional<Point> cell = {});

/// All that can be used now, if one key must not choose among them: the proof counts on each.
std::vector<Interaction> rival_interactions(const game::Game& game);

/// The skill, or else the thriftiest item, that would heal whichever hero most needs it.
std::optional<game::Command> remedy(const game::Game& game);
/// The item that `remedy` would use, or would if anyone were hurt.
game::ItemId best_medicine(const game::Game& game);
/// The largest meal that would not go to waste, or else the smallest.
game::ItemId best_meal(const game::Game& game);

/// The skill that an attack, skill or consume command uses.
game::SkillId skill_of(const game::Game& game, const game::Command& command);
const game::Actor& user_of(const game::Game& game, const game::Command& command);

/// The cell within a skill's reach that sends it most nearly toward `goal`.
Point aim_toward(const game::Game& game, const game::Actor& user, game::SkillId skill, Point goal);
/// Whether a skill aimed so would reach `foe`.
bool would_strike(const game::Game& game, const game::Actor& user, game::SkillId skill,
                  const game::Actor& foe);

}  // namespace wendgate::ui
