#pragma once

#include "rules.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/game/folk.hpp"

// The rules by which people live, by the file in this folder that holds them.

namespace wendgate::game {

using world::Person;

inline constexpr int minutes_a_day = 24 * 60;

/// `actor` must be a person.
inline Life& life_of(Table& table, const Actor& actor) {
  return table.state.folk.lives[*actor.origin];
}

// whereabouts.cpp

/// The first that holds, if any.
const world::Posting* posting_of(const Game& game, const Person& person);
/// Whether a posting has made this actor hostile.
bool is_turned(const Game& game, const Actor& actor);
void utter(Table& table, const Actor& speaker, std::string text);
/// Tells the log a sentence about a person, who is `{}` in it.
void tell_of(Table& table, const Actor& actor, std::string_view sentence);

// muster.cpp

/// Brings near, sends off and directs people, if the party has `moved` to another block or anything
/// else that they go by has changed. Says whether it had.
bool muster(Table& table, bool moved);
void muster_again(Table& table);
/// Takes a person out of the neighbourhood.
void send_away(Table& table, Actor& actor);
/// Saves from before people had rounds keep them among the parked.
void gather_parked_people(Table& table);
/// The free cell nearest to `cell` that a person can be put on.
std::optional<Point> room_near(const Table& table, Point cell);

// rounds.cpp

/// One step or action by a person at peace.
Deed live(Table& table, Actor& actor, bool may_step);
/// One step toward `actor.home`, by streets and doors.
Deed walk_home(Table& table, Actor& actor);
/// The nearest cell that the party does not see, a short walk from `cell`.
std::optional<Point> hiding_place(const Table& table, Point cell);
/// They walk out of sight, and are then wherever they should be.
void take_leave(Table& table, Actor& actor);
/// Must be called when an actor is spoken to: a person wakes, turns to the leader and waits a
/// while.
void hail(Table& table, Actor& actor);
/// Wounds heal while nobody acts.
void mend_people(Table& table, int minutes);

// followers.cpp

Deed follow(Table& table, Actor& actor, bool may_step);
/// After the leader's step: takes followers over water and ledges, where they cannot walk alone.
void lead_followers(Table& table, Point vacated, Time length);
/// Adds what a follower or a turncoat needs to last, to the stats of their kind at level 1.
void harden(const Table& table, const Actor& actor, content::Stats& stats);
bool hire(Table& table, const Person& person);
bool part_from(Table& table, const Person& person);

// rivals.cpp

/// The chest that a rival is after at this hour, if they are out searching.
std::optional<ObjectRef> chest_sought(const Game& game, const Person& person);
/// Gives rivals what their finished searches came to.
void settle_searches(Table& table);
Deed search(Table& table, Actor& actor, ObjectRef chest, bool may_step);
/// What is left in an event that is being used. It says so if a rival got there first.
Stacks unpack(Table& table, ObjectRef event);
int price_of_find(const Game& game, ItemId item);
bool buy_find(Table& table, const Person& rival, ItemId item);
void boast(Table& table, const Actor& actor);

// crime.cpp

/// Refuses a blow that is aimed at someone whom nothing can harm.
bool may_aim(Table& table, const Actor& hero, SkillId skill, Point target);
/// Folk are never hit by accident: only by a blow aimed at them, which makes an enemy.
void offend(Table& table, const Actor& hero, SkillId skill, Point target);
/// Must be called as a person dies.
void note_death(Table& table, Actor& victim);
/// An angry person gives it up.
void make_peace(Table& table, Actor& actor);
/// Bodies are found, and the hurt tell their tale, as the hours pass.
void spread_word(Table& table);
/// What a person at peace does about the party's crimes, if anything.
std::optional<Deed> heed_crimes(Table& table, Actor& actor, bool may_step);
bool pay_fine(Table& table, const Person& person);
/// A defeat by the watch settles what its town held against the party.
void serve_sentence(Table& table);

// dealings.cpp

/// Obeys `hire`, `part`, `buy_find` and `pay_fine`.
bool deal(Table& table, const Command& command);
void add_folk_offers(const Game& game, const Actor& actor, std::vector<Offer>& offered);
/// Look mode's paragraphs on a person.
void describe_person(const Game& game, const Actor& actor, std::vector<std::string>& lines);

}  // namespace wendgate::game
