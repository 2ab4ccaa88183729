#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wendgate/game/game.hpp"

// What the party has found out about its world, for the map and the journal.

namespace wendgate::ui {

struct Finding {
  /// The later are drawn over the earlier.
  enum class Kind : std::uint8_t {
    chest,
    stairs,
    locked,
    openable,
    dungeon,
    conquered,
    town,
    quest,
    party
  };

  Kind kind = Kind::party;
  game::Position at;
  std::string title;
  std::string note;                       ///< A sentence, or nothing.
  const world::Person* person = nullptr;  ///< Whom a quest leads to.

  bool is_lock() const { return kind == Kind::locked || kind == Kind::openable; }
};

struct FindingLook {
  std::string_view icon;
  std::string_view legend;
};

FindingLook look_of(Finding::Kind kind);

/// All that has been seen on one map and still matters, in the order of their kinds.
std::vector<Finding> findings_on(const game::Game& game, int map);

/// The door of the first dungeon whose prize is still to win, whether or not it has been seen.
std::optional<Finding> next_dungeon(const game::Game& game);

/// Where on a map the next step of a quest is, or the way to it. Null stands for the main story,
/// and in a world with none for the next dungeon.
std::optional<Finding> lead_on(const game::Game& game, const world::Quest* quest, int map);

/// The maps that the party has been on.
std::vector<int> visited_maps(const game::Game& game);
std::string title_of_map(const world::World& world, int map);

/// The first goal, if the world has any.
std::optional<game::ObjectRef> goal_of(const world::World& world);
/// What a zone's dungeon holds: an event, or the goal.
std::optional<game::ObjectRef> prize_of(const world::World& world, const world::Zone& zone);
bool has_won(const game::Game& game, const world::Zone& zone);

}  // namespace wendgate::ui
