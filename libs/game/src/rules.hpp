#pragma once

#include <functional>

#include "table.hpp"

// The rules, by the file that holds them. Those that return a bool obey a command: they either
// refuse and change nothing, or do it and charge its time.

namespace wendgate::game {

// actors.cpp

/// Works out `actor.stats` again.
void refresh(const Table& table, Actor& actor);
/// The same, and fills its health and mana.
void restore(const Table& table, Actor& actor);
void add_heroes(Table& table);
/// Adds `actor` in full health, on the free cell nearest to its `at`. Null if there is no room.
Actor* spawn(Table& table, Actor actor);
Actor* summon(Table& table, const Actor& summoner, CreatureId kind, Point near);
/// Takes it out of the game, leaving nothing.
void dismiss(Table& table, Actor& actor);
void gain_experience(Table& table, int amount);

// neighbourhood.cpp

void park_everyone(Table& table);
/// Clears away the dead, wakes what is near the leader, parks what is far, and looks about.
void settle(Table& table);

// movement.cpp

/// Whether a creature could stand with its corner on `cell`.
bool fits(const Table& table, const Actor& actor, Point cell);
std::optional<Point> free_cell_near(const Table& table, const Actor& actor, Point cell);
void turn_toward(Actor& actor, Point cell);
void walk(Table& table, Actor& actor, Point to, Time length);
/// Whether anything but its own steps may put it on `cell`. That never changes a hero's section.
bool can_shift(const Table& table, const Actor& actor, Point cell);
void shift(Table& table, Actor& actor, Point to);
/// Gets a fallen hero up. If someone stands over it, one of the two moves aside, but not the
/// leader.
void rise(Table& table, Actor& hero, int health);
/// Shifts it toward `toward`, until it has gone `cells` or meets something.
void slide(Table& table, Actor& actor, Point toward, int cells);
/// Shifts it as far from its foes as it can get within `cells`.
void blink(Table& table, Actor& actor, int cells);

// steps.cpp

bool step(Table& table, Actor& hero, Direction way);
bool dodge(Table& table, Direction way);

// progress.cpp

/// Does what the leader's coming to a cell does: pays its gate, opens its door, wins the game.
void enter(Table& table, Point from);
bool use(Table& table, ObjectRef object);
/// Applies an event's rule, which must allow it.
void happen(Table& table, ObjectRef event);
/// Asks a person's own topic that has a deed. It refuses if the party lacks the price or regard.
bool do_deed(Table& table, const world::Person& person, const world::Topic& topic);
bool recall(Table& table, std::optional<ObjectRef> town);
/// The party starts the game, or appears on a far cell.
void arrive(Table& table, Position at);
/// Ends the game or wakes the party in a town, if no hero is left standing. Says whether it did.
bool suffer_defeat(Table& table);

// journal.cpp

/// Tells of the steps, quests and scenes that have come about since the counts were `before`.
void tell_progress(Table& table, std::span<const logic::Count> before);

// people.cpp and calendar.cpp

void change_regard(Table& table, const world::Person& person, int change);
/// Moves the clock on with nobody acting, and wakes the neighbourhood again.
void skip_minutes(Table& table, int minutes);

// talk/conversation.cpp

/// Opens a conversation, with a greeting.
bool talk(Table& table, const Actor& hero, Point target);
bool say(Table& table, const Command& command);

// skills.cpp

/// A hero's command, or with `item`, the use of one from the bag.
bool command_skill(Table& table, Actor& hero, SkillId skill, Point target, ItemId item = {});
/// Starts a skill that is in reach, at no cost but time. It lands now or is signalled.
void begin_skill(Table& table, Actor& user, const Cast& cast, ItemId item = {});
void pay_for(const Table& table, Actor& user, SkillId skill);
void signal(Table& table, const Threat& threat);
/// Lets a cast go: as a shot if it flies, and otherwise straight to its cells.
void release(Table& table, const Cast& cast);
void cancel_windups(Table& table, const Actor& user);
void move_shots(Table& table);

// effects.cpp

void land(Table& table, const Cast& cast);

// wounds.cpp

struct Blow {
  int damage = 0;
  content::Element element = content::Element::physical;
  ActorId from = 0;
  SkillId skill;
  StatusId status;
};

/// Whether the event that its death is cannot happen now.
bool must_live(const Table& table, const Actor& victim);
/// Returns the health that was lost.
int wound(Table& table, Actor& victim, const Blow& blow);
void heal(Table& table, Actor& actor, int amount);
void afflict(Table& table, Actor& actor, Affliction affliction);
/// Ends the statuses that pass `test`.
void relieve(Table& table, Actor& actor, const std::function<bool(const Affliction&)>& test);
void lose_fragile_statuses(Table& table, Actor& actor);

// upkeep.cpp

/// A round of an actor's statuses and cooldowns.
void keep_up(Table& table, Actor& actor);
void run_timers(Table& table);
/// The party's hunger and slow recovery, for one step or blow.
void exert(Table& table);
bool rest(Table& table);

// goods.cpp

bool handle_goods(Table& table, const Command& command);
void put_down(Table& table, Position at, const Stacks& stacks);
void pocket_gold(Table& table, const Actor& hero);

// mind.cpp and tactics.cpp

enum class Deed : std::uint8_t { nothing, step, action };

/// One step or action by anyone but a hero.
Deed think(Table& table, Actor& actor, bool may_step);
/// Sets a creature hunting, with those of its lair.
void provoke(Table& table, Actor& actor);
void call_for_help(Table& table, const Actor& caller, int reach);
/// It gives up the hunt. A boss goes back to its place, and recovers in part.
void calm(Table& table, Actor& actor);
void take_flight(Table& table, Actor& actor);
Deed fight(Table& table, Actor& actor, const Actor& prey, bool may_step);
/// The first of its skills that does some good. With no prey, that is help for a friend.
Deed use_a_skill(Table& table, Actor& actor, const Actor* prey, bool is_surprise = false);
Deed approach(Table& table, Actor& actor, const Actor& prey);
Deed retreat(Table& table, Actor& actor, const Actor& foe);
/// One step that brings it nearer to `goal` as the crow flies.
Deed head_for(Table& table, Actor& actor, Point goal);
Deed stray(Table& table, Actor& actor);
/// Its steps to the party, if it is close enough to find a way.
std::optional<int> steps_to_party(Table& table, const Actor& actor);

// clock.cpp

/// Makes the actor busy for `length` at its own speed, and returns how long that is.
Time spend(Table& table, Actor& actor, Time length);
/// Lets everyone else act, after the player has.
void pass_time(Table& table);
/// Lands the threats that pass `test`.
void land_threats(Table& table, const std::function<bool(const Threat&)>& test);

// battle.cpp

/// Starts one, if a foe has the party in sight.
bool begin_battle(Table& table);
/// Runs turns until it is a hero's, or the battle is over.
void end_turn(Table& table);
void end_battle(Table& table, bool by_flight);
bool flee(Table& table);

}  // namespace wendgate::game
