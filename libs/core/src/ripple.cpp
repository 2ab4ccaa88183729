#include "wendgate/core/ripple.hpp"

#include <algorithm>
#include <utility>

namespace wendgate {

bool Ripple::walk(const BlockSet& open, Point start, Point goal, std::vector<Point>& steps) {
  for (const int block : std::span(visits_).first(visited_)) blocks_[block] = {};
  blocks_.resize(std::max(blocks_.size(), open.blocks().cells().size()));
  visits_.resize(std::max<std::size_t>(visits_.size(), 1));
  visits_[0] = open.block_of(goal);
  visited_ = 1;
  blocks_[visits_[0]] = {.seen = BlockSet::bit_of(goal), .front = {BlockSet::bit_of(goal)}};

  int step = 0;
  const Block& home = blocks_[open.block_of(start)];
  for (std::size_t count = 1; (home.seen & BlockSet::bit_of(start)) == 0; ++step) {
    count = spread(open, step, count);
    if (count == 0) return false;
  }

  for (Point cell = start; step-- > 0;) {
    const auto leads_back = [&](Point side) {
      const Block& block = blocks_[open.block_of(cell + side)];
      return (block.passed[step / 2 % 2] & BlockSet::bit_of(cell + side)) != 0;
    };
    cell = cell + *std::ranges::find_if(sides, leads_back);
    steps.push_back(cell);
  }
  return true;
}

std::size_t Ripple::spread(const BlockSet& open, int step, std::size_t count) {
  constexpr std::uint64_t west_edge = 0x0101010101010101;
  constexpr std::uint64_t east_edge = west_edge << 7;
  if (visits_.size() < visited_ + 5 * count) visits_.resize(2 * (visited_ + 5 * count));
  const std::uint64_t* const floors = open.blocks().cells().data();
  const std::ptrdiff_t row = open.blocks().width();
  const int now = step % 2;
  int* const entered = &visits_[visited_];
  std::size_t entered_count = 0;

  // Whether anything enters a block cannot be predicted, so this does not branch on it.
  const auto enter = [&](std::ptrdiff_t at, std::uint64_t cells) {
    Block& block = blocks_[at];
    const std::uint64_t fresh = cells & floors[at] & ~block.seen;
    const std::uint64_t before = block.front[1 - now];
    block.seen |= fresh;
    block.front[1 - now] = before | fresh;
    entered[entered_count] = static_cast<int>(at);
    entered_count += static_cast<std::size_t>(before == 0) & static_cast<std::size_t>(fresh != 0);
  };
  for (const std::ptrdiff_t at : std::span(entered - count, count)) {
    const std::uint64_t front = std::exchange(blocks_[at].front[now], 0);
    blocks_[at].passed[step / 2 % 2] |= front;
    enter(at, front << 8 | front >> 8 | (front & ~east_edge) << 1 | (front & ~west_edge) >> 1);
    enter(at - row, front << 56);
    enter(at + row, front >> 56);
    enter(at - 1, (front & west_edge) << 7);
    enter(at + 1, (front & east_edge) >> 7);
  }
  visited_ += entered_count;
  return entered_count;
}

}  // namespace wendgate
