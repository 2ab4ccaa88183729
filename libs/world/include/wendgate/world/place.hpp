#pragma once

#include <compare>

#include "wendgate/core/geometry.hpp"

namespace wendgate::world {

/// A cell of one of the world's maps.
struct Position {
  int map = 0;
  Point cell;

  friend bool operator==(Position, Position) = default;
};

/// An object, by its map's index and its own index there.
struct ObjectRef {
  int map = 0;
  int object = 0;

  friend auto operator<=>(ObjectRef, ObjectRef) = default;
};

}  // namespace wendgate::world
