#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "wendgate/core/bucket_queue.hpp"
#include "wendgate/core/walk_map.hpp"

namespace wendgate {

struct Path {
  std::vector<Point> steps;  ///< The cells entered, in order: the goal but not the start.
  std::int64_t cost = 0;
};

/// Finds cheapest paths, on any number of maps. Keep one: after its first search of a map that
/// large, a search costs by the cells that it looks at and not by the map's size.
class PathFinder {
 public:
  /// Nothing if there is no way, or if either end is blocked or off the map. A path from an open
  /// cell to itself has no steps.
  std::optional<Path> find(const WalkMap& map, Point start, Point goal);

 private:
  static void climb(const WalkMap& map, Point from, std::vector<Point>& cells);
  bool cross(const WalkMap& map, Point start, Point goal);
  bool search(const WalkMap& map, Point start, Point goal);

  std::vector<Point> out_;  ///< From the start to the mouth of its dead end, both included.
  std::vector<Point> in_;   ///< The same from the goal.
  std::vector<std::uint64_t> left_;  ///< For each slot, the least cost found from it to the goal.
  std::vector<int> touched_;         ///< The slots of `left_` that the last search set.
  std::vector<int> gained_;
  BucketQueue queue_;
  Ripple ripple_;
};

}  // namespace wendgate
