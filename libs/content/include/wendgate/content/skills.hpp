#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/core/random.hpp"

// What actors can do to each other. A sword's blow, a spell, a bite and a potion are all skills.

namespace wendgate::content {

/// An index into the rulebook's list of `Entry`, or none.
template <class Entry>
struct Id {
  int index = -1;

  explicit operator bool() const { return index >= 0; }
  friend auto operator<=>(Id, Id) = default;
};

using StatusId = Id<struct Status>;
using SkillId = Id<struct Skill>;
using ItemId = Id<struct Item>;
using CreatureId = Id<struct Creature>;
using LairId = Id<struct Lair>;

enum class Element : std::uint8_t { physical, fire, frost, shock, poison, spirit };
inline constexpr int element_count = 6;
inline constexpr std::array<std::string_view, element_count> element_names{
    "physical", "fire", "frost", "shock", "poison", "spirit"};

/// An actor's own, or what an item or a status adds to them.
struct Stats {
  int health = 0;
  int mana = 0;
  int power = 0;    ///< The damage of a skill at 100%.
  int force = 0;    ///< Percent more of it.
  int armour = 0;   ///< Physical damage is divided by 1 + this / 100; any other by half as much.
  int aim = 0;      ///< Added to the percent chance to hit.
  int evasion = 0;  ///< Taken from it.
  int speed = 0;    ///< Percent faster.
  int light = 0;    ///< Cells more that its bearer sees in the dark.
  int mending = 0;  ///< Percent of health regained each round, even in a fight.
  int thrift = 0;   ///< Percent less hunger.
  std::array<int, element_count> resistance{};  ///< Percent less damage; below 0, more.

  Stats& operator+=(const Stats& more);
  friend bool operator==(const Stats&, const Stats&) = default;
};

struct Status {
  std::string id;     ///< Its sprite is `status_` and this.
  std::string title;  ///< Completes "is": "poisoned".
  std::string text;
  Stats stats;
  int damage = 0;  ///< Each round, as a percentage of the power of whoever caused it.
  Element element = Element::physical;
  bool harmful = false;    ///< A cure removes it.
  bool stuns = false;      ///< No action.
  bool roots = false;      ///< No step.
  bool frightens = false;  ///< A creature runs away.
  bool hides = false;      ///< Foes lose sight of its bearer, unless beside them.
  bool fragile = false;    ///< It ends when its bearer is hurt, or attacks.
};

struct Effect {
  enum class Kind : std::uint8_t {
    damage,   ///< `amount` percent of the user's power. If it misses, so do the effects after it.
    drain,    ///< The same, and the user regains half.
    heal,     ///< `amount` percent of full health.
    restore,  ///< `amount` percent of full mana.
    feed,     ///< `amount` steps' worth of food.
    afflict,  ///< `status`, for `amount` rounds.
    cure,     ///< Ends `status`, or else all that are harmful.
    push,     ///< `amount` cells away from the user.
    pull,     ///< `amount` cells toward the user.
    steal,    ///< `amount` percent of the party's gold. The thief runs, and drops it when killed.
    // The rest happen once, whoever is struck.
    leap,    ///< The user rushes up to the target.
    blink,   ///< The user reappears up to `amount` cells away, as far from foes as can be.
    summon,  ///< `amount` of `creature` join the user's side.
    perish,  ///< The user dies.
    reveal,  ///< The map is remembered to `amount` cells away.
    alarm,   ///< The user's side wakes and comes, from `amount` cells away.
  };
  enum class Whom : std::uint8_t { foes, friends, user };

  Kind kind = Kind::damage;
  Whom whom = Whom::foes;  ///< Of those in the skill's cells. The user need not be in them.
  int amount = 0;
  int chance = 100;
  Element element = Element::physical;
  StatusId status;
  CreatureId creature;
};

struct Skill {
  enum class Shape : std::uint8_t {
    spot,  ///< The target's cell, and those within `radius` of it.
    arc,   ///< The target's cell, and the user's neighbours on either side of it.
    line,  ///< Every cell toward the target, as far as `range` or a wall.
  };

  std::string id;
  std::string title;  ///< "Shield Bash"
  std::string text;
  std::string verb;     ///< As "you" do it, first word plain: "bite", "loose an arrow at".
  std::string icon;     ///< Like the next two, a sprite or nothing.
  std::string missile;  ///< With one, it takes time to fly in real time, and hits the first foe.
  std::string impact;
  Shape shape = Shape::spot;
  int range = 1;  ///< 0 is the user's own cell; 1 is the four beside it.
  int radius = 0;
  int mana = 0;
  int cooldown = 0;  ///< In rounds.
  int windup = 0;    ///< Rounds for which its cells are signalled before it lands.
  std::vector<Effect> effects;

  /// Whether it does anything to foes.
  bool is_attack() const;
};

}  // namespace wendgate::content
