#pragma once

#include <array>
#include <cstdint>

#include "wendgate/core/large.hpp"
#include "wendgate/core/random.hpp"

// Both mazes are trees on a lattice of every second cell: one of passages, the other of walls. The
// lattice is a quarter of the map's size, and its ring of roots spares every test of bounds.

namespace wendgate::mapgen {

/// The way from a node to its parent. The first four match Direction.
enum class MazeLink : std::uint8_t { north, east, south, west, root, none };

using MazeLattice = Grid<MazeLink>;

/// Nodes with no link, inside a ring of roots.
inline MazeLattice unlinked_lattice(Size inner) {
  MazeLattice lattice = large_grid({inner.width + 2, inner.height + 2}, MazeLink::root);
  lattice.fill(lattice.bounds().grown(-1), MazeLink::none);
  return lattice;
}

/// How far apart in memory a node and its neighbour lie, for each Direction.
inline std::array<std::ptrdiff_t, 4> strides_of(const MazeLattice& lattice) {
  return {-lattice.width(), 1, lattice.width(), -1};
}

/// Links all the inner nodes into one tree, by a random walk that backs out of dead ends.
MazeLattice carve_passages(Size inner, Random random);

/// Links each inner node to the ring, by lines that stop at the first linked node, and turn after
/// every `straight` nodes.
MazeLattice build_walls(Size inner, int straight, Random random);

}  // namespace wendgate::mapgen
