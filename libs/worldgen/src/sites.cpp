#include <algorithm>
#include <limits>

#include "island.hpp"
#include "towns/siting.hpp"

namespace wendgate::worldgen {
namespace {

using content::Landmark;
using mapgen::Feature;
using Role = Landmark::Role;

constexpr Size cache_size{11, 9};
constexpr int spot_spacing = 3;
constexpr int cells_a_sight = 950;

class Planner {
 public:
  Planner(const Island& island, Random random)
      : island_(&island),
        random_(random),
        spots_(island.plan.zones.size()),
        taken_(island.plan.zones.size()),
        uses_(island.pack->landmarks.size()),
        town_deck_(*island.pack) {
    const mapgen::ZoneMap& zones = island.zones;
    result_.claims = Grid<Claim>(zones.features.size());
    result_.hubs.resize(spots_.size());
    std::ranges::transform(zones.features.cells(), result_.claims.cells().begin(), [](Feature f) {
      return f == Feature::land || f == Feature::shore ? Claim::none : Claim::unfit;
    });
    for (int y = 0; y < zones.owners.height(); y += spot_spacing) {
      for (int x = y % 2; x < zones.owners.width(); x += spot_spacing) {
        if (result_.claims[{x, y}] == Claim::none) {
          spots_[zones.owners[{x, y}] - 1].push_back({x, y});
        }
      }
    }
    for (std::size_t index = 0; index < zones.borders.size(); ++index) {
      if (island.plan.frontiers[index].kind == plot::FrontierPlan::Kind::closed) continue;
      const mapgen::Border& border = zones.borders[index];
      keep_landing(border.a, border.crossing->from);
      keep_landing(border.b, border.crossing->to);
    }
  }

  Sites run() && {
    for (const int zone : island_->plan.order.sequence) plan_zone(zone);
    return std::move(result_);
  }

 private:
  void keep_landing(int zone, Point cell) {
    for_each_cell(Rect::of(cell).grown(1), [&](Point p) {
      if (result_.claims[p] == Claim::none) result_.claims[p] = Claim::margin;
    });
    taken_[zone].push_back(cell);
  }

  void plan_zone(int zone) {
    const plot::ZonePlan& plan = island_->plan.zones[zone];
    first_site_ = result_.sites.size();
    const auto centrality = [&](Point spot) {
      return -squared_length(spot - island_->zones.centres[zone]);
    };
    const auto solitude = [&](Point spot) {
      int least = std::numeric_limits<int>::max();
      for (const Point other : taken_[zone]) least = std::min(least, squared_length(spot - other));
      return least;
    };

    // A town takes what land it can, so its zone's dungeon is placed first, far from its best spot.
    std::vector<Point> squares;
    std::optional<Site> heart;
    if (plan.has_town) {
      squares =
          town_spots(*island_, result_.claims, zone, spots_[zone], random_.stream("spots", zone));
      if (!squares.empty()) taken_[zone].push_back(squares.front());
    } else {
      heart = place(zone, deal(Role::sight, zone), 0, centrality);
    }
    const auto remoteness = [&](Point spot) {
      constexpr int clear_of_town = 30 * 30;
      const int from_town = squares.empty() ? 0 : squared_length(spot - squares.front());
      return std::pair(std::min(from_town, clear_of_town), solitude(spot));
    };
    const std::optional<Site> entrance = place(zone, deal(Role::entrance, zone), 1, remoteness);
    if (!entrance) throw Misfit("a zone has no room for its dungeon");
    result_.hubs[zone] = plan.has_town ? add_town(zone, squares) : heart.value_or(*entrance).door();

    for (const int opener : plan.caches) {
      if (const auto area = find_area(zone, cache_size, 0, solitude)) {
        add({.zone = zone, .area = *area, .opener = opener});
      }
    }
    const auto sights =
        static_cast<int>(spots_[zone].size()) * spot_spacing * spot_spacing / cells_a_sight;
    for (int sight = 0; sight < sights; ++sight) {
      if (place(zone, deal(Role::sight, zone), 1, solitude)) {
        result_.sites.back().has_road = random_.percent(60);
      }
    }
  }

