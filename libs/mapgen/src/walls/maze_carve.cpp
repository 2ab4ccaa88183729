#include <bit>
#include <memory>

#include "walls/maze_lattice.hpp"

// Each step waits for the last, so the speed is that of one chain of loads. The step is looked up
// rather than branched to, since a random branch cannot be predicted.

namespace wendgate::mapgen {
namespace {

/// A roll of this many faces picks fairly among one, two, three or four ways.
constexpr int faces = 12;

/// The step taken for one roll, for each set of open ways (a bit for each Direction).
struct Choices {
  std::array<int, 16> stride{};
  std::array<MazeLink, 16> back{};
};

std::array<Choices, faces> choices_for(const MazeLattice& lattice) {
  std::array<Choices, faces> choices;
  for (int roll = 0; roll < faces; ++roll) {
    for (unsigned open = 1; open < 16; ++open) {
      unsigned rest = open;
      for (int skip = roll % std::popcount(open); skip > 0; --skip) rest &= rest - 1;
      const int way = std::countr_zero(rest);
      choices[roll].stride[open] = static_cast<int>(strides_of(lattice)[way]);
      choices[roll].back[open] = static_cast<MazeLink>(opposite(directions[way]));
    }
  }
  return choices;
}

unsigned open_ways(const MazeLink* node, std::ptrdiff_t width) {
  const auto is_open = [&](std::ptrdiff_t stride) {
    return static_cast<unsigned>(node[stride]) / static_cast<unsigned>(MazeLink::none);
  };
  return (is_open(-width) + 2 * is_open(1)) + 4 * (is_open(width) + 2 * is_open(-1));
}

}  // namespace

MazeLattice carve_passages(Size inner, Random random) {
  MazeLattice lattice = unlinked_lattice(inner);
  const std::array<Choices, faces> choices = choices_for(lattice);
  const std::ptrdiff_t width = lattice.width();
  MazeLink* const first = lattice.cells().data();

  // The nodes that were left with a way still open. Most of it is never touched, so never paged in.
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would write to all of it.
  const auto forks = std::make_unique_for_overwrite<int[]>(inner.area());
  std::size_t fork_count = 0;

  MazeLink* node = &lattice[random.in(lattice.bounds().grown(-1))];
  *node = MazeLink::root;
  for (int left = inner.area() - 1; left > 0; --left) {
    unsigned open = open_ways(node, width);
    while (open == 0) {
      node = first + forks[--fork_count];
      open = open_ways(node, width);
    }
    forks[fork_count] = static_cast<int>(node - first);
    fork_count += (open & (open - 1)) != 0 ? 1 : 0;
    const Choices& choice = choices[random.below(faces)];
    node += choice.stride[open];
    *node = choice.back[open];
  }
  return lattice;
}

}  // namespace wendgate::mapgen
