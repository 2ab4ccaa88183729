#include "play/tips.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "play/choices.hpp"

namespace wendgate::ui {
namespace {

using game::Combat;
using game::Game;

struct Tip {
  std::string_view id;
  bool (*applies)(const Game&);
  std::string_view text;  ///< An action's id in braces stands for its key.
};

bool meets_foe(const Game& game, Combat combat) {
  return game.combat() == combat && !foes_in_sight(game).empty();
}

bool has_walked(const Game& game, int steps) {
  return game.state().tally.steps >= steps && !game.is_in_danger();
}

bool has_gear_to_try(const Game& game) {
  return !game.is_in_danger() && std::ranges::any_of(game.state().bag, [&](game::Stack stack) {
    return game.can_equip(game.leader(), stack.item);
  });
}

bool is_hurt(const Game& game) {
  return game.commanded().health * 2 < game.commanded().stats.health;
}

/// The most urgent first.
constexpr std::array<Tip, 13> tips{{
    {"danger",
     [](const Game& game) {
       return std::ranges::any_of(game.state().threats, [](const game::Threat& threat) {
         return threat.cast.faction == game::Faction::hostile;
       });
     },
     "An attack is about to land on the striped cells. Get off them!"},
    {"battle", [](const Game& game) { return game.state().battle.has_value(); },
     "Each hero may walk within the marked cells, and then act once. Click a foe, or press "
     "{attack}, "
     "to close in and strike. {wait} ends the turn."},
    {"rogue", [](const Game& game) { return meets_foe(game, Combat::rogue); },
     "Foes move only when you do. Walk into one to strike it, or press {attack} to go for the "
     "marked one."},
    {"arcade", [](const Game& game) { return meets_foe(game, Combat::arcade); },
     "Hold {attack} to strike the nearest foe, or the mouse button to aim for yourself. {wait} "
     "dodges."},
    {"heal", is_hurt,
     "You are badly hurt. {heal} heals you, and {rest} rests when no foe is near."},
    {"hunger", [](const Game& game) { return game.is_hungry(); },
     "You are hungry. {eat} eats something from your pack, and merchants sell more."},
    {"skills", [](const Game& game) { return game.is_in_danger() && game.state().tally.kills > 0; },
     "Press {skill_1} for your first skill. Skills cost mana, and need a while before their next "
     "use."},
    {"move", [](const Game& game) { return game.state().tally.steps < 12; },
     "Move with {up} {left} {down} {right}, or click where you want to go. Walk into people to "
     "talk, and into chests to open them."},
    {"journal", [](const Game& game) { return has_walked(game, 30); },
     "{journal} opens your journal, which can tell you where to go next. {map} shows the map."},
    {"gear", has_gear_to_try,
     "You carry something that you could wear or wield. {inventory} opens your pack."},
    {"explore", [](const Game& game) { return has_walked(game, 90); },
     "{explore} explores for you, and stops at the first sign of danger."},
    {"dungeon",
     [](const Game& game) {
       return game.state().map != game.setting().start().map && has_walked(game, 1);
     },
     "Keys open locks as you walk into them. If you are in trouble, {recall} takes you back to "
     "town."},
    {"look", [](const Game& game) { return has_walked(game, 200); },
     "Point at anything, or press {look}, to learn what it is. {help} lists every key."},
}};

/// A pad reaches through the menu what it has no button for.
std::string key_for(const App& app, std::string_view id) {
  int index = 0;
  while (info_of(static_cast<Action>(index)).id != id) ++index;
  const auto action = static_cast<Action>(index);
  std::string key = app.key_for(action);
  if (key.empty()) key = app.key_for(action == Action::skill_1 ? Action::use_skill : Action::menu);
  return fmt::format("[{}]", key);
}

}  // namespace

void Tips::update(App& app, int milliseconds) {
  constexpr int shortest = 4000;
  constexpr int longest = 12000;
  constexpr int breather = 2500;
  Settings& settings = app.settings();
  age_ += milliseconds;
  if (showing_ >= 0 && (age_ > longest || !settings.tips ||
                        (age_ > shortest && !tips[showing_].applies(app.game())))) {
    showing_ = -1;
    age_ = -breather;
  }
  // Only a more urgent one may cut another short.
  const bool is_urgent_only = showing_ >= 0 || age_ < 0;
  if (!settings.tips || (is_urgent_only && !app.game().is_in_danger()) ||
      (showing_ >= 0 && age_ < shortest)) {
    return;
  }
  const int count = showing_ >= 0 ? showing_ : static_cast<int>(tips.size());
  for (int index = 0; index < count; ++index) {
    if (settings.tips_seen.contains(tips[index].id) || !tips[index].applies(app.game())) continue;
    settings.tips_seen.emplace(tips[index].id);
    showing_ = index;
    age_ = 0;
    return;
  }
  age_ = std::min(age_, longest + 1);
}

std::string Tips::text(const App& app) const {
  if (showing_ < 0) return "";
  std::string text(tips[showing_].text);
  for (std::size_t open = text.find('{'); open != std::string::npos;) {
    const std::size_t length = text.find('}', open) - open + 1;
    const std::string key = key_for(app, text.substr(open + 1, length - 2));
    open = text.replace(open, length, key).find('{', open + key.size());
  }
  return text;
}

}  // namespace wendgate::ui
