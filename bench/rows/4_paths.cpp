#include <array>
#include <cmath>
#include <memory>
#include <utility>

#include <libtcod/path.h>

#include "bench.hpp"
#include "tcod_maps.hpp"
#include "wendgate/core/distance_map.hpp"
#include "wendgate/core/path_finder.hpp"
#include "wendgate/mapgen/cave.hpp"
#include "wendgate/mapgen/maze.hpp"

// Each side builds its map and its searcher once, outside the timing.

namespace wendgate::bench {
namespace {

constexpr Size size{512, 512};

Tiles maze(int loops = 0) { return mapgen::make_carved_maze({size, loops}, Random(1)); }
Tiles cave() { return mapgen::make_cave({size}, Random(1)); }

/// libtcod's rules: diagonals pass any corner, and distances are counted in hundredths.
constexpr Moves tcod_eight_way{Diagonals::always, 100, 141};
constexpr float tcod_diagonal = 1.41F;

/// Walks libtcod's path, which uses it up.
int cost_of(TCOD_Path* path, Point from, Moves moves) {
  int cost = 0;
  for (Point to; TCOD_path_walk(path, &to.x, &to.y, false); from = to) {
    cost += steps_between(from, to) == 1 ? moves.straight : moves.diagonal;
  }
  return cost;
}

Times paths(const Tiles& tiles, Moves moves = four_way) {
  using Trip = std::pair<Point, Point>;
  const std::vector<Point> ends = random_floors(tiles, 120, Random(2));
  std::vector<Trip> trips;
  for (std::size_t end = 0; end < ends.size(); end += 2) {
    trips.emplace_back(ends[end], ends[end + 1]);
  }

  const WalkMap map(tiles, mapgen::is_walkable, moves);
  PathFinder finder;
  const auto ours = [&](Trip trip) {
    return finder.find(map, trip.first, trip.second).value().cost;
  };

  const bool diagonals = moves.diagonals != Diagonals::never;
  const tcod::MapPtr_ peer_map = tcod_map(tiles, tiles.bounds());
  const std::unique_ptr<TCOD_Path, void (*)(TCOD_Path*)> path(
      TCOD_path_new_using_map(peer_map.get(), diagonals ? tcod_diagonal : 0), TCOD_path_delete);
  const auto peer = [&](Trip trip) {
    TCOD_path_compute(path.get(), trip.first.x, trip.first.y, trip.second.x, trip.second.y);
  };

  for (const Trip& trip : trips) {
    peer(trip);
    // libtcod stops when it first touches the goal, which with diagonals can cost up to a step
    // more.
    const std::int64_t excess = cost_of(path.get(), trip.first, moves) - ours(trip);
    require_agreement(excess >= 0 && excess < moves.straight, "a path");
  }
  return {seconds_each(trips, ours), seconds_each(trips, peer)};
}

Times distances(const Tiles& tiles) {
  const std::vector<Point> sources = random_floors(tiles, 12, Random(2));

  const WalkMap map(tiles, mapgen::is_walkable, tcod_eight_way);
  DistanceMap measured;
  const auto ours = [&](Point source) { measured.measure(map, source); };

  const tcod::MapPtr_ peer_map = tcod_map(tiles, tiles.bounds());
  const std::unique_ptr<TCOD_Dijkstra, void (*)(TCOD_Dijkstra*)> dijkstra(
      TCOD_dijkstra_new(peer_map.get(), tcod_diagonal), TCOD_dijkstra_delete);
  const auto peer = [&](Point source) {
    TCOD_dijkstra_compute(dijkstra.get(), source.x, source.y);
  };

  for (const Point source : sources) {
    ours(source);
    peer(source);
    const auto same = [&](Point cell) {
      const double steps = TCOD_dijkstra_get_distance(dijkstra.get(), cell.x, cell.y);
      return measured.at(cell).value_or(-100) == std::lround(steps * 100);
    };
    require_agreement(all_cells(tiles.bounds(), same), "a distance");
  }
  return {seconds_each(sources, ours), seconds_each(sources, peer)};
}

const std::array rows{
    add_row({"Path, 4-way, 512² maze", "libtcod A*", 15, [] { return paths(maze()); }}),
    // Loops leave fewer dead ends to skip.
    add_row({"Path, 4-way, 512² maze with loops", "libtcod A*", 1, [] { return paths(maze(10)); }}),
    add_row({"Path, 4-way, 512² cave", "libtcod A*", 15, [] { return paths(cave()); }}),
    add_row(
        {"Path, 8-way, 512² cave", "libtcod A*", 1, [] { return paths(cave(), tcod_eight_way); }}),
    add_row({"Distance map, 8-way, 512² maze", "libtcod Dijkstra", 5,
             [] { return distances(maze()); }}),
    add_row({"Distance map, 8-way, 512² cave", "libtcod Dijkstra", 5,
             [] { return distances(cave()); }}),
};

}  // namespace
}  // namespace wendgate::bench
