#pragma once

#include "wendgate/game/people.hpp"

// Where people are and what they are about: their rounds, those who go with the party, rivals, and
// what a town remembers of the party's crimes. See packs/reference/people.md.

namespace wendgate::game {

struct Whereabouts {
  enum class Kind : std::uint8_t {
    round,
    stays,
    hostile,
    searching,  ///< A rival, in a dungeon. `at` is the chest that they are after.
    escorted,   ///< Like the next, with the party.
    hired,
    absent,  ///< Or dead.
  };

  Kind kind = Kind::round;
  Position at;
  std::string_view doing;  ///< "working the forge". It may be empty.
  bool sleeps = false;
  /// A deed of theirs that the proof counts on now. They keep to its section.
  std::optional<ObjectRef> duty;

  bool is_with_party() const { return kind == Kind::escorted || kind == Kind::hired; }
};

/// Where the hour and the party's progress put a person. One who is near may still be on the way.
Whereabouts whereabouts_of(const Game& game, const world::Person& person);

/// Whether a screen shows it. A town's houses are drawn without roofs, so that goes for all who are
/// at peace there, whether the party has a line to them or not.
bool is_on_view(const Game& game, const Actor& actor);
/// True of friends, sleepers and followers, and of a hostile person who has an open deed.
bool can_talk(const Game& game, const Actor& actor);
/// Whether some deed of theirs can be asked for, from where the leader is.
bool has_open_deed(const Game& game, const world::Person& person);
/// False while their death cannot happen.
bool can_be_harmed(const Game& game, const world::Person& person);

// Followers.

inline constexpr int most_companions = 2;

/// A hired companion or an escort.
inline bool is_follower(const Actor& actor) {
  return actor.faction == Faction::party && actor.origin && actor.is_alive();
}
bool is_hired(const Game& game, const world::Person& person);
/// What a companion asks, once, in gold.
int fee_of(const Game& game);

// Rivals.

/// The title of the dungeon that a rival searches. Empty for anyone else.
std::string haunt_of(const Game& game, const world::Person& rival);
/// What they have taken from chests, and still have.
const Stacks& finds_of(const Game& game, const world::Person& rival);
/// The rival who got to a chest first, if any did.
const world::Person* plunderer_of(const Game& game, ObjectRef chest);

// Crime. A town is its label.

/// Those that a town knows of, oldest first.
std::vector<Crime> crimes_known_in(const Game& game, ObjectRef town);
/// In gold, for those that are not yet paid for.
int fine_in(const Game& game, ObjectRef town);
/// Whether its watch attacks on sight.
bool is_wanted_in(const Game& game, ObjectRef town);
/// How far the party's crimes have lowered a person's regard.
int grudge_of(const Game& game, const world::Person& person);
/// The one whose heir they are, or a neighbour lately murdered. Null if they mourn nobody.
const world::Person* mourned_by(const Game& game, const world::Person& person);

// The clock.

/// Since midnight before the first day.
Time minutes_of(const Game& game);
/// From 0 at night to 100 by day.
int daylight(TimeOfDay time);
/// "Day 2, 14:05"
std::string clock_text(TimeOfDay time);

}  // namespace wendgate::game
