#include "wendgate/core/path_finder.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "relaxer.hpp"

namespace wendgate {
namespace {

constexpr std::uint64_t unreached = std::numeric_limits<std::uint64_t>::max();

/// Slots taken from the queue at once. More keep the processor busier, but stray on open ground.
constexpr std::size_t batch = 16;

}  // namespace

// There is only one way out of a dead end, so only the stretch between two mouths is searched.
std::optional<Path> PathFinder::find(const WalkMap& map, Point start, Point goal) {
  if (map.cost(start) == 0 || map.cost(goal) == 0) return std::nullopt;
  climb(map, start, out_);
  climb(map, goal, in_);
  if (out_.back() == in_.back()) {
    // Both lie in one dead end: turn where their ways out meet.
    while (out_.size() > 1 && in_.size() > 1 && out_.end()[-2] == in_.end()[-2]) {
      out_.pop_back();
      in_.pop_back();
    }
  } else if (!cross(map, out_.back(), in_.back())) {
    return std::nullopt;
  }

  Path path;
  path.steps.reserve(out_.size() + in_.size() - 2);
  path.steps.assign(out_.begin() + 1, out_.end());
  path.steps.insert(path.steps.end(), in_.rbegin() + 1, in_.rend());
  Point before = start;
  for (const Point cell : path.steps) {
    const int price = steps_between(before, cell) == 1 ? map.moves_.straight : map.moves_.diagonal;
    path.cost += price * map.costs_[map.slot(cell)];
    before = cell;
  }
  return path;
}

void PathFinder::climb(const WalkMap& map, Point from, std::vector<Point>& cells) {
  cells.assign(1, from);
  for (int at = map.slot(from); std::has_single_bit(map.through_[at]);) {
    const int way = std::countr_zero(map.through_[at]);
    at += map.strides_[way];
    from = from + around[way];
    cells.push_back(from);
  }
}

/// Adds the steps of a cheapest path to `out_`.
bool PathFinder::cross(const WalkMap& map, Point start, Point goal) {
  if (map.moves_.diagonals == Diagonals::never && map.costs_alike()) {
    return ripple_.walk(map.open_, start, goal, out_);
  }
  if (!search(map, start, goal)) return false;
  while (const auto way = map.way_down(map.slot(out_.back()), left_)) {
    out_.push_back(out_.back() + around[*way]);
  }
  return true;
}

// A* from the goal, so that the path can be read downhill from the start. The newest cells of a
// bucket go first, which crosses open ground in a line instead of trying every equal route. A
// bucket may span several costs, so a cell is queued again whenever it improves.
bool PathFinder::search(const WalkMap& map, Point start, Point goal) {
  for (const int slot : touched_) left_[slot] = unreached;
  left_.resize(std::max(left_.size(), map.costs_.size()), unreached);

  const int least_cost = map.least_cost();
  const int straight = map.moves_.straight * least_cost;
  const int saving = (2 * map.moves_.straight - map.moves_.diagonal) * least_cost;
  const Point aim = start + Point{1, 1};  // Slots count the border.
  const int row = map.size_.width + 2;
  const auto estimate = [&](int slot) -> std::uint64_t {
    const std::int64_t x = std::abs(slot % row - aim.x);
    const std::int64_t y = std::abs(slot / row - aim.y);
    return (x + y) * straight - std::min(x, y) * saving;
  };
  const std::uint64_t at_best = estimate(map.slot(goal));
  const std::uint64_t& best = left_[map.slot(start)];
  // A bucket spans from half of the cheapest step to all of it. A step adds its own cost to a
  // priority, and at most two of the cheapest to the estimate.
  const int shift = std::bit_width(static_cast<unsigned>(straight)) - 1;
  queue_.restart(2 * (WalkMap::dearest_step + 2));

  touched_.assign(1, map.slot(goal));
  left_[map.slot(goal)] = 0;
  queue_.push(0, map.slot(goal));
  const Relaxer relaxer(map, map.through_, left_);
  while (queue_.settle() && at_best + (queue_.priority() << shift) < best) {
    std::vector<int>& bucket = queue_.current();
    const std::size_t count = std::min(bucket.size(), batch);
    const auto gained = relaxer.relax(std::span(bucket).last(count), gained_);
    bucket.resize(bucket.size() - count);
    touched_.insert(touched_.end(), gained.begin(), gained.end());
    for (const int slot : gained) {
      queue_.push((left_[slot] + estimate(slot) - at_best) >> shift, slot);
    }
  }
  return best != unreached;
}

}  // namespace wendgate
