#pragma once

#include "adventure.hpp"
#include "wendgate/plot/gazetteer.hpp"

namespace wendgate::worldgen {

/// The locales of a world, and the open cells of each.
class Spots {
 public:
  /// Adds the locales to a gazetteer that has its regions. `zones` are the island's, by region.
  Spots(const world::World& world, const content::Pack& pack, const Outline& outline,
        std::span<const int> zones, plot::Gazetteer& gazetteer, Random random);

  /// A town's locale. Those of its buildings follow it, in their order.
  int locale_of_town(int town) const { return towns_[town]; }
  Position take(int locale);
  Position take_near(int locale, Position at);
  /// Two steps from the start, and beside it rather than above or below.
  Position beside_start(const Outline& outline) const;

 private:
  /// Most locales are never used, so their cells are found only when they are.
  struct Pool {
    int map = 0;
    Rect area;  ///< Outdoors.
    const Dungeon* dungeon = nullptr;
    std::vector<Point> cells;  ///< The next is the last.
    bool is_filled = false;
  };

  void add_town(const Town& town, int region);
  void add_sites(int zone, int region);
  void add_wilds(int zone, int region);
  void add_floors(const Dungeon& dungeon, int region);
  void add(plot::Locale locale, Pool pool);
  bool is_open(Point cell, mapgen::Owner owner) const;
  std::string part_of_region(Point cell, int zone, int region) const;
  Pool& pool_of(int locale);
  void fill_outdoors(Pool& pool);
  void fill_floor(Pool& pool);

  const world::World* world_;
  const content::Pack* pack_;
  const Overworld* overworld_;
  plot::Gazetteer* gazetteer_;
  Random random_;
  std::vector<Pool> pools_;  ///< By locale.
  std::vector<int> towns_;
};

}  // namespace wendgate::worldgen
