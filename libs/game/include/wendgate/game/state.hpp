#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "wendgate/content/rulebook.hpp"
#include "wendgate/world/world.hpp"

// All that play can change, as plain values. A save holds every field but `Actor::stats`.

namespace wendgate::game {

using content::Combat;
using content::CreatureId;
using content::ItemId;
using content::SkillId;
using content::Stack;
using content::Stacks;
using content::StatusId;
using world::ObjectRef;
using world::Position;

/// Never reused within a game. Heroes come first, from 1; 0 is nobody.
using ActorId = int;

/// A step at normal speed takes a `beat`.
using Time = std::int64_t;
inline constexpr Time beat = 100;

/// What scripts remember.
using Memory = std::map<std::string, std::int64_t, std::less<>>;

enum class Faction : std::uint8_t {
  party,    ///< Heroes, and what they summon.
  folk,     ///< At peace with everyone.
  hostile,  ///< At war with the party.
};

enum class Mood : std::uint8_t {
  asleep,
  lurking,  ///< Hidden.
  guarding,
  roaming,
  patrolling,
  hunting,
  fleeing,
  returning,
};

struct Affliction {
  StatusId status;
  int rounds = 0;  ///< Left.
  int power = 0;   ///< Of the Cast that caused it.

  friend bool operator==(const Affliction&, const Affliction&) = default;
};

struct Cooldown {
  SkillId skill;
  int rounds = 0;  ///< Left.

  friend bool operator==(const Cooldown&, const Cooldown&) = default;
};

/// A hero, a creature or a character. They differ in `kind`, `faction` and who gives them orders.
struct Actor {
  ActorId id = 0;
  CreatureId kind;
  Faction faction = Faction::hostile;
  int level = 1;
  Point at;      ///< Its top-left cell.
  int size = 1;  ///< Its side, in cells.
  Direction facing = Direction::south;
  int health = 0;  ///< At 0 a hero is down, and anyone else is gone.
  int mana = 0;
  Time ready_at = 0;
  Time dodging_until = 0;
  Time cued_in = 0;      ///< The end of the round in which its script last had its turn.
  bool benched = false;  ///< It fills no cell: a hero who trails the leader, or the dead.

  Mood mood = Mood::guarding;
  Point home;
  Point waypoint;           ///< Where it last knew a foe to be, or where its patrol turns.
  int patience = 0;         ///< Actions for which it stays in this mood with no foe in sight.
  bool has_struck = false;  ///< Its last action was an attack.
  std::optional<ObjectRef> origin;  ///< Its lair, or the event that its death is.
  ActorId summoner = 0;             ///< It leaves nothing, and goes when they do.

  std::array<ItemId, content::slot_count> equipment;
  Stacks carried;  ///< Left on its body.
  std::vector<Affliction> afflictions;
  std::vector<Cooldown> cooldowns;
  Memory memory;

  content::Stats stats;  ///< Follows from the rest: its level, equipment and afflictions.

  Rect area() const { return {at.x, at.y, size, size}; }
  bool is_alive() const { return health > 0; }

  friend bool operator==(const Actor&, const Actor&) = default;
};

/// A skill on its way. It keeps what it needs, since its user may be gone when it lands.
struct Cast {
  SkillId skill;
  ActorId user = 0;
  Faction faction = Faction::hostile;
  Point from;
  Point target;
  int power = 0;  ///< In hundredths.
  int aim = 0;

  friend bool operator==(const Cast&, const Cast&) = default;
};

/// A signalled attack.
struct Threat {
  Cast cast;
  Time due = 0;
  bool is_windup = false;  ///< It is lost if its user is killed, stunned or moved.

  friend bool operator==(const Threat&, const Threat&) = default;
};

/// A missile in flight, in arcade combat.
struct Shot {
  Cast cast;
  int flown = 0;  ///< Cells.
  Time moves_at = 0;

  friend bool operator==(const Shot&, const Shot&) = default;
};

/// A turn-based battle.
struct Battle {
  std::vector<ActorId> order;  ///< By initiative.
  int turn = 0;                ///< Into `order`.
  int steps = 0;               ///< Left to whoever's turn it is. Any other action ends the turn.
  int round = 1;

  friend bool operator==(const Battle&, const Battle&) = default;
};

/// A script's request to be called later.
struct Timer {
  ActorId owner = 0;  ///< Nobody, for the pack's main script.
  std::string name;
  int rounds = 0;  ///< Left.

  friend bool operator==(const Timer&, const Timer&) = default;
};

/// What has happened to one of the world's objects.
struct Marks {
  bool used = false;     ///< An event that does not repeat.
  bool paid = false;     ///< The lock that is numbered after this gate or portal.
  bool entered = false;  ///< A gate.
  bool roused = false;   ///< Its dwellers have been made.

  friend bool operator==(const Marks&, const Marks&) = default;
};

enum class Difficulty : std::uint8_t { gentle, normal, hard };
inline constexpr std::array<std::string_view, 3> difficulty_names{"gentle", "normal", "hard"};

struct Options {
  Combat combat = Combat::rogue;
  CreatureId hero;  ///< The leader's class. None means the rulebook's first.
  Difficulty difficulty = Difficulty::normal;
  bool permadeath = false;

