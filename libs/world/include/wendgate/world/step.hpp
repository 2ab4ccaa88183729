#pragma once

#include <optional>
#include <vector>

#include "wendgate/world/world.hpp"

namespace wendgate::world {

/// What a cell asks of whoever steps onto it: its terrain and its objects, taken together.
struct Footing {
  bool solid = false;
  logic::Condition needs;
  std::optional<ObjectRef> gate;       ///< Its effects happen on the first step.
  std::optional<Direction> direction;  ///< Steps onto and off the cell go only this way.
  bool goal = false;
  logic::Condition wins = logic::Condition::never();  ///< Ends the game for whoever stands here.
  bool arrival = false;  ///< The player can be put here without a step, and so without its test.
};

/// The one rule for a step. One that passes must also meet `to.needs` and pay for `to.gate`.
inline bool may_step(const Footing& from, const Footing& to, Direction way) {
  return !to.solid && from.direction.value_or(way) == way && to.direction.value_or(way) == way;
}

/// The footing of every cell of a world. Cells that ask the same share an id.
class Footings {
 public:
  using Id = int;
  static constexpr Id blocked = 0;
  static constexpr Id plain = 1;

  explicit Footings(const World& world);

  const Grid<Id>& ids(int map) const { return ids_[map]; }
  Id id_at(Position at) const { return ids_[at.map].value_or(at.cell, blocked); }
  int count() const { return static_cast<int>(footings_.size()); }
  const Footing& operator[](Id id) const { return footings_[id]; }
  const Footing& at(Position at) const { return footings_[id_at(at)]; }

 private:
  void lay_terrain(const World& world);
  template <class Change>
  void change(int map, Rect area, const Change& change);

  std::vector<Footing> footings_;
  std::vector<Grid<Id>> ids_;
};

/// Whether an event or portal that does not work anywhere can be used from `cell` of its map.
bool is_within_reach(const Object& object, Point cell);

}  // namespace wendgate::world
