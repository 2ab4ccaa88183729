#pragma once

#include <string_view>

#include "wendgate/game/state.hpp"

namespace wendgate::game {

class Game;
class Table;

/// All that a script may do to a game. Nothing here can change progress, but for `trigger`.
/// Each call on an actor who is gone does nothing, and returns false if it returns anything.
class Director {
 public:
  explicit Director(Table& table) : table_(&table) {}

  const Game& game() const;
  Random dice();

  /// With nobody, the narrator says it.
  void say(ActorId speaker, std::string_view text);
  /// As if by the actor's choice, but free of mana and cooldown. False if out of range or sight.
  bool perform(ActorId user, SkillId skill, Point target);
  /// Signals `skill` at `target`, whatever its range, to land after `rounds`; 0 is at once.
  bool threaten(ActorId user, SkillId skill, Point target, int rounds);
  /// The newcomer, on the free cell nearest to `near`; or nobody, if there is no room.
  ActorId summon(ActorId summoner, CreatureId kind, Point near);
  /// The same for a foe of the leader's level, who belongs to nobody. Never in a town.
  ActorId spawn(CreatureId kind, Point near);
  /// To a free cell of the section that it is in.
  bool place(ActorId actor, Point cell);
  /// Percentages of full health.
  void heal(ActorId actor, int percent);
  void hurt(ActorId actor, int percent);
  void afflict(ActorId actor, StatusId status, int rounds);
  void cure(ActorId actor, StatusId status);
  void give(Stack stack);
  /// False for anyone who is not a person.
  bool change_regard(ActorId person, int change);

  /// An actor's own; or, for nobody, the game's. Null if the actor is gone.
  Memory* memory(ActorId owner);
  /// Replaces any timer that `owner` has of this name.
  void set_timer(ActorId owner, std::string_view name, int rounds);

  /// Makes one of the world's events happen, and says whether its rule allowed that. Throws an
  /// Error unless it is a mishap, since those are what the proof expects to happen unasked.
  bool trigger(std::string_view event);

 private:
  Table* table_;
};

/// A moment at which scripts are called: first the script of the creature `self`, if it has one,
/// then, for all but `turn`, `hurt` and an actor's `timer`, the pack's main script.
struct Cue {
  enum class Kind : std::uint8_t {
    start,  ///< A new game.
    enter,  ///< The leader came to a map or a labelled place, whose id or name is `name`.
    use,    ///< The event or portal `name`.
    talk,   ///< `other` spoke to `self`. An answer other than 0 replaces the usual line.
    wake,   ///< `self` began to hunt.
    turn,   ///< `self` is about to act in a fight. An answer other than 0 takes its action.
    hurt,   ///< `self` is about to lose `amount` of `element` to `other`. An answer replaces that.
    die,    ///< `self`, whose health is 0. It lives on if it is healed.
    timer,  ///< `name` ran out.
    step,   ///< Step `amount`, counted from 1, of the quest `name` or of `story` is done.
    ask,    ///< `self` was asked about `name`, in the Tone `amount`. An answer other than 0
            ///< replaces theirs, but a deed is done regardless.
  };

  Kind kind = Kind::start;
  ActorId self = 0;
  ActorId other = 0;
  int amount = 0;
  content::Element element = content::Element::physical;
  std::string_view name;
};

/// Keeps nothing from one cue to the next, so games on one thread can share it.
class Scripts {
 public:
  Scripts() = default;
  Scripts(const Scripts&) = delete;
  Scripts& operator=(const Scripts&) = delete;
  virtual ~Scripts() = default;

  /// The hooks' answer, if any. Throws an Error that names the file and line if a script fails.
  /// What a script does may cue others before this returns.
  virtual std::optional<int> run(const Cue& cue, Director& director) = 0;
};

}  // namespace wendgate::game
