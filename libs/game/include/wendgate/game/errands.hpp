#pragma once

#include "wendgate/game/game.hpp"

namespace wendgate::game {

/// A way to win from the present state, as the prover finds it: the events to use or creatures to
/// kill, the locks to pay, the portals to take and last the goal, in order. Empty if it finds none.
std::vector<ObjectRef> errands(const Game& game);
/// The same for a way to finish a quest without ending the game, and so with no goal.
std::vector<ObjectRef> errands(const Game& game, const world::Quest& quest);

/// Whether an errand is a portal that changes nothing but where the party is.
bool is_mere_travel(const Game& game, ObjectRef errand);

/// Whether the leader, from this cell, can do an errand or has done it by coming.
bool is_place_for(const Game& game, ObjectRef errand, Position at);

/// The person whose deed or death this is, or null.
const world::Person* person_at(const Game& game, ObjectRef errand);
/// Where it is, or where its person is now.
Position place_of(const Game& game, ObjectRef errand);

/// What using an event is called: "Take", "Open", "Use", "Examine" or "Choose".
std::string_view verb_for_use(const Game& game, ObjectRef event);

/// " It lies to the north-east.", with that space before it; or nothing.
std::string directions_to(const Game& game, ObjectRef errand);

/// The first errand that is more than a staircase, in a sentence or two that say what and where:
/// "Find a small key, on floor 2 of the Crypt of Whispers. The way there lies to the north-east."
std::string hint(const Game& game);

}  // namespace wendgate::game
