#pragma once

#include "wendgate/game/state.hpp"

namespace wendgate::game {

enum class Tone : std::uint8_t { plain, friendly, hostile };
inline constexpr std::array<std::string_view, 3> tone_names{"plain", "friendly", "hostile"};

/// All that a player can ask for. Each kind reads only the fields that it names.
struct Command {
  enum class Kind : std::uint8_t {
    wait,      ///< Passes a turn, or in arcade combat a tick.
    rest,      ///< Passes a round, and turns food into health and mana. Not with foes about.
    step,      ///< `way`. It attacks a foe that is there, and uses a chest or a lever.
    dodge,     ///< `way`, in arcade combat: two quick steps, during which nothing hits.
    attack,    ///< With the weapon, at the cell `target`.
    skill,     ///< `skill`, at `target`.
    use,       ///< The event or portal `object`.
    talk,      ///< To whoever is at `target`.
    recall,    ///< To the town whose label is `object`; without one, to the last visited.
    flee,      ///< From a turn-based battle.
    hire,      ///< The companion whose `self` is `object`, who must be within earshot.
    part,      ///< From the same, wherever they are.
    buy_find,  ///< `item`, from the rival `object`.
    pay_fine,  ///< To the person `object`, for crimes in their town.
    gather,    ///< From the cell `target`, at or beside the leader.
    toil,      ///< At `target`, for the job in hand. At the leader's own cell, it holds a beat.
    consume,   ///< `item`, at `target` if it is thrown or read.
    // These take no time.
    take,     ///< `count` of `item` from the pile underfoot; with no item, all of the pile.
    drop,     ///< `count` of `item`.
    equip,    ///< `item`, on `hero`.
    unequip,  ///< The same.
    buy,      ///< `count` of `item`, from the keeper `object`, or else the nearest in earshot.
    sell,
    give,    ///< `count` of `item`, to whoever is at `target`.
    order,   ///< The service `keyword`, from whoever is at `target`.
    craft,   ///< The recipe `keyword`.
    enlist,  ///< For the job `keyword`, with the person or the notice board at `target`.
    resign,
    say,  ///< `keyword`, or else their own `topic`, in `tone`, to whoever is at `target`.
  };

  Kind kind = Kind::wait;
  Direction way = Direction::north;
  Point target;
  SkillId skill;
  ItemId item;
  int count = 1;
  int hero = 0;  ///< An index into the party. Outside a battle, also who uses a skill or an item.
  std::optional<ObjectRef> object;
  std::string keyword;
  int topic = -1;  ///< An index into a person's topics, since two may share a keyword.
  Tone tone = Tone::plain;

  friend bool operator==(const Command&, const Command&) = default;
};

}  // namespace wendgate::game
