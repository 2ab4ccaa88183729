#include "wendgate/core/walk_map.hpp"

#include <algorithm>
#include <utility>

#include "map_checks.hpp"
#include "wendgate/core/large.hpp"

namespace wendgate {
namespace {

Moves checked_moves(Moves moves) {
  constexpr int most_price = 100;
  if (moves.straight < 1 || moves.straight > most_price) {
    throw Error("moves", fmt::format("a straight step costs from 1 to {}, not {}", most_price,
                                     moves.straight));
  }
  // Two straight steps stand in for a diagonal one, which keeps estimates of distance simple.
  if (moves.diagonals == Diagonals::never) moves.diagonal = 2 * moves.straight;
  if (moves.diagonal < moves.straight || moves.diagonal > 2 * moves.straight) {
    throw Error("moves", fmt::format("a diagonal step costs from {} to {}, not {}", moves.straight,
                                     2 * moves.straight, moves.diagonal));
  }
  return moves;
}

/// The steps that `rule` allows from a cell whose open neighbours are `open`.
std::uint8_t allowed(std::uint8_t open, Diagonals rule) {
  constexpr std::uint8_t straight = 0b01010101;
  const std::uint8_t before = std::rotl(open, 1);
  const std::uint8_t after = std::rotr(open, 1);
  switch (rule) {
    case Diagonals::never: return open & straight;
    case Diagonals::round_corners: return open & (straight | (before & after));
    case Diagonals::cut_corners: return open & (straight | before | after);
    case Diagonals::always: break;
  }
  return open;
}

std::uint8_t way_back(std::uint8_t way) { return std::rotl(way, 4); }

}  // namespace

WalkMap::WalkMap(const Grid<std::uint8_t>& costs, Moves moves)
    : size_(checked_size(costs.size())),
      moves_(checked_moves(moves)),
      costs_(large_vector<std::uint8_t>(bounds().grown(1).area())),
      open_(size_),
      exits_(large_vector<Ways>(costs_.size())),
      through_(large_vector<Ways>(costs_.size())) {
  for (int way = 0; way < 8; ++way) strides_[way] = slot(around[way]) - slot({});
  for_each_cell(bounds(), [&](Point cell) {
    costs_[slot(cell)] = costs[cell];
    ++cells_costing_[costs[cell]];
    if (costs[cell] != 0) open_.toggle(cell);
  });
  find_exits(bounds());
  std::vector<int> tips;
  for (int at = 0; at < std::ssize(exits_); ++at) {
    if (std::has_single_bit(exits_[at])) tips.push_back(at);
  }
  close_dead_ends(std::move(tips));
}

void WalkMap::set_cost(Point cell, std::uint8_t cost) {
  check_on_map(cell, bounds());
  const std::uint8_t was = std::exchange(costs_[slot(cell)], cost);
  --cells_costing_[was];
  ++cells_costing_[cost];
  if ((was == 0) == (cost == 0)) return;

  open_.toggle(cell);
  const auto within_steps = [&](int steps) {
    return Rect::of(cell).grown(steps).clipped(bounds());
  };
  std::vector<int> tips;
  for_each_cell(within_steps(1), [&](Point near) { tips.push_back(reopen_dead_end(slot(near))); });
  find_exits(within_steps(1));
  for_each_cell(within_steps(2), [&](Point near) { tips.push_back(slot(near)); });
  close_dead_ends(std::move(tips));
}

int WalkMap::least_cost() const {
  int cost = 1;
  while (cost < 255 && cells_costing_[cost] == 0) ++cost;
  return cost;
}

bool WalkMap::costs_alike() const {
  return cells_costing_[0] + cells_costing_[least_cost()] == size_.area();
}

void WalkMap::find_exits(Rect area) {
  for_each_cell(area, [&](Point cell) {
    const int at = slot(cell);
    Ways open = 0;
    for (int way = 0; way < 8; ++way) open |= (costs_[at + strides_[way]] != 0 ? 1 : 0) << way;
    through_[at] = exits_[at] = costs_[at] == 0 ? 0 : allowed(open, moves_.diagonals);
  });
}

/// Closes the way into each of `slots` that has one exit, then into the cells that this leaves with
/// one. All advance together, so that the ways out of a region with no loop meet in its middle.
void WalkMap::close_dead_ends(std::vector<int> slots) {
  while (!slots.empty()) {
    std::size_t kept = 0;
    for (const int at : slots) {
      const Ways out = through_[at];
      if (!std::has_single_bit(out)) continue;
      const int next = at + strides_[std::countr_zero(out)];
      if ((through_[next] & way_back(out)) == 0) continue;
      through_[next] ^= way_back(out);
      slots[kept++] = next;
    }
    slots.resize(kept);
  }
}

/// Opens the way in to the slot `from`, and returns the slot at that way's outer end.
int WalkMap::reopen_dead_end(int from) {
  for (Ways out = through_[from]; std::has_single_bit(out);) {
    from += strides_[std::countr_zero(out)];
    const Ways onward = through_[from];
    if ((onward & way_back(out)) != 0) break;
    through_[from] |= way_back(out);
    out = onward;
  }
  return from;
}

}  // namespace wendgate
