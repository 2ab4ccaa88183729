#include <algorithm>
#include <limits>

#include "population/district.hpp"

namespace wendgate::worldgen {
namespace {

using Role = content::Landmark::Role;
using LairSite = content::Lair::Site;

constexpr int spot_spacing = 3;
constexpr int cells_a_lair = 470;
constexpr int lair_spacing = 12;
/// No lair is nearer than this to where the player lands after a barrier.
constexpr int respite = 10;

/// A sample of a zone's walkable cells.
struct Spots {
  std::vector<Point> roads;
  std::vector<Point> wilds;  ///< In woods and on hills.
  std::vector<Point> plains;
};

std::vector<Spots> sample(const Overworld& overworld, const world::Map& map) {
  std::vector<Spots> zones(overworld.island.plan.zones.size());
  for (int y = 0; y < map.ground.height(); y += spot_spacing) {
    for (int x = y / spot_spacing % spot_spacing; x < map.ground.width(); x += spot_spacing) {
      const Point cell{x, y};
      const mapgen::Owner owner = overworld.island.zones.owners[cell];
      if (overworld.joined[cell] == 0 || owner == mapgen::no_zone) continue;
      const content::Biome& biome = overworld.island.biome_at(cell);
      const TerrainId ground = map.ground[cell];
      Spots& spots = zones[owner - 1];
      if (ground == biome.road) {
        spots.roads.push_back(cell);
      } else {
        (ground == biome.wood_floor || ground == biome.hill ? spots.wilds : spots.plains)
            .push_back(cell);
      }
    }
  }
  return zones;
}

class FieldSettler {
 public:
  FieldSettler(world::World& world, const Overworld& overworld, std::span<const int> boss_levels,
               LairDeck& deck)
      : world_(&world), overworld_(&overworld), boss_levels_(boss_levels), deck_(&deck) {
    for (const Site& site : overworld.sites.sites) {
      if (site.is(Role::square)) quiet_.push_back({site.area, peace});
      if (site.is(Role::house)) quiet_.push_back({site.area, peace / 3});
    }
    for (const TownLayout& town : overworld.sites.towns) {
      quiet_.push_back({town.core(), peace / 3});
      quiet_.push_back({Rect::of(town.core().centre()), peace});
    }
    quiet_.push_back({Rect::of(overworld.sites.hubs[island().plan.order.sequence.front()]), peace});
  }

  District settle(int zone, const Spots& spots, Random random) {
    zone_ = zone;
    random_ = random;
    const auto samples = spots.roads.size() + spots.wilds.size() + spots.plains.size();
    district_ = {.outdoors = true, .area = static_cast<int>(samples) * spot_spacing * spot_spacing};
    lairs_.clear();
    arrival_ = find_arrival();
    const int wanted = std::max((district_.area + cells_a_lair / 2) / cells_a_lair, 2);

    for (const Site& site : overworld_->sites.sites) {
      if (site.zone != zone || !site.is(Role::entrance)) continue;
      way_down_ = site.door();
      settle_site(site, LairSite::entrance);
    }
    for (const Site& site : overworld_->sites.sites) {
      if (site.zone != zone) continue;
      note_chest(site);
      if (site.is(Role::sight) && std::ssize(lairs_) < wanted / 2) {
        settle_site(site, LairSite::landmark);
      }
    }
    for (int turn = 0; std::ssize(lairs_) < wanted && turn < 2 * wanted; ++turn) {
      if (turn % 3 == 0) {
        settle_one_of(spots.roads, LairSite::road);
      } else if (!settle_one_of(spots.wilds, LairSite::wild)) {
        settle_one_of(spots.plains, LairSite::wild);
      }
    }
    return std::move(district_);
  }

 private:
  /// Lairs keep this far from this area.
  struct Quiet {
    Rect area;
    int distance = 0;
  };

  const Island& island() const { return overworld_->island; }
  const world::Map& map() const { return world_->maps[Overworld::map]; }

  Point find_arrival() const {
    const std::optional<int> entrance = island().plan.order.steps[zone_].entrance;
    if (!entrance) return overworld_->sites.hubs[zone_];
    const mapgen::Border& border = island().zones.borders[*entrance];
    return border.a == zone_ ? border.crossing->from : border.crossing->to;
  }

  /// One more for what is nearer to the dungeon than to the way into the zone.
  int level_at(Point cell) const {
    const bool is_deep = squared_length(cell - way_down_) < squared_length(cell - arrival_);
    return std::max(boss_levels_[zone_] - (is_deep ? 2 : 3), 1);
  }

  bool is_open(Point cell) const {
    return overworld_->joined.value_or(cell, 0) != 0 &&
           island().zones.owners[cell] == mapgen::owner_of(zone_) &&
           is_free(*island().pack, map(), cell);
  }

  bool is_road(Point cell) const {
    return map().ground.value_or(cell, content::nothing) == island().biome_of(zone_).road;
  }

