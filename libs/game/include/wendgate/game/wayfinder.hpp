#pragma once

#include <functional>
#include <limits>

#include "wendgate/game/game.hpp"

namespace wendgate::game {

struct Stride {
  Position to;
  /// The portal to use, or the label of the town to recall to. Otherwise it is a step on foot.
  std::optional<ObjectRef> by;
};

/// In order, without the cell that it starts from.
using Way = std::vector<Stride>;

/// What a way may do. Its last step may always pay a lock or go onto a ledge.
struct Licence {
  int steps = std::numeric_limits<int>::max();
  bool jumps = false;          ///< Over ledges.
  bool treads_plates = false;  ///< Gates that give something, and take nothing.
  bool leaves_map = false;     ///< By portals that cost nothing.
  /// First strides that can be made from anywhere.
  std::span<const Stride> spells;
  /// Which cells it may enter, of those that the world's rules allow. Null means all.
  std::function<bool(Position)> allows;
};

/// Finds a hero's shortest ways in the present state of a game. Keep one for each game, and a
/// search costs only by the cells that it looks at.
class Wayfinder {
 public:
  /// From a cell of the party's map to the nearest that `is_end` accepts, which may be that cell.
  std::optional<Way> find(const Game& game, Point from, const Licence& licence,
                          const std::function<bool(Position)>& is_end);

 private:
  enum class Access : std::uint8_t { untested, shut, last_step, open };
  struct Visit {
    Position at;
    int previous = 0;
    int jump = -1;  ///< Into `jumps_`, unless it was reached on foot.
  };

  Access access_to(const Game& game, world::Footings::Id id, const Licence& licence);
  Grid<std::uint8_t>& marks_of(const Game& game, int map);
  void jump(const Game& game, int from, const Stride& stride);
  void spread(const Game& game, int from, const Licence& licence);
  Way way_to(int last) const;

  std::vector<Grid<std::uint8_t>> marks_;  ///< By map, once searched.
  std::vector<Access> access_;             ///< By footing.
  std::vector<Visit> visits_;
  std::vector<ObjectRef> jumps_;
};

}  // namespace wendgate::game
