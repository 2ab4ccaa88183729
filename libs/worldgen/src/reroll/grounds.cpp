#include "reroll/grounds.hpp"

#include <algorithm>

#include "population/district.hpp"
#include "towns/building.hpp"
#include "towns/streets.hpp"
#include "wendgate/core/path_tree.hpp"

namespace wendgate::worldgen {
namespace {

int squared_distance(Point cell, Rect area) {
  return squared_length(cell - Point{std::clamp(cell.x, area.x, area.right() - 1),
                                     std::clamp(cell.y, area.y, area.bottom() - 1)});
}

}  // namespace

Grounds::Grounds(const Draft& draft, const Town& town, Rect area, std::span<const Point> strangers)
    : draft_(&draft),
      town_(&town),
      old_(&draft.world.maps[Overworld::map]),
      biome_(&draft.outline.overworld.value().island.biome_of(town.zone)),
      window_(area.grown(1).clipped(old_->ground.bounds())),
      owned_({window_.width, window_.height}),
      land_(owned_.size(), Plot::free),
      bare_(*old_) {
  const mapgen::ZoneMap& zones = draft.outline.overworld.value().island.zones;
  for_each_cell(window_.grown(-1), [&](Point cell) {
    const bool is_own =
        zones.owners[cell] == mapgen::owner_of(town.zone) && is_mainland(zones.features[cell]);
    const bool is_crag = old_->ground[cell] == biome_->crag && !is_free(*draft.pack, *old_, cell);
    owned_[cell - window_.corner()] = is_own && !is_crag ? 1 : 0;
  });
  set_aside_sites(area);
  for (const Point cell : strangers) set_aside(Rect::of(cell), 1);
  for_each_cell(window_, [&](Point cell) {
    const auto leads_on = [&](Point side) {
      return !contains(cell + side) && is_paved(cell + side);
    };
    if (contains(cell) && is_paved(cell) && std::ranges::any_of(sides, leads_on)) {
      road_ends_.push_back(cell);
    }
  });
  clear_land();
  for (const Point cell : road_ends_) {
    Plot& plot = land_[cell - window_.corner()];
    if (plot == Plot::free) plot = Plot::verge;
  }
}

void Grounds::set_aside(Rect area, int verge) {
  area = shifted(area, window_.corner() * -1);
  owned_.fill(area, 0);
  land_.fill(area.grown(verge), Plot::verge);
}

void Grounds::set_aside_sites(Rect area) {
  const auto& [island, sites, joined] = draft_->outline.overworld.value();
  for (const Site& site : sites.sites) {
    if (site.is_in_town()) continue;
    set_aside(site.area, 1);
    if (site.has_road) set_aside(Rect::of(site.door()), 0);
  }
  for (std::size_t index = 0; index < island.zones.borders.size(); ++index) {
    const std::optional<mapgen::Crossing>& crossing = island.zones.borders[index].crossing;
    if (!crossing || island.plan.frontiers[index].kind == plot::FrontierPlan::Kind::closed) {
      continue;
    }
    for (const Point end : {crossing->from, crossing->to}) set_aside(Rect::of(end), 1);
  }
  const TownLayout& first = *std::ranges::find(sites.towns, town_->zone, &TownLayout::zone);
  for (const Lot& lot : first.lots) {
    if (area.contains(lot.area)) continue;
    set_aside(lot.area, 1);
    set_aside(Rect::of(lot.at(lot.design->doorstep)), 0);
  }
  for (const auto [cell, kind] : first.paving) {
    if (kind == Paving::Kind::pier) set_aside(Rect::of(cell), 0);
  }
}

/// The land comes back as the landscape would have had it, had nothing claimed it.
void Grounds::clear_land() {
  const Overworld& overworld = draft_->outline.overworld.value();
  Sites sites = overworld.sites;
  for_each_cell(window_, [&](Point cell) {
    const bool is_kept = land_[cell - window_.corner()] == Plot::verge &&
                         overworld.island.zones.features[cell] != mapgen::Feature::fresh_water;
    sites.claims[cell] = is_kept ? Claim::margin : Claim::none;
  });
  world::Map wild;
  paint_landscape(overworld.island, sites, wild, draft_->random.stream("landscape"));
  for_each_cell(window_, [&](Point cell) {
    Plot& plot = land_[cell - window_.corner()];
    if (!contains(cell)) {
      plot = Plot::barred;
      return;
    }
    bare_.ground[cell] = wild.ground[cell];
    bare_.cover[cell] = wild.cover[cell];
    if (wild.ground[cell] == biome_->crag) bare_.ground[cell] = biome_->hill;
    if (wild.ground[cell] == biome_->water) plot = Plot::river;
  });
}

bool Grounds::is_paved(Point cell) const {
  const content::Pack& pack = *draft_->pack;
  const content::TownStyle& style = pack.towns->styles[town_->layout.style];
  const TerrainId ground = old_->ground[cell];
  const TerrainId cover = old_->cover[cell];
  return is_free(pack, *old_, cell) &&
         (ground == biome_->road || ground == style.street || ground == style.pier ||
          cover == pack.roles.bridge_east_west || cover == pack.roles.bridge_north_south);
}

/// Within the `core`, with its middle among `spots`, and with no lair nearer than it was or than is
/// peaceful.
std::optional<Lot> Grounds::place_square(Lot square, Rect core, Rect spots, Random& random) const {
  constexpr int most_tries = 60;
  const auto is_roused = [&](const Object& lair) {
    const Point den = lair.area.corner();
    return lair.type == ObjectType::lair &&
           squared_distance(den - window_.corner(), square.area) <
               std::min(peace * peace, squared_distance(den, town_->layout.square.area));
  };
  for (int tries = 0; tries < most_tries; ++tries) {
    square.area = shifted(square.area, random.in(spots)-square.area.centre());
    if (core.contains(square.area) &&
        all_cells(square.area.grown(1),
                  [&](Point p) { return land_.value_or(p, Plot::barred) >= Plot::free; }) &&
        all_cells(square.area, [&](Point p) { return land_[p] == Plot::free; }) &&
        std::ranges::none_of(old_->objects, is_roused)) {
      return square;
    }
  }
  return std::nullopt;
}

TownLayout Grounds::plan(Bill bill, const TownDeck& deck, Random random) const {
  using Role = content::Landmark::Role;
  constexpr int tries_each = 40;
  const int style = town_->layout.style;
  const int biome = draft_->outline.overworld.value().island.plan.zones[town_->zone].biome;
  const Rect core = shifted(draft_->world[town_->label].area, window_.corner() * -1);
  const Rect middle{core.x + core.width / 4, core.y + core.height / 4, core.width / 2 + 1,
                    core.height / 2 + 1};
  bill.core = core;
  for (const Elbowroom room : {Elbowroom::ample, Elbowroom::tight, Elbowroom::cramped}) {
    for (int tries = 0; tries < tries_each; ++tries) {
      // Later tries take any square, spot and plan, and at last the smallest houses.
      const bool is_fussy = tries < tries_each / 2;
      const std::vector<Lot> squares = deck.deal(Role::square, style, biome, random);
      const Lot wanted = is_fussy ? squares.front() : random.pick(squares);
      const std::optional<Lot> square =
          place_square(wanted, core, is_fussy ? middle : core, random);
      if (!square) continue;
      const int plan = (is_fussy ? deck : TownDeck(deck.pack())).deal_plan(false, random);
      std::vector<Lot> houses = deck.deal(Role::house, style, biome, random);
      if (room != Elbowroom::ample && !is_fussy) put_smallest_first(houses);
      TownLayout town =
          lay_out_town({town_->zone, style, plan, *square}, deck.pack().towns->plans[plan], room,
                       std::move(houses), land_, Random(random.bits()), &bill);
      if (!town.is_whole) continue;
      town.shift(window_.corner());
      return town;
    }
  }
  throw Misfit("its land had no room for its buildings in another order");
}

Grid<std::uint8_t> Grounds::costs_of_ways(const TownLayout& town, const world::Map& map) const {
  constexpr std::uint8_t walking = 4;
  constexpr std::uint8_t felling = 9;
  constexpr std::uint8_t bridging = 50;
  Grid<std::uint8_t> costs(owned_.size());
  for_each_cell(window_, [&](Point cell) {
    if (!contains(cell)) return;
    std::uint8_t& cost = costs[cell - window_.corner()];
    if (is_free(*draft_->pack, map, cell)) {
      cost = town.square.area.contains(cell) ? 1 : walking;
    } else if (!town.square.area.contains(cell)) {
      cost = map.ground[cell] == biome_->water ? bridging : felling;
    }
  });
  for (const Paving& paved : town.paving) costs[paved.cell - window_.corner()] = 1;
  for (const Lot& lot : town.lots) costs.fill(shifted(lot.area, window_.corner() * -1), 0);
  return costs;
}

void Grounds::open_way(std::span<const Point> way, bool is_road, world::Map& map) const {
  const content::Pack& pack = *draft_->pack;
  for (std::size_t step = 0; step < way.size(); ++step) {
    const Point cell = way[step];
    const bool is_open = is_free(pack, map, cell);
    if (map.ground[cell] == biome_->water) {
      const Point heading = way[std::min(step + 1, way.size() - 1)] - way[step == 0 ? 0 : step - 1];
      if (is_open) continue;
      map.cover[cell] =
          heading.y == 0 ? pack.roles.bridge_east_west : pack.roles.bridge_north_south;
    } else if (is_road || !is_open) {
      map.cover[cell] = content::nothing;
      if (is_road) map.ground[cell] = biome_->road;
    }
  }
}

/// Each road goes on until it meets a street or another road. Trails are then cut to whatever else
/// could be walked to before.
void Grounds::join_up(const TownLayout& town, world::Map& map) const {
  const Point corner = window_.corner();
  const PathTree tree(costs_of_ways(town, map), std::array{town.heart() - corner});
  Grid<std::uint8_t> paved(map.ground.size());
  for (const Paving& paving : town.paving) paved[paving.cell] = 1;
  const auto way_from = [&](Point end) {
    std::vector<Point> way;
    if (!tree.reaches(end - corner)) return way;
    for (const Point step : tree.path_from(end - corner)) {
      const Point cell = step + corner;
      if (paved[cell] != 0) break;
      way.push_back(cell);
      if (std::ranges::any_of(sides, [&](Point side) { return paved[cell + side] != 0; })) break;
    }
    return way;
  };
  for (const Point end : road_ends_) {
    const std::vector<Point> way = way_from(end);
    open_way(way, true, map);
    for (const Point cell : way) paved[cell] = 1;
  }

  const Walks before(*draft_->pack, *old_, map.ground.bounds(), town_->layout.heart());
  Walks after(*draft_->pack, map, map.ground.bounds(), town.heart());
  const auto is_lost = [&](Point p) { return !contains(p) && before.reach(p) && !after.reach(p); };
  for_each_cell(window_, [&](Point cell) {
    const auto leads_there = [&](Point side) { return is_lost(cell + side); };
    if (!contains(cell) || !before.reach(cell) || std::ranges::none_of(sides, leads_there)) return;
    open_way(way_from(cell), false, map);
    after = Walks(*draft_->pack, map, map.ground.bounds(), town.heart());
  });
  if (!all_cells(window_, [&](Point cell) { return !is_lost(cell); })) {
    throw Misfit("it stood in the way to some of its zone");
  }
}

world::Map Grounds::build(const TownLayout& town, const Random& random) const {
  const content::Pack& pack = *draft_->pack;
  world::Map map = bare_;
  const auto clear = [&](Rect area) {
    for_each_cell(area.grown(1), [&](Point cell) {
      if (contains(cell)) map.cover[cell] = content::nothing;
    });
  };
  clear(town.square.area);
  for (const Lot& lot : town.lots) clear(lot.area);
  for (const Paving& paved : town.paving) clear(Rect::of(paved.cell));
  paint_town(pack, town, biome_->road, map, random.stream("materials"));
  join_up(town, map);
  dress_town(pack, town, biome_->road, map, random.stream("dressing"));
  for_each_cell(window_, [&](Point cell) {
    if (contains(cell)) return;
    const TerrainId cover = std::exchange(map.cover[cell], old_->cover[cell]);
    if (cover != map.cover[cell] &&
        std::ranges::count(pack.towns->styles[town.style].fixtures, cover) > 0) {
      throw Misfit("one of its fixtures stood outside its land");
    }
  });
  return map;
}

}  // namespace wendgate::worldgen
