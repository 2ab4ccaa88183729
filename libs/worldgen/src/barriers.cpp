#include "island.hpp"

namespace wendgate::worldgen {
namespace {

using Kind = plot::FrontierPlan::Kind;

/// How far a cell lies to the side of a crossing's line, if it is level with the crossing.
std::optional<int> distance_beside(const mapgen::Crossing& crossing, Point cell) {
  const Point way = offset(crossing.way);
  const Point from_start = cell - crossing.from;
  const int along = from_start.x * way.x + from_start.y * way.y;
  if (along < 0 || along > steps_between(crossing.from, crossing.to)) return std::nullopt;
  return std::abs(from_start.x * way.y - from_start.y * way.x);
}

void paint_gatehouse(const Island& island, const mapgen::Crossing& crossing, world::Map& map) {
  const Point way = offset(crossing.way);
  for (Point cell = crossing.from + way; cell != crossing.to; cell = cell + way) {
    map.ground[cell] = island.biome_at(cell).road;
    map.cover[cell] = content::nothing;
  }
  for (const int side : {-1, 1}) {
    const Point tower = crossing.middle + Point{way.y, way.x} * side;
    map.ground[tower] = island.biome_at(tower).road;
    map.cover[tower] = island.pack->roles.gate_tower;
  }
}

}  // namespace

void paint_barrier_cell(const Island& island, const content::Barrier& barrier, world::Map& map,
                        Point cell) {
  if (barrier.crags) map.ground[cell] = island.biome_at(cell).crag;
  if (barrier.surface.ground != content::nothing) map.ground[cell] = barrier.surface.ground;
  map.cover[cell] = barrier.surface.cover;
}

void paint_barriers(const Island& island, world::Map& map) {
  const std::vector<content::Barrier>& barriers = island.pack->barriers;
  for (std::size_t index = 0; index < island.zones.borders.size(); ++index) {
    const mapgen::Border& border = island.zones.borders[index];
    const plot::FrontierPlan& plan = island.plan.frontiers[index];
    const content::Barrier& barrier = barriers[plan.barrier];
    for (const Point cell : border.cells) {
      const bool is_rim = island.zones.features[cell] == mapgen::Feature::seal ||
                          (barrier.pass && barrier.ability &&
                           distance_beside(*border.crossing, cell).value_or(2) > 1);
      paint_barrier_cell(island, is_rim ? barriers[barrier.rim] : barrier, map, cell);
    }
    if (plan.kind == Kind::gatehouse) paint_gatehouse(island, *border.crossing, map);
  }
}

}  // namespace wendgate::worldgen
