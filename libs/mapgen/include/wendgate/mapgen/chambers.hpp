#pragma once

#include <optional>

#include "wendgate/core/random.hpp"
#include "wendgate/mapgen/floor.hpp"

// A floor made for locks and for hand-drawn rooms: each chamber has a plot of its own, in which
// its room and its stretches of corridor lie.

namespace wendgate::mapgen {

struct ChamberOptions {
  Size size{52, 36};     ///< At least 24 each way.
  int caves = 0;         ///< The percentage of rooms that are natural caves.
  int spare_doors = 65;  ///< The percentage of other neighbouring chambers that get a door too.
  /// If given, the first chamber's plot is at least this large, which must fit `largest_plot`.
  std::optional<Size> first_plot{};
};

/// A floor of this size has at least this many chambers.
int fewest_chambers(Size size);

Size largest_plot(Size floor);

Floor make_chambers(const ChamberOptions& options, Random random);

enum class StampCell : std::uint8_t {
  outside,
  wall,
  exit,   ///< Wall, unless a corridor comes to it.
  open,   ///< Joined to every exit.
  fixed,  ///< Anything else.
};

/// Puts a hand-drawn room in place of a chamber's own, with a corridor from each of the chamber's
/// doors to an exit. Returns where it lies, or nothing, with the floor unchanged. It cannot fail
/// if the plot has a cell to spare all round.
std::optional<Rect> stamp_room(Floor& floor, int chamber, const Grid<StampCell>& stamp,
                               Random& random);

}  // namespace wendgate::mapgen
