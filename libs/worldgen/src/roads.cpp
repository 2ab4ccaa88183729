#include <algorithm>

#include "island.hpp"
#include "wendgate/core/path_tree.hpp"
#include "wendgate/core/regions.hpp"
#include "wendgate/mapgen/noise.hpp"

// Roads stay on each zone's mainland and off its sites, so none can breach a barrier. There they
// may go anywhere at a price, and are made passable as they are laid: so every site is reached.

namespace wendgate::worldgen {
namespace {

using Kind = plot::FrontierPlan::Kind;

/// By terrain: 1 where it is not free to step onto.
std::vector<std::uint8_t> hindrances(const content::Pack& pack) {
  std::vector<std::uint8_t> table;
  table.reserve(pack.terrain.size());
  for (const content::Terrain& terrain : pack.terrain) table.push_back(terrain.is_free() ? 0 : 1);
  return table;
}

Grid<std::uint8_t> road_costs(const Island& island, const Sites& sites, const world::Map& map,
                              const Random& random) {
  constexpr int bridging = 36;
  constexpr int felling = 5;
  const std::vector<std::uint8_t> hinders = hindrances(*island.pack);
  std::vector<std::uint8_t> on_ground(hinders.size());
  for (std::size_t id = 0; id < hinders.size(); ++id) on_ground[id] = hinders[id] * bridging;
  for (const content::Biome& biome : island.pack->biomes) {
    on_ground[biome.water] = bridging;
    on_ground[biome.hill] = 3;
  }

  // Without a little rough going, roads would be long straight lines.
  const Grid<std::int16_t> going = mapgen::noise(map.ground.size(), {7, 1}, random);
  Grid<std::uint8_t> grid(map.ground.size());
  const std::span<std::uint8_t> costs = grid.cells();
  const std::span<const mapgen::Feature> features = island.zones.features.cells();
  const std::span<const TerrainId> ground = map.ground.cells();
  const std::span<const TerrainId> cover = map.cover.cells();
  const std::span<const std::int16_t> roughness = going.cells();
  for (std::size_t i = 0; i < costs.size(); ++i) {
    const int price = on_ground[ground[i]] + hinders[cover[i]] * felling;
    const int rough = price >= bridging ? 0 : std::max(7 + (roughness[i] >> 8), 3);
    costs[i] = mapgen::is_mainland(features[i]) ? price + rough : 0;
  }
  for (const Site& site : sites.sites) {
    grid.fill(site.area, 0);
    if (!site.is(content::Landmark::Role::square)) continue;
    for_each_cell(site.area, [&](Point cell) { grid[cell] = is_free(*island.pack, map, cell) ? 1 : 0; });
  }
  return grid;
}

class RoadLayer {
 public:
  RoadLayer(const Island& island, const Sites& sites, world::Map& map, const Random& random)
      : island_(&island),
        sites_(&sites),
        map_(&map),
        tree_(road_costs(island, sites, map, random), sites.hubs),
        hinders_(hindrances(*island.pack)),
        laid_(map.ground.size()) {}

  /// Opens a way from `end` until it meets one that is laid already. A trail is left unpaved.
  void lay(Point end, bool paved) {
    if (!tree_.reaches(end)) throw Misfit("a road cannot reach its end");
    std::vector<Point> path = tree_.path_from(end);
    const auto meets_road = [&](Point cell) {
      return std::ranges::any_of(sides, [&](Point side) { return laid_[cell + side] != 0; });
    };
    const auto junction = std::ranges::find_if(path, meets_road);
    const auto length = std::min<std::size_t>(junction - path.begin() + 1, path.size());
    for (std::size_t i = 0; i < length; ++i) {
      const Point heading = path[std::min(i + 1, path.size() - 1)] - path[i == 0 ? 0 : i - 1];
      open(path[i], heading, paved);
    }
  }

  /// A small pocket among trees gets a tree; a larger glade gets a trail.
  void mend_pockets() {
    constexpr int smallest_glade = 10;
    Grid<std::uint8_t> open(laid_.size());
    std::ranges::transform(map_->ground.cells(), map_->cover.cells(), open.cells().begin(),
                           [&](TerrainId ground, TerrainId cover) { return (hinders_[ground] | hinders_[cover]) ^ 1; });
    const Regions<std::uint8_t> patches(open);
    std::vector<bool> is_served(patches.regions().size());
    for (const auto& run : patches.runs()) {
      is_served[run.region] = is_served[run.region] || !all_cells(run.area(), [&](Point cell) {
        return laid_[cell] == 0 && sites_->claims[cell] != Claim::built && sites_->claims[cell] != Claim::margin;
      });
    }
    std::vector<Point> glades;
    for (const auto& run : patches.runs()) {
      if (is_served[run.region]) continue;
      const Point first = run.area().corner();
      if (patches.regions()[run.region].area < smallest_glade) {
        plant(run.area());
      } else if (tree_.reaches(first)) {
        glades.push_back(first);
        is_served[run.region] = true;
      }
    }
    for (const Point glade : glades) lay(glade, false);
  }

 private:
  void plant(Rect area) {
    for_each_cell(area, [&](Point cell) {
      const content::Biome& biome = island_->biome_at(cell);
      if (map_->ground[cell] == biome.water || island_->zones.features[cell] >= mapgen::Feature::barrier) return;
      map_->cover[cell] = biome.trees[scramble(laid_.index_of(cell)) % biome.trees.size()];
    });
  }

  void clear(Point cell) {
    if (hinders_[map_->cover[cell]] != 0) map_->cover[cell] = content::nothing;
  }

  void open(Point cell, Point heading, bool paved) {
    laid_[cell] = 1;
    if (sites_->claims[cell] == Claim::built) return;
    const content::Biome& biome = island_->biome_at(cell);
    TerrainId& ground = map_->ground[cell];
    if (ground == biome.water) {
      const content::Roles& roles = island_->pack->roles;
      map_->cover[cell] = heading.y == 0 ? roles.bridge_east_west : roles.bridge_north_south;
      return;
    }
    if (ground == biome.crag) ground = biome.hill;
    clear(cell);
    if (!paved) return;
    ground = biome.road;
    map_->cover[cell] = content::nothing;
    for (const Point side : sides) {
      if (sites_->claims[cell + side] == Claim::none) clear(cell + side);
    }
  }

  const Island* island_;
  const Sites* sites_;
  world::Map* map_;
  PathTree tree_;
  std::vector<std::uint8_t> hinders_;
  Grid<std::uint8_t> laid_;
};

}  // namespace

void lay_roads(const Island& island, const Sites& sites, world::Map& map, const Random& random) {
  RoadLayer layer(island, sites, map, random);
  for (const bool paved : {true, false}) {
    for (std::size_t index = 0; index < island.zones.borders.size(); ++index) {
      const Kind kind = island.plan.frontiers[index].kind;
      if (kind == Kind::closed || (kind != Kind::bypass) != paved) continue;
      layer.lay(island.zones.borders[index].crossing->from, paved);
      layer.lay(island.zones.borders[index].crossing->to, paved);
    }
    for (const Site& site : sites.sites) {
      if (site.has_road == paved && !site.is(content::Landmark::Role::square)) layer.lay(site.door(), paved);
    }
  }
  layer.mend_pockets();
}

}  // namespace wendgate::worldgen
