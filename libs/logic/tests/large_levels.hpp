#pragma once

#include <cstdint>
#include <string>

#include "wendgate/core/random.hpp"

namespace wendgate::logic::testing {

// Each gives the sketch of a level that is proved by its construction.

/// A tree of sections with one kind of key. Each key lies in the zone before its door.
std::string keep(Random& random, int sections, int doors);

/// Zones that abilities open, each with a dungeon of keys, levers and ledges.
std::string overworld(Random& random, int zones, bool has_recall);

/// What a dungeon waits for. Each kind brings those before it.
enum class Ties : std::uint8_t {
  none,
  seals,   ///< Its last door needs the seal of the one before,
  tools,   ///< and a tool from the one after.
  guides,  ///< Its first door needs the word of a character.
};

struct Saga {
  int dungeons = 8;
  int mortals = 30;
  int quests = 10;
  Ties ties = Ties::none;
  bool is_varied = false;  ///< Dungeons, deaths and quests are each written in several ways.
};

/// Dungeons with keys and switches, all open at once, and guides who can die and leave diaries.
std::string saga(Random& random, const Saga& size);

}  // namespace wendgate::logic::testing
