#pragma once

#include <string>

#include "wendgate/core/random.hpp"

namespace wendgate::logic::testing {

// Each gives the sketch of a level that is proved by its construction.

/// A tree of sections with one kind of key. Each key lies in the zone before its door.
std::string keep(Random& random, int sections, int doors);

/// Zones that abilities open, each with a dungeon of keys, levers and ledges.
std::string overworld(Random& random, int zones, bool has_recall);

struct Saga {
  int dungeons = 8;
  int mortals = 30;
  int quests = 10;
  bool is_chained = false;  ///< Each dungeon's last door needs the seal of the one before.
};

/// Dungeons with keys and switches, all open at once, and guides who can die and leave diaries.
std::string saga(Random& random, const Saga& size);

}  // namespace wendgate::logic::testing
