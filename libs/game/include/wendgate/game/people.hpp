#pragma once

#include "wendgate/game/game.hpp"

// What a game knows of its people, and the time of day by which they live.

namespace wendgate::game {

inline constexpr int most_regard = 100;

/// Null for a hero, a creature or a boss.
const world::Person* person_of(const Game& game, const Actor& actor);
/// Null unless they are alive and near.
const Actor* actor_of(const Game& game, const world::Person& person);
const std::string& name_of(const Game& game, const world::Person& person);
const content::Creature& trade_of(const Game& game, const world::Person& person);
bool is_dead(const Game& game, const world::Person& person);

/// What they think of the hero, from -`most_regard` to `most_regard`.
int regard_of(const Game& game, const world::Person& person);
/// The percentage that progress has added to their prices.
int markup_of(const Game& game, const world::Person& person);

/// Whether the party can ask this now, if it has the price and their regard. For a deed, the leader
/// must be in its section.
bool is_open(const Game& game, const world::Topic& topic);

struct TimeOfDay {
  int day = 1;
  int hour = 0;
  int minute = 0;
};

/// An hour is 50 of the hero's steps in every combat system. A game starts at 8 in the morning.
TimeOfDay time_of_day(const Game& game);

/// Something that a person will do for the party, other than talk.
struct Offer {
  std::string keyword;             ///< "room"
  std::string sentence;            ///< "I would like a bed for the night."
  int price = 0;                   ///< In gold.
  std::optional<Command> command;  ///< What accepting it is. With none, it opens their shop.
};

std::vector<Offer> offers(const Game& game, const Actor& person);

}  // namespace wendgate::game
