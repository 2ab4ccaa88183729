#pragma once

#include <optional>
#include <set>
#include <vector>

#include "wendgate/game/game.hpp"

namespace wendgate::ui {

/// Turns one wish of the player's into many commands, and stops at any new danger.
class Autopilot {
 public:
  /// False if no way there is known.
  bool travel_to(const game::Game& game, Point goal);
  void explore(const game::Game& game);
  /// Until health and mana are full.
  void rest(const game::Game& game);
  void stop() { task_ = Task::none; }

  bool is_busy() const { return task_ != Task::none; }
  /// The cells still to enter, last first, while travelling.
  const std::vector<Point>& path() const { return path_; }

  /// Nothing once it has stopped. Ask only when the game is ready, and `stop` on a refusal.
  std::optional<game::Command> next(const game::Game& game);
  /// Why it last stopped, if that is worth telling: "You see a wolf."
  const std::string& reason() const { return reason_; }

  /// What a player would do here unasked, after a step: take a harmless pickup, or a pile that is
  /// not of their own dropping.
  std::optional<game::Command> pick_up(const game::Game& game) const;
  /// Shows it the last command's events, so that it knows what was dropped.
  void observe(const game::Game& game);

 private:
  enum class Task : std::uint8_t { none, travel, explore, rest };

  void begin(const game::Game& game, Task task);
  bool meets_danger(const game::Game& game);
  std::optional<game::Command> go_on(const game::Game& game);

  Task task_ = Task::none;
  int map_ = 0;
  int health_ = 0;
  bool was_in_danger_ = false;
  std::set<game::ActorId> foes_seen_;
  std::vector<Point> path_;
  std::vector<game::Position> dropped_;
  std::string reason_;
};

}  // namespace wendgate::ui