  friend bool operator==(const Options&, const Options&) = default;
};

enum class Outcome : std::uint8_t { playing, won, dead };

struct Tally {
  std::int64_t turns = 0;  ///< Commands that took time. In arcade combat, ticks.
  std::int64_t steps = 0;
  int kills = 0;
  int defeats = 0;
  int starved = 0;  ///< Steps and blows on an empty stomach.

  friend bool operator==(const Tally&, const Tally&) = default;
};

/// Orders positions, for a map's keys.
struct ReadingOrder {
  bool operator()(Position a, Position b) const {
    return std::tie(a.map, a.cell.y, a.cell.x) < std::tie(b.map, b.cell.y, b.cell.x);
  }
};

/// What is kept of a person, besides their actor.
struct Life {
  std::vector<Point> way;   ///< What is left of their walk, last step first.
  bool is_leaving = false;  ///< They are due somewhere far off, and go once they are out of sight.
  bool is_turned = false;   ///< A posting has made them hostile.
  Stacks finds;             ///< What a rival has taken from chests.
  int searched_on = 0;      ///< The last day for which that is settled.

  friend bool operator==(const Life&, const Life&) = default;
};

/// An assault or a murder by the party.
struct Crime {
  ObjectRef victim;
  Position at;
  Time minute = 0;
  bool is_murder = false;
  bool is_known = false;  ///< To the victim's town.
  bool is_paid = false;

  friend bool operator==(const Crime&, const Crime&) = default;
};

/// The world's people, each by their `self`.
struct Folk {
  std::map<ObjectRef, Actor> away;  ///< Those who have been met, and are not near.
  std::map<ObjectRef, Life> lives;
  std::vector<ObjectRef> hired;
  std::map<ObjectRef, ObjectRef> plundered;  ///< By chest: the rival who got there first.
  std::vector<Crime> crimes;                 ///< Oldest first.
  Time remarks_at = 0;                       ///< When a companion may next speak up.
  // The hour and the leader's section when they were last sent to their places.
  Time hour = -1;
  int section = -1;

  friend bool operator==(const Folk&, const Folk&) = default;
};

/// What the party has done to a shop's stock.
struct Shelf {
  int day = 0;
  Stacks bought;               ///< On that day.
  std::map<int, Stacks> sold;  ///< By day.

  friend bool operator==(const Shelf&, const Shelf&) = default;
};

/// A part of a job.
struct Task {
  Position at;
  std::optional<ObjectRef> whom;  ///< A person's `self`, or a lair.
  std::optional<int> load;        ///< What must be brought, of the job's loads.

  friend bool operator==(const Task&, const Task&) = default;
};

/// A job, as it has been taken on.
struct Shift {
  std::string job;
  ObjectRef town;
  Time began = 0;
  int pay = 0;
  std::vector<Task> tasks;        ///< Those that are left.
  std::vector<Position> sources;  ///< By load.
  std::optional<int> held;        ///< A load.
  int done = 0;
  int slips = 0;

  friend bool operator==(const Shift&, const Shift&) = default;
};

/// The party's part in the economy.
struct Dealings {
  std::map<ObjectRef, Shelf> shelves;            ///< By keeper.
  Stacks honed;                                  ///< How often each item has been.
  std::map<Position, int, ReadingOrder> ripens;  ///< The day, for each cell that is gathered.
  std::map<ObjectRef, Memory> last_done;  ///< By person or town, the day of each job or gift.
  std::optional<Shift> shift;

  friend bool operator==(const Dealings&, const Dealings&) = default;
};

struct State {
  Options options;
  Outcome outcome = Outcome::playing;
  Tally tally;
  std::int64_t rolls = 0;  ///< How often the dice have been taken up.
  Time now = 0;
  Time round_ends = 0;
  Time truce_ends = 0;       ///< After flight, no battle starts before this.
  Time minutes_skipped = 0;  ///< Slept or worked through.

  // Progress. Only the world's own rules change it, and the leader's cell is the player's.
  int map = 0;
  std::vector<logic::Count> counts;       ///< By the world's names.
  std::vector<std::vector<Marks>> marks;  ///< By map, then object.

  int heroes = 1;             ///< The first of `actors`. The very first is the leader.
  std::vector<Actor> actors;  ///< Those near the leader, who are the only ones to act.
  ActorId last_id = 0;
  /// Every other creature, by the corner of the block of cells in which it waits.
  std::map<Position, std::vector<Actor>, ReadingOrder> parked;

  Stacks bag;  ///< The party's, gold included.
  int experience = 0;
  int food = 0;    ///< Hundredths of a step's worth.
  int effort = 0;  ///< Steps and blows since the party last mended or starved a little.
  int vigour = 0;  ///< Defeats since a boss last fell.
  std::map<Position, Stacks, ReadingOrder> piles;
  std::vector<ObjectRef> havens;          ///< The labels of the towns visited, latest last.
  std::vector<Grid<std::uint8_t>> known;  ///< By map: 1 where remembered. Empty until visited.
  std::map<ObjectRef, int> regard;        ///< Earned with each person, by their `self`.
  std::map<ObjectRef, Memory> spoken;     ///< What has passed with each in conversation.
  std::vector<std::string> keywords;      ///< Those learned, latest last.
  Folk folk;
  Dealings dealings;

  std::vector<Threat> threats;
  std::vector<Shot> shots;
  std::optional<Battle> battle;
  std::vector<Timer> timers;
  Memory memory;

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace wendgate::game
