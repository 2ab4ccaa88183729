#include "walls/short_walks.hpp"

#include <utility>

namespace wendgate::mapgen {

bool ShortWalks::within(int steps, Point from, Point to) {
  const bool found = search(steps, from, to);
  for (const Point cell : visited_) seen_[cell] = 0;
  visited_.clear();
  nearer_.clear();
  farther_.clear();
  return found;
}

// A* with two stacks for a queue: a step towards the goal leaves the estimate as it is, and any
// other step adds two.
bool ShortWalks::search(int steps, Point from, Point to) {
  nearer_.push_back(from);
  for (int estimate = steps_between(from, to); estimate <= steps && !nearer_.empty();
       estimate += 2) {
    while (!nearer_.empty()) {
      const Point cell = nearer_.back();
      nearer_.pop_back();
      if (cell == to) return true;
      if (std::exchange(seen_[cell], 1) != 0) continue;
      visited_.push_back(cell);
      for (const Point side : sides) {
        const Point next = cell + side;
        if (!is_walkable(tiles_[next]) || seen_[next] != 0) continue;
        (steps_between(next, to) < steps_between(cell, to) ? nearer_ : farther_).push_back(next);
      }
    }
    std::swap(nearer_, farther_);
  }
  return false;
}

}  // namespace wendgate::mapgen
