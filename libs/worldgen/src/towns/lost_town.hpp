#pragma once

#include "adventure.hpp"
#include "wendgate/plot/namer.hpp"

namespace wendgate::worldgen {

/// A lost town's cells, on a map with no name, zones or objects.
struct DugTown {
  TownLayout layout;
  world::Map map;
  Point stairfoot;
};

/// Nothing, if the pack has no square for it, or the bill cannot be met.
std::optional<DugTown> dig_lost_town(int style, int zone, TownDeck& deck, const Random& random,
                                     const Bill* bill = nullptr);

/// Where the stair to a lost town would best go down from a dungeon.
std::optional<Position> find_stairhead(const world::World& world, const content::Pack& pack,
                                       const Dungeon& dungeon);

/// Gives the room that holds that stair its role.
void note_stairhead(world::World& world, Position head);

/// Hides up to `count` towns under the dungeons of an adventure's second half, but not the last.
/// Each is a map of its own after all the floors, with a stair from its dungeon's deepest.
void add_lost_towns(world::World& world, Outline& outline, int count, plot::Namer& namer,
                    const Random& random);

}  // namespace wendgate::worldgen
