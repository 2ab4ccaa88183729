#pragma once

#include "draft.hpp"
#include "towns/layout.hpp"
#include "wendgate/mapgen/heights.hpp"
#include "wendgate/mapgen/zones.hpp"
#include "wendgate/plot/progression.hpp"

// The stages that turn zones and their progression into the overworld's cells, in order.

namespace wendgate::worldgen {

/// What those stages read.
struct Island {
  const content::Pack* pack = nullptr;
  mapgen::ZoneMap zones;
  plot::Progression plan;  ///< Its frontiers are the borders of `zones`.
  mapgen::Heights heights;
  Grid<std::uint8_t> ranks;  ///< The heights as percentiles of their zone.

  const content::Biome& biome_of(int zone) const { return pack->biomes[plan.zones[zone].biome]; }
  const content::Biome& biome_at(Point cell) const { return biome_of(zones.owners[cell] - 1); }
};

mapgen::ZoneOptions zone_options(const content::OverworldRecipe& recipe, Size size, int zones);

/// Zones, their progression and their heights.
Island plan_island(const content::Pack& pack, const content::OverworldRecipe& recipe,
                   const Random& random);

void raise_land(Island& island, content::Relief relief, const Random& random);

enum class Claim : std::uint8_t {
  none,
  margin,  ///< Kept open. Each site has a ring of it, so that no site can cut its zone in two.
  built,
  unfit,  ///< Not dry mainland.
};

/// A landmark or a cache.
struct Site {
  int zone = 0;
  Rect area;
  const content::Landmark* landmark = nullptr;
  int opener = 0;  ///< For a cache: the zone whose prize opens it.
  bool has_road = false;
  std::optional<ObjectRef> chest;  ///< Once it is in the world.

  Point door() const { return {area.centre().x, area.bottom()}; }
  bool is(content::Landmark::Role role) const {
    return landmark != nullptr && landmark->role == role;
  }
  bool is_in_town() const {
    return is(content::Landmark::Role::square) || is(content::Landmark::Role::house);
  }
  Point anchor() const {
    return landmark != nullptr ? area.corner() + *landmark->anchor : area.centre();
  }
};

struct Sites {
  Grid<Claim> claims;
  std::vector<Site> sites;
  std::vector<Point> hubs;        ///< By zone: where its roads meet.
  std::vector<TownLayout> towns;  ///< In the order of play. Their lots are among the sites.
};

Sites choose_sites(const Island& island, Random random);

/// Runs brooks downhill, as fresh water in the island's features.
void add_brooks(Island& island, const Sites& sites, int rivers, const Random& random);

/// Hills, coasts, ponds and woods, which make way for the sites.
void paint_landscape(const Island& island, const Sites& sites, world::Map& map,
                     const Random& random);

void paint_barriers(const Island& island, world::Map& map);
void paint_sites(const Island& island, const Sites& sites, world::Map& map, Random random);

/// Joins every site and crossing to its zone's hub, then opens or fills the glades that are shut
/// in. Returns 1 for each cell that is then joined to a hub.
Grid<std::uint8_t> lay_roads(const Island& island, const Sites& sites, world::Map& map,
                             const Random& random);

/// Lays a barrier on one cell of the island.
void paint_barrier_cell(const Island& island, const content::Barrier& barrier, world::Map& map,
                        Point cell);

}  // namespace wendgate::worldgen