  /// The landmark that has been used least, preferring those that belong to the zone's biome.
  const Landmark* deal(Role role, int zone) {
    const std::vector<Landmark>& landmarks = island_->pack->landmarks;
    std::optional<std::size_t> best;
    int least = 0;
    for (std::size_t index = 0; index < landmarks.size(); ++index) {
      const Landmark& landmark = landmarks[index];
      const bool is_native =
          std::ranges::count(landmark.biomes, island_->plan.zones[zone].biome) > 0;
      if (landmark.role != role || !(is_native || landmark.biomes.empty())) continue;
      const bool is_repeat =
          std::ranges::any_of(std::span(result_.sites).subspan(first_site_),
                              [&](const Site& site) { return site.landmark == &landmark; });
      const int wear =
          (is_repeat ? 100'000 : 0) + uses_[index] * 100 + random_.below(is_native ? 40 : 99);
      if (best && wear >= least) continue;
      best = index;
      least = wear;
    }
    if (!best) return nullptr;
    ++uses_[*best];
    return &landmarks[*best];
  }

  static Rect centred(Point spot, Size size) {
    return Rect::of(spot - Point{size.width / 2, size.height / 2}, size);
  }

  bool fits(Rect area) const {
    const Grid<Claim>& claims = result_.claims;
    const Rect ring = area.grown(1);
    const auto is_open = [&](Point p) { return claims[p] <= Claim::margin; };
    return claims.bounds().contains(ring) && is_open({ring.right() - 1, ring.bottom() - 1}) &&
           is_open({ring.x, ring.bottom() - 1}) && all_cells(ring, is_open) &&
           all_cells(area, [&](Point p) { return claims[p] == Claim::none; });
  }

  /// The best of a few places that fit, with as much of `elbow_room` around it as can be had.
  template <class Merit>
  std::optional<Rect> find_area(int zone, Size size, int elbow_room, const Merit& merit) {
    constexpr int choices = 10;
    std::vector<Point>& spots = spots_[zone];
    const auto count = static_cast<int>(spots.size());
    for (;; elbow_room = elbow_room * 2 / 3) {
      std::vector<Point> found;
      for (int tried = 0; tried < count && found.size() < choices; ++tried) {
        std::swap(spots[tried], spots[random_.between(tried, count - 1)]);
        if (fits(centred(spots[tried], size).grown(elbow_room))) found.push_back(spots[tried]);
      }
      if (!found.empty()) return centred(std::ranges::max(found, {}, merit), size);
      if (elbow_room == 0) return std::nullopt;
    }
  }

  template <class Merit>
  std::optional<Site> place(int zone, const Landmark* landmark, int elbow_room,
                            const Merit& merit) {
    if (landmark == nullptr) return std::nullopt;
    const std::optional<Rect> area = find_area(zone, landmark->cells.size(), elbow_room, merit);
    if (!area) return std::nullopt;
    return add({.zone = zone, .area = *area, .landmark = landmark, .has_road = true});
  }

  Site add(const Site& site) {
    result_.claims.fill(site.area.grown(1), Claim::margin);
    result_.claims.fill(site.area, Claim::built);
    taken_[site.zone].push_back(site.area.centre());
    return result_.sites.emplace_back(site);
  }

  /// Returns its heart.
  Point add_town(int zone, std::span<const Point> squares) {
    const TownLayout& town = result_.towns.emplace_back(found_town(
        *island_, result_.claims, zone, squares, town_deck_, random_.stream("town", zone)));
    const auto add_lot = [&](const Lot& lot) {
      taken_[zone].push_back(lot.area.centre());
      result_.sites.push_back({.zone = zone, .area = lot.area, .landmark = lot.landmark});
    };
    add_lot(town.square);
    std::ranges::for_each(town.lots, add_lot);
    return town.heart();
  }

  const Island* island_;
  Random random_;
  std::vector<std::vector<Point>> spots_;  ///< By zone: a lattice of its dry land.
  std::vector<std::vector<Point>> taken_;  ///< By zone.
  std::vector<int> uses_;                  ///< By landmark.
  std::size_t first_site_ = 0;             ///< Of the zone in hand.
  TownDeck town_deck_;
  Sites result_;
};

}  // namespace

Sites choose_sites(const Island& island, Random random) { return Planner(island, random).run(); }

}  // namespace wendgate::worldgen
