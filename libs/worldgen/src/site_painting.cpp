#include "island.hpp"

namespace wendgate::worldgen {
namespace {

void paint_landmark(const Island& island, const Site& site, world::Map& map) {
  for_each_cell(site.area, [&](Point cell) {
    const content::Landmark::Cell& drawn = site.landmark->cells[cell - site.area.corner()];
    if (drawn.road) map.ground[cell] = island.biome_of(site.zone).road;
    if (drawn.surface.ground != content::nothing) map.ground[cell] = drawn.surface.ground;
    map.cover[cell] = drawn.surface.cover;
  });
}

/// A ring of barrier, ragged on the outside, around a clearing of three by three.
void paint_cache(const Island& island, const Site& site, world::Map& map, Random& random) {
  const std::vector<content::Barrier>& barriers = island.pack->barriers;
  const content::Barrier& barrier = barriers[island.plan.zones[site.opener].barrier];
  const Point bulge = random.pick(around);
  for_each_cell(site.area, [&](Point cell) {
    const Point out = cell - site.area.centre();
    const bool in_ring = squared_length(out) <= 10 || squared_length(out - bulge) <= 11;
    if (squared_length(out) <= 2 || !in_ring) return;
    const bool in_gap = out.y > 0 && std::abs(out.x) <= 1;
    paint_barrier_cell(island, barrier.pass && !in_gap ? barriers[barrier.rim] : barrier, map, cell);
  });
}

}  // namespace

void paint_sites(const Island& island, const Sites& sites, world::Map& map, Random random) {
  for (const Site& site : sites.sites) {
    if (site.landmark != nullptr) {
      paint_landmark(island, site, map);
    } else {
      paint_cache(island, site, map, random);
    }
  }
}

}  // namespace wendgate::worldgen
