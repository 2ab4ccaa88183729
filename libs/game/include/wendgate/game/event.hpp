#pragma once

#include "wendgate/game/state.hpp"

namespace wendgate::game {

/// Enough to name and draw an actor, who may be gone.
struct Who {
  ActorId id = 0;
  CreatureId kind;
  Faction faction = Faction::hostile;
  std::optional<ObjectRef> origin;

  static Who of(const Actor& actor) { return {actor.id, actor.kind, actor.faction, actor.origin}; }
  explicit operator bool() const { return id != 0; }
};

/// Something that happened, for a screen to show or a log to tell. The rules never read one.
struct Event {
  enum class Kind : std::uint8_t {
    refused,    ///< The command changed nothing. `text` says why; `object` may be what is shut.
                ///< `amount` is 1 if a step failed the conditions of the cell `to`.
    moved,      ///< `who`, `from` one cell `to` another, taking `amount` of time.
    shifted,    ///< The same by a push, a leap or a blink.
    arrived,    ///< The party is on another map, or far off on this one.
    entered,    ///< The leader came into the town, landmark or room `object`.
    opened,     ///< The gate `object`, for the first time.
    used,       ///< The event `object`.
    acted,      ///< `who` began `skill` (from `item`, if any) `from` a cell, `to` another.
    signalled,  ///< The same, but it lands later.
    landed,     ///< `skill`, on the cells of a cast `from` a cell `to` another.
    hurt,       ///< `who`, at `to`, by `amount`: from `other`'s `skill`, from `status`, or hunger.
    missed,     ///< `who`, by `other`'s `skill`.
    healed,     ///< `who`, by `amount`.
    afflicted,  ///< `who`, with `status`.
    relieved,   ///< `who`, of `status`.
    died,       ///< `who`, at `to`. A hero is only down.
    appeared,   ///< `who`, summoned or out of hiding.
    noticed,    ///< `who` began to hunt.
    called,     ///< `who`, for help.
    fled,       ///< `who` began to run.
    stole,      ///< `who`, `amount` of gold.
    said,       ///< `who` said `text`; with nobody, it is the narrator's.
    took,       ///< Like the next six, `amount` of `item`.
    dropped,
    found,  ///< In the chest `object`.
    bought,
    sold,
    equipped,  ///< By `who`.
    unequipped,
    levelled,  ///< To the level `amount`.
    learned,   ///< `who`, `skill`.
    hungered,  ///< `amount` is 1 on growing hungry, and 2 on starving.
    battle_began,
    turn_began,    ///< `who`'s.
    battle_ended,  ///< `amount` is 1 after flight.
    flight_failed,
    defeated,  ///< It cost `amount` of gold.
    won,
    noted,  ///< Anything else for the log, as the sentence `text`. It may be about `who`.
    read,   ///< `text`, on or from the event `object`.
    // For these, `amount` is an index into the lore's quests, or -1 for the story.
    quest_begun,     ///< `text` is its title.
    step_done,       ///< `text` says what was done.
    quest_finished,  ///< `text` says how.
    quest_failed,
    scene,          ///< `text`, of the story's scene `amount`.
    script_failed,  ///< `text` names the file and the line.
  };

  Kind kind = Kind::refused;
  Who who;
  Who other;
  Point from;
  Point to;
  int amount = 0;
  SkillId skill;
  ItemId item;
  StatusId status;
  std::optional<ObjectRef> object;
  std::string text;
};

}  // namespace wendgate::game