  bool is_peaceful(Point cell) const {
    const auto is_in = [&](const Quiet& quiet) {
      const Point nearest{std::clamp(cell.x, quiet.area.x, quiet.area.right() - 1),
                          std::clamp(cell.y, quiet.area.y, quiet.area.bottom() - 1)};
      return is_nearer(cell, nearest, quiet.distance);
    };
    return is_nearer(cell, arrival_, respite) || std::ranges::any_of(quiet_, is_in);
  }

  /// Arrows cross a river that the player cannot.
  bool overlooks_gentler_land(Point cell) const {
    constexpr int bowshot = 7;
    const int level = level_at(cell);
    return std::ranges::any_of(around, [&](Point out) {
      const mapgen::Owner owner =
          island().zones.owners.value_or(cell + out * bowshot, mapgen::no_zone);
      return owner != mapgen::no_zone && boss_levels_[owner - 1] < level;
    });
  }

  /// The squared distance to the zone's nearest lair.
  int solitude(Point cell) const {
    int least = std::numeric_limits<int>::max();
    for (const Point lair : lairs_) least = std::min(least, squared_length(cell - lair));
    return least;
  }

  bool can_hold_lair(Point cell) const {
    return is_roomy(cell, [&](Point p) { return is_open(p); }) && !is_road(cell) &&
           solitude(cell) >= lair_spacing * lair_spacing && !is_peaceful(cell) &&
           !overlooks_gentler_land(cell);
  }

  /// Whether a site, this one or its neighbour, has its chest or its door there.
  bool is_anchor(Point cell) const {
    return std::ranges::any_of(overworld_->sites.sites, [&](const Site& site) {
      return site.landmark != nullptr && site.landmark->anchor && site.anchor() == cell;
    });
  }

  bool add_lair(Point cell, LairSite site, std::string_view landmark = {}) {
    const Haunt haunt{
        {Overworld::map, cell}, site, island().plan.zones[zone_].biome, level_at(cell), landmark};
    const std::optional<ObjectRef> lair = deck_->settle(*world_, haunt, random_);
    if (!lair) return false;
    lairs_.push_back(cell);
    district_.stores.push_back({Store::Kind::lair, *lair});
    return true;
  }

  /// In the middle of a sight. An entrance's guards stand a little way off, so that a player who
  /// comes up the stairs is not among them.
  void settle_site(const Site& site, LairSite kind) {
    constexpr int stairs_room = 5;
    const bool is_entrance = kind == LairSite::entrance;
    const Point heart = is_entrance ? site.door() + Point{0, 2} : site.area.centre();
    std::optional<Point> best;
    for_each_cell(site.area.grown(is_entrance ? stairs_room : 1), [&](Point cell) {
      if (best && squared_length(cell - heart) >= squared_length(*best - heart)) return;
      if (is_entrance && is_nearer(cell, site.anchor(), stairs_room)) return;
      if (can_hold_lair(cell) && !is_anchor(cell)) best = cell;
    });
    if (best) add_lair(*best, kind, site.landmark->id);
  }

  /// The loneliest of a few: beside a road for an ambush, and well away from one for a den.
  bool settle_one_of(const std::vector<Point>& spots, LairSite site) {
    constexpr int choices = 3;
    constexpr int most_tries = 40;
    std::vector<Point> found;
    for (int tries = 0; tries < most_tries && found.size() < choices && !spots.empty(); ++tries) {
      Point cell = random_.pick(spots);
      if (site == LairSite::road) cell = cell + random_.pick(sides) * 2;
      if (!can_hold_lair(cell) || overworld_->sites.claims[cell] != Claim::none) continue;
      const auto is_wild = [&](Point p) { return !is_road(p); };
      if (site == LairSite::road || all_cells(Rect::of(cell).grown(4), is_wild)) {
        found.push_back(cell);
      }
    }
    return !found.empty() &&
           add_lair(std::ranges::max(found, {}, [&](Point p) { return solitude(p); }), site);
  }

  void note_chest(const Site& site) {
    if (!site.chest) return;
    const bool is_cache = site.landmark == nullptr;
    (*world_)[*site.chest].holding.level =
        is_cache ? boss_levels_[site.opener] : level_at(site.anchor());
    district_.stores.push_back({is_cache ? Store::Kind::cache : Store::Kind::chest, *site.chest});
  }

  world::World* world_;
  const Overworld* overworld_;
  std::span<const int> boss_levels_;
  LairDeck* deck_;
  std::vector<Quiet> quiet_;

  // Of the zone in hand.
  int zone_ = 0;
  Random random_{0};
  Point arrival_;
  Point way_down_;
  std::vector<Point> lairs_;
  District district_;
};

}  // namespace

std::vector<District> settle_fields(world::World& world, const Overworld& overworld,
                                    std::span<const int> boss_levels, LairDeck& deck,
                                    const Random& random) {
  const std::vector<Spots> spots = sample(overworld, world.maps[Overworld::map]);
  FieldSettler settler(world, overworld, boss_levels, deck);
  std::vector<District> districts(spots.size());
  for (const int zone : overworld.island.plan.order.sequence) {
    districts[zone] = settler.settle(zone, spots[zone], random.stream("zone", zone));
  }
  return districts;
}

}  // namespace wendgate::worldgen
