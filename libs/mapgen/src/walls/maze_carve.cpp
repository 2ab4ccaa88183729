#include <bit>
#include <memory>
#include <utility>

#include "walls/maze_lattice.hpp"

// Each step waits for the last, so the speed is that of one chain of loads. The step is looked up
// rather than branched to, since a random branch cannot be predicted.

namespace wendgate::mapgen {
namespace {

/// A roll of this many faces picks fairly among one, two, three or four ways.
constexpr int faces = 12;

/// The step taken for one roll, for each set of open ways (a bit for each Direction).
struct Choices {
  std::array<std::ptrdiff_t, 16> stride{};
  std::array<MazeLink, 16> back{};
};

std::array<Choices, faces> choices_for(const MazeLattice& lattice) {
  std::array<Choices, faces> choices;
  for (int roll = 0; roll < faces; ++roll) {
    for (unsigned open = 1; open < 16; ++open) {
      unsigned rest = open;
      for (int skip = roll % std::popcount(open); skip > 0; --skip) rest &= rest - 1;
      const int way = std::countr_zero(rest);
      choices[roll].stride[open] = strides_of(lattice)[way];
      choices[roll].back[open] = static_cast<MazeLink>(opposite(directions[way]));
    }
  }
  return choices;
}

}  // namespace

MazeLattice carve_passages(Size inner, Random random) {
  MazeLattice lattice = unlinked_lattice(inner);
  const std::span<MazeLink> links = lattice.cells();
  const std::array<Choices, faces> choices = choices_for(lattice);

  // A grid of ones and zeros beside the links lets two additions make the set of open ways.
  auto unvisited_nodes = large_grid<std::uint8_t>(lattice.size());
  unvisited_nodes.fill(lattice.bounds().grown(-1), 1);
  const std::span<std::uint8_t> unvisited = unvisited_nodes.cells();
  const auto open_ways = [unvisited, strides = strides_of(lattice)](std::ptrdiff_t node) {
    const auto open = [&](int way) -> std::size_t { return unvisited[node + strides[way]]; };
    return (open(0) + 2 * open(1)) + 4 * (open(2) + 2 * open(3));
  };

  // The nodes that were left with a way still open. Most of it is never touched, so never paged in.
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would write to all of it.
  const auto forks = std::make_unique_for_overwrite<int[]>(inner.area());
  int* top = forks.get();

  std::ptrdiff_t node = lattice.index_of(random.in(lattice.bounds().grown(-1)));
  links[node] = MazeLink::root;
  unvisited[node] = 0;
  const Choices* rolled = &random.pick(choices);  // A step ahead, so that no step waits for it.
  std::size_t open = open_ways(node);
  for (int left = inner.area() - 1; left > 0; --left) {
    const Choices& choice = *std::exchange(rolled, &random.pick(choices));
    while (open == 0) {
      // NOLINTNEXTLINE(clang-analyzer-*): while nodes are left, a fork is.
      node = *--top;
      open = open_ways(node);
    }
    *top = static_cast<int>(node);
    top += (open & (open - 1)) != 0 ? 1 : 0;
    node += choice.stride[open];
    const MazeLink back = choice.back[open];
    open = open_ways(node);  // Before the stores, which would hold up its loads.
    links[node] = back;
    unvisited[node] = 0;
  }
  return lattice;
}

}  // namespace wendgate::mapgen
