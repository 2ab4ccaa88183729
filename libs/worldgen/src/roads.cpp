#include <algorithm>
#include <utility>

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

/// Roads enter a town by the ends of its streets, rather than between its houses.
void keep_to_streets(const TownLayout& town, Grid<std::uint8_t>& costs) {
  constexpr std::uint8_t trespass = 40;
  for (const Lot& lot : town.lots) {
    for_each_cell(lot.area.grown(1), [&](Point cell) { costs[cell] = trespass; });
  }
  for (const auto [cell, kind] : town.paving) {
    if (kind != Paving::Kind::pier) costs[cell] = kind == Paving::Kind::lane ? 2 : 1;
  }
}

Grid<std::uint8_t> road_costs(const Island& island, const Sites& sites, const world::Map& map,
                              const Random& random) {
  constexpr int bridging = 50;
  constexpr int felling = 5;
  const std::vector<std::uint8_t> hinders = hindrances(*island.pack);
  std::vector<std::uint8_t> on_ground(hinders.size());
  for (std::size_t id = 0; id < hinders.size(); ++id) on_ground[id] = hinders[id] * bridging;
  for (const content::Biome& biome : island.pack->biomes) {
    on_ground[biome.water] = bridging;
    on_ground[biome.hill] = 3;
  }

  // Without a little rough going, roads would be long straight lines.
  const Grid<std::int16_t> going = mapgen::noise(map.ground.size(), {6, 1}, random);
  Grid<std::uint8_t> grid(map.ground.size());
  const std::span<std::uint8_t> costs = grid.cells();
  const std::span<const mapgen::Feature> features = island.zones.features.cells();
  const std::span<const TerrainId> ground = map.ground.cells();
  const std::span<const TerrainId> cover = map.cover.cells();
  const std::span<const std::int16_t> roughness = going.cells();
  for (std::size_t i = 0; i < costs.size(); ++i) {
    const int price = on_ground[ground[i]] + hinders[cover[i]] * felling;
    const int rough = price >= bridging ? 0 : std::clamp(8 + (roughness[i] >> 7), 2, 24);
    costs[i] = mapgen::is_mainland(features[i]) ? price + rough : 0;
  }
  for (const TownLayout& town : sites.towns) keep_to_streets(town, grid);
  for (const Site& site : sites.sites) {
    grid.fill(site.area, 0);
    if (!site.is(content::Landmark::Role::square)) continue;
    for_each_cell(site.area,
                  [&](Point cell) { grid[cell] = is_free(*island.pack, map, cell) ? 1 : 0; });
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
        joined_(map.ground.size()) {}

  /// Paves the way from `end` to its hub, or until it meets a road that is laid already.
  void pave(Point end) {
    if (!tree_.reaches(end)) throw Misfit("a road cannot reach its end");
    lay(way_from(end), true);
  }

  /// Cuts a trail to each patch of open land that the roads do not reach. A pocket too small to be
  /// worth one gets a tree, and an islet with nothing on it is left for a boat.
  void serve_glades() {
    constexpr int smallest_glade = 10;
    const Regions<std::uint8_t> patches(open_cells());
    std::vector<Glade> glades(patches.regions().size());
    for (const auto& run : patches.runs()) note(run.area(), glades[run.region]);
    const auto mark = [&](const Glade& glade) {
      for (const Rect run : glade.runs) joined_.fill(run, 1);
    };
    for (const Glade& glade : glades) {
      if (glade.has_road) mark(glade);
    }
    for (std::size_t index = 0; index < glades.size(); ++index) {
      const Glade& glade = glades[index];
      if (glade.has_road || !glade.start) continue;
      if (!glade.is_needed && patches.regions()[index].area < smallest_glade) {
        for (const Rect run : glade.runs) plant(run);
        continue;
      }
      const std::vector<Point> trail = way_from(*glade.start);
      if (!glade.is_needed && std::ranges::any_of(trail, [&](Point p) { return is_water(p); })) {
        continue;
      }
      lay(trail, false);
      mark(glade);
    }
  }

  Grid<std::uint8_t> joined() && { return std::move(joined_); }

 private:
  struct Glade {
    std::vector<Rect> runs;
    std::optional<Point> start;  ///< A cell from which a trail can be laid.
    bool has_road = false;
    bool is_needed = false;  ///< A site or a crossing opens onto it.
  };

  Grid<std::uint8_t> open_cells() const {
    Grid<std::uint8_t> open(joined_.size());
    const std::span<std::uint8_t> cells = open.cells();
    const std::span<const TerrainId> ground = map_->ground.cells();
    const std::span<const TerrainId> cover = map_->cover.cells();
    const std::span<const std::uint8_t> roads = joined_.cells();
    const std::span<const std::uint8_t> hinders = hinders_;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      cells[i] = ((hinders[ground[i]] | hinders[cover[i]]) ^ 1) | roads[i];
    }
    return open;
  }

  void note(Rect run, Glade& glade) const {
    glade.runs.push_back(run);
    if (glade.has_road) return;
    for_each_cell(run, [&](Point cell) {
      glade.has_road = glade.has_road || joined_[cell] != 0;
      glade.is_needed = glade.is_needed || sites_->claims[cell] == Claim::margin;
      if (!glade.start && tree_.reaches(cell)) glade.start = cell;
    });
  }

  bool is_water(Point cell) const { return map_->ground[cell] == island_->biome_at(cell).water; }

  /// A short, straight way over dry land from `cell` to one that is joined to the hub already.
  std::vector<Point> link_from(Point cell) const {
    constexpr int longest = 4;
    for (int length = 1; length <= longest; ++length) {
      for (const Point side : sides) {
        if (joined_.value_or(cell + side * length, 0) == 0) continue;
        std::vector<Point> link;
        for (int step = 0; step <= length; ++step) link.push_back(cell + side * step);
        const auto is_dry = [&](Point p) { return tree_.reaches(p) && !is_water(p); };
        if (std::ranges::all_of(link, is_dry)) return link;
      }
    }
    return {};
  }

  /// Toward the hub, until it can join a way that is there. Otherwise roads would run side by side.
  std::vector<Point> way_from(Point end) const {
    std::vector<Point> way;
    for (const Point cell : tree_.path_from(end)) {
      const std::vector<Point> link = joined_[cell] != 0 ? std::vector{cell} : link_from(cell);
      way.insert(way.end(), link.begin(), link.end());
      if (!link.empty()) break;
      way.push_back(cell);
    }
    return way;
  }

  void lay(const std::vector<Point>& path, bool paved) {
    for (std::size_t i = 0; i < path.size(); ++i) {
      if (std::exchange(joined_[path[i]], 1) != 0) continue;
      open(path[i], path[std::min(i + 1, path.size() - 1)] - path[i == 0 ? 0 : i - 1], paved);
    }
  }

  void plant(Rect area) {
    for_each_cell(area, [&](Point cell) {
      const content::Biome& biome = island_->biome_at(cell);
      if (is_water(cell) || joined_[cell] != 0 || sites_->claims[cell] != Claim::none) return;
      map_->cover[cell] = biome.trees[scramble(joined_.index_of(cell)) % biome.trees.size()];
    });
  }

  void clear(Point cell) {
    if (hinders_[map_->cover[cell]] != 0) map_->cover[cell] = content::nothing;
  }

  void open(Point cell, Point heading, bool paved) {
    const content::Biome& biome = island_->biome_at(cell);
    TerrainId& ground = map_->ground[cell];
    if (sites_->claims[cell] == Claim::built) return;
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
  Grid<std::uint8_t> joined_;  ///< Cells known to be joined to their hub: at first, the roads.
};

}  // namespace

Grid<std::uint8_t> lay_roads(const Island& island, const Sites& sites, world::Map& map,
                             const Random& random) {
  RoadLayer layer(island, sites, map, random);
  for (std::size_t index = 0; index < island.zones.borders.size(); ++index) {
    const Kind kind = island.plan.frontiers[index].kind;
    if (kind != Kind::entrance && kind != Kind::gatehouse) continue;
    layer.pave(island.zones.borders[index].crossing->from);
    layer.pave(island.zones.borders[index].crossing->to);
  }
  for (const Site& site : sites.sites) {
    if (site.has_road) layer.pave(site.door());
  }
  layer.serve_glades();
  return std::move(layer).joined();
}

}  // namespace wendgate::worldgen
