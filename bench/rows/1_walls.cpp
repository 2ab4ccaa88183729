#include "bench.hpp"
#include "wendgate/mapgen/cave.hpp"
#include "wendgate/mapgen/maze.hpp"
#include "wendgate/mapgen/rooms.hpp"

namespace wendgate::bench {
namespace {

/// The mean over the seeds, with default options. Allocation counts, as it does for the peer.
template <class Map, class Options>
double seconds_a_map(Map (*make)(const Options&, Random), Size size, int seeds) {
  const auto make_all = [&] {
    for (int seed = 1; seed <= seeds; ++seed) keep(make({.size = size}, Random(seed)));
  };
  return seconds_for(make_all) / seeds;
}

const bool carved_maze =
    add_row({"Carved maze, 1025x1025", "rot.js EllerMaze", 15, [] {
               return Times{seconds_a_map(mapgen::make_carved_maze, {1025, 1025}, 4),
                            rot_seconds("eller-maze")};
             }});

const bool wall_maze =
    add_row({"Wall-building maze, 1025x1025", "rot.js EllerMaze", 15, [] {
               return Times{seconds_a_map(mapgen::make_wall_maze, {1025, 1025}, 4),
                            rot_seconds("eller-maze")};
             }});

// Enough seeds that the processor cannot learn their branches.
const bool rooms = add_row({"Rooms, 81x41", "rot.js Digger", 20, [] {
                              return Times{seconds_a_map(mapgen::make_rooms, {81, 41}, 1000),
                                           rot_seconds("digger")};
                            }});

const bool cave = add_row({"Connected cave, 257x257", "rot.js Cellular with connect", 500, [] {
                             return Times{seconds_a_map(mapgen::make_cave, {257, 257}, 40),
                                          rot_seconds("connected-cave")};
                           }});

}  // namespace
}  // namespace wendgate::bench
