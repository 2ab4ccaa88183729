#pragma once

#include "towns/layout.hpp"

// A finished town, as those who will live in it need to know it. Every cell listed is open ground
// with no object on it, and is a free walk from every other.

namespace wendgate::worldgen {

struct Building {
  std::string kind;          ///< "home", "shop", "smithy", "temple" or "tavern".
  ObjectRef label;           ///< Its Holding has the same kind.
  std::vector<Point> floor;  ///< Indoors, and neither in a doorway nor just inside one.
  std::vector<Point> beds;   ///< One cell beside each.
  std::vector<Point> posts;  ///< Where its keeper works: behind the counter, at the anvil.
  std::vector<Point> seats;  ///< Where visitors gather.
};

struct Town {
  ObjectRef label;
  int zone = 0;          ///< The island's. A lost town's is that of its dungeon.
  bool is_lost = false;  ///< It lies deep in a dungeon.
  std::vector<Building> buildings;
  std::vector<Point> square;     ///< Where people meet, outdoors.
  std::vector<Point> streets;    ///< Out to its edges.
  std::vector<Point> outskirts;  ///< By its fields, gardens and woodpiles.
  TownLayout layout;
};

}  // namespace wendgate::worldgen
