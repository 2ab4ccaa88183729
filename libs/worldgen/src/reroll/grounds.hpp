#pragma once

#include "reroll/reroll.hpp"

namespace wendgate::worldgen {

/// The part of the overworld that is a town's own, cleared so that another can be built there.
class Grounds {
 public:
  /// It is the mainland of the town's zone within `area`, less crags, other sites, the pier, any
  /// yard that reaches outside, and the cells of `strangers`.
  Grounds(const Draft& draft, const Town& town, Rect area, std::span<const Point> strangers);

  bool contains(Point cell) const { return owned_.value_or(cell - window_.corner(), 0) != 0; }

  /// Throws a Misfit if the bill cannot be met.
  TownLayout plan(Bill bill, const TownDeck& deck, Random random) const;

  /// The overworld with this town on it, joined to every road and glade that the old one was.
  world::Map build(const TownLayout& town, const Random& random) const;

 private:
  void set_aside(Rect area, int verge);
  void set_aside_sites(Rect area);
  void clear_land();
  bool is_paved(Point cell) const;
  std::optional<Lot> place_square(Lot square, Rect core, Rect spots, Random& random) const;
  Grid<std::uint8_t> costs_of_ways(const TownLayout& town, const world::Map& map) const;
  void open_way(std::span<const Point> way, bool is_road, world::Map& map) const;
  void join_up(const TownLayout& town, world::Map& map) const;

  const Draft* draft_;
  const Town* town_;
  const world::Map* old_;
  const content::Biome* biome_;
  Rect window_;  ///< Where the next two grids lie. Their edges are not the town's.
  Grid<std::uint8_t> owned_;
  Grid<Plot> land_;
  world::Map bare_;
  std::vector<Point> road_ends_;  ///< The town's own cells by which roads leave it.
};

}  // namespace wendgate::worldgen
