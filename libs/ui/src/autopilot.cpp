#include "wendgate/ui/autopilot.hpp"

#include <algorithm>

#include "menus/atlas/findings.hpp"
#include "wendgate/game/travel.hpp"

namespace wendgate::ui {
namespace {

using game::Actor;
using game::Command;
using game::Game;

int health_of(const Game& game) {
  int health = 0;
  for (const Actor& hero : game.party()) health += hero.health;
  return health;
}

bool is_rested(const Actor& hero) {
  return hero.health == hero.stats.health && hero.mana == hero.stats.mana;
}

/// Exploring spends no key, so it says when one would lead on.
std::string way_on(const game::Game& game) {
  for (const Finding& finding : findings_on(game, game.state().map)) {
    if (finding.kind == Finding::Kind::openable) {
      return " The map marks a way that you can now pass.";
    }
  }
  return "";
}

}  // namespace

void Autopilot::begin(const Game& game, Task task) {
  // What is in sight already is no news, so the player can travel away from it.
  meets_danger(game);
  task_ = task;
  map_ = game.state().map;
  reason_.clear();
}

bool Autopilot::travel_to(const Game& game, Point goal) {
  const std::optional<std::vector<Point>> route = game::route_to(game, goal);
  if (!route) return false;
  begin(game, Task::travel);
  path_.assign(route->rbegin(), route->rend());
  return true;
}

void Autopilot::explore(const Game& game) { begin(game, Task::explore); }

void Autopilot::rest(const Game& game) { begin(game, Task::rest); }

bool Autopilot::meets_danger(const Game& game) {
  reason_.clear();
  if (game.is_in_danger() && !was_in_danger_) reason_ = "Something is hunting you.";
  if (health_of(game) < health_ && task_ != Task::rest) reason_ = "You are hurt.";
  for (const Actor& actor : game.state().actors) {
    if (actor.faction == game::Faction::hostile && game.sees(actor) &&
        foes_seen_.insert(actor.id).second) {
      reason_ = "You see " + game.kind_of(actor).title + ".";
    }
  }
  was_in_danger_ = game.is_in_danger();
  health_ = health_of(game);
  return !reason_.empty();
}

std::optional<Command> Autopilot::go_on(const Game& game) {
  if (task_ == Task::rest) {
    if (!std::ranges::all_of(game.party(), is_rested)) return Command{.kind = Command::Kind::rest};
    reason_ = "You are rested.";
    return std::nullopt;
  }
  if (task_ == Task::explore) {
    if (game.is_in_danger()) {
      reason_ = "You cannot explore with foes about.";
      return std::nullopt;
    }
    std::optional<Command> command = game::explore(game, dropped_);
    if (!command) reason_ = "There is nothing more to explore here, for now." + way_on(game);
    return command;
  }
  if (path_.empty() || steps_between(game.leader().at, path_.back()) != 1 || game.state().battle) {
    return std::nullopt;
  }
  const Actor* other = game.actor_at(path_.back());
  if (other != nullptr && other->faction == game::Faction::hostile) return std::nullopt;
  Command step = game::step_toward(game.leader().at, path_.back());
  path_.pop_back();
  return step;
}

std::optional<Command> Autopilot::next(const Game& game) {
  if (task_ == Task::none) return std::nullopt;
  const bool may_go_on = !game.is_over() && game.state().map == map_ && !meets_danger(game);
  std::optional<Command> command = may_go_on ? go_on(game) : std::nullopt;
  if (!command) {
    task_ = Task::none;
    path_.clear();
  }
  return command;
}

std::optional<Command> Autopilot::pick_up(const Game& game) const {
  const game::Position here{game.state().map, game.commanded().at};
  if (game.is_over()) return std::nullopt;
  if (!game.pile_at(here).empty() && std::ranges::count(dropped_, here) == 0) {
    return Command{.kind = Command::Kind::take};
  }
  if (game.state().battle || !game.is_ready()) return std::nullopt;
  for (const game::ObjectRef ref : game.within_reach()) {
    const world::Object& object = game.world()[ref];
    if (game.setting().role(ref).is_harmless && !object.solid && !object.repeat &&
        game.is_usable(ref)) {
      return Command{.kind = Command::Kind::use, .object = ref};
    }
  }
  return std::nullopt;
}

void Autopilot::observe(const Game& game) {
  for (const game::Event& event : game.events()) {
    if (event.kind == game::Event::Kind::dropped) dropped_.push_back({game.state().map, event.to});
  }
}

}  // namespace wendgate::ui
