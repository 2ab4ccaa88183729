#include <algorithm>

#include "island.hpp"
#include "towns/building.hpp"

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

/// A blot of barrier, in a few lobes, around a small clearing.
void paint_cache(const Island& island, const Site& site, world::Map& map, Random& random) {
  const std::vector<content::Barrier>& barriers = island.pack->barriers;
  const content::Barrier& barrier = barriers[island.plan.zones[site.opener].barrier];
  std::array<Point, 3> lobes;
  for (Point& lobe : lobes) lobe = random.in(Rect{-3, -2, 7, 4});
  const Point nook = random.pick(around);
  for_each_cell(site.area, [&](Point cell) {
    const Point out = cell - site.area.centre();
    if (squared_length(out) <= 1 || (squared_length(out) == 2 && steps_between(out, nook) <= 1)) {
      return;
    }
    const auto holds = [&](Point lobe) { return squared_length(out - lobe) <= 6; };
    if (squared_length(out) > 6 && std::ranges::none_of(lobes, holds)) return;
    const bool in_gap = out.y > 0 && std::abs(out.x) <= 1;
    paint_barrier_cell(island, barrier.pass && !in_gap ? barriers[barrier.rim] : barrier, map,
                       cell);
  });
}

}  // namespace

void paint_sites(const Island& island, const Sites& sites, world::Map& map, Random random) {
  for (const TownLayout& town : sites.towns) {
    paint_town(*island.pack, town, island.biome_of(town.zone).road, map,
               random.stream("town", town.zone));
  }
  for (const Site& site : sites.sites) {
    if (site.is_in_town()) continue;
    if (site.landmark != nullptr) {
      paint_landmark(island, site, map);
    } else {
      paint_cache(island, site, map, random);
    }
  }
}

}  // namespace wendgate::worldgen
