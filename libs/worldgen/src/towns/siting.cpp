#include "towns/siting.hpp"

#include <algorithm>

#include "towns/streets.hpp"

namespace wendgate::worldgen {
namespace {

using mapgen::Feature;
using Role = content::Landmark::Role;

/// A square's middle is this near to the water of a waterside town.
constexpr Range waterside{8, 13};

/// One zone, as a town's surveyor sees it.
class Countryside {
 public:
  Countryside(const Island& island, const Grid<Claim>& claims, int zone)
      : zones_(&island.zones), claims_(&claims), owner_(mapgen::owner_of(zone)) {}

  Plot operator[](Point cell) const {
    if (!claims_->contains(cell)) return Plot::barred;
    const Feature feature = zones_->features[cell];
    if (feature == Feature::sea || feature == Feature::surf) return Plot::sea;
    if (zones_->owners[cell] != owner_) return Plot::barred;
    if (feature == Feature::fresh_water) return Plot::river;
    const Claim claim = (*claims_)[cell];
    if (claim == Claim::none) return Plot::free;
    return claim == Claim::margin ? Plot::verge : Plot::barred;
  }

  bool is_free(Rect area) const {
    return all_cells(area, [&](Point cell) { return (*this)[cell] == Plot::free; });
  }

  /// Whether water of this kind lies a short, straight walk away.
  bool is_by(Plot water, Point spot) const {
    return std::ranges::any_of(sides, [&](Point way) {
      int length = 1;
      while (length < waterside.most && (*this)[spot + way * length] == Plot::free) ++length;
      return length >= waterside.least && (*this)[spot + way * length] == water;
    });
  }

  /// Out of 100.
  int dryness(Point spot) const {
    int dry = 0;
    for_each_cell({-5, -4, 11, 9},
                  [&](Point out) { dry += (*this)[spot + out * 4] == Plot::free ? 1 : 0; });
    return dry;
  }

  Grid<Plot> surveyed(Point corner) const {
    Grid<Plot> land(town_land);
    for_each_cell(land.bounds().grown(-1),
                  [&](Point cell) { land[cell] = (*this)[corner + cell]; });
    return land;
  }

 private:
  const mapgen::ZoneMap* zones_;
  const Grid<Claim>* claims_;
  mapgen::Owner owner_;
};

/// Tries a town in one place after another, until all of it fits.
class Founder {
 public:
  Founder(const Island& island, const Countryside& country, int zone, const TownDeck& deck,
          Random random)
      : country_(&country),
        deck_(&deck),
        zone_(zone),
        biome_(island.plan.zones[zone].biome),
        style_(island.pack->towns->style_of[biome_]),
        random_(random),
        squares_(deck.deal(Role::square, style_, biome_, random_)) {}

  void try_spots(std::span<const Point> spots, Elbowroom room) {
    constexpr int most_tries = 5;
    constexpr int least_apart = 5;
    if (room == Elbowroom::cramped) put_smallest_first(squares_);
    std::vector<Point> tried;
    // The first square is tried everywhere before the next is.
    for (const Lot& square : squares_) {
      for (const Point spot : spots) {
        if (tried.size() == most_tries || (best_ && best_->is_whole)) return;
        const auto is_near = [&](Point other) { return steps_between(spot, other) < least_apart; };
        if (std::ranges::none_of(tried, is_near) && try_spot(square, spot, room)) {
          tried.push_back(spot);
        }
      }
    }
  }

  TownLayout best() && {
    if (!best_) throw Misfit("a zone has no room for its town");
    return std::move(*best_);
  }

 private:
  /// Whether the square fits there, at least.
  bool try_spot(Lot square, Point spot, Elbowroom room) {
    const Rect land = Rect::of({}, town_land);
    const Point corner = spot - land.centre();
    square.area = shifted(square.area, land.centre() - square.area.centre());
    if (!land.grown(-2).contains(square.area) ||
        !country_->is_free(shifted(square.area, corner).grown(1))) {
      return false;
    }
    const int plan = deck_->deal_plan(country_->is_by(Plot::sea, spot), random_);
    std::vector<Lot> houses = deck_->deal(Role::house, style_, biome_, random_);
    if (room == Elbowroom::cramped) put_smallest_first(houses);
    TownLayout town =
        lay_out_town({zone_, style_, plan, square}, deck_->pack().towns->plans[plan], room,
                     std::move(houses), country_->surveyed(corner), Random(random_.bits()));
    town.shift(corner);
    if (!best_ || town.is_whole || town.lots.size() > best_->lots.size()) best_ = std::move(town);
    return true;
  }

  const Countryside* country_;
  const TownDeck* deck_;
  int zone_;
  int biome_;
  int style_;
  Random random_;
  std::vector<Lot> squares_;
  std::optional<TownLayout> best_;
};

/// With the ground between and around its parts, which woods and brooks then leave alone.
void claim_land(const TownLayout& town, const Countryside& country, Grid<Claim>& claims) {
  const auto claim = [&](Rect area, int margin) {
    for_each_cell(area.grown(margin), [&](Point cell) {
      if (country[cell] < Plot::free) return;
      claims[cell] = area.contains(cell) ? Claim::built : Claim::margin;
    });
  };
  claim(town.square.area, 1);
  for (const Lot& lot : town.lots) claim(lot.area, 1);
  for (const auto [cell, kind] : town.paving) {
    claim(Rect::of(cell), 1);
    if (kind == Paving::Kind::street) claims[cell] = Claim::built;  // Over a river too.
  }
}

}  // namespace

std::vector<Point> town_spots(const Island& island, const Grid<Claim>& claims, int zone,
                              std::span<const Point> spots, Random random) {
  constexpr int most_weighed = 90;
  const Countryside country(island, claims, zone);
  const int lure_of_sea = random.between(8, 32);
  std::vector<std::pair<int, Point>> ranked;
  const std::size_t stride = spots.size() / most_weighed + 1;
  for (std::size_t index = 0; index < spots.size(); index += stride) {
    const Point spot = spots[index];
    int merit = country.dryness(spot);
    if (country.is_by(Plot::sea, spot)) merit += lure_of_sea;
    if (country.is_by(Plot::river, spot)) merit += 6;
    if (!country.is_free(Rect::of(spot).grown(5))) merit -= 100;
    ranked.emplace_back(-merit, spot);
  }
  std::ranges::stable_sort(ranked, {}, &std::pair<int, Point>::first);
  std::vector<Point> best(ranked.size());
  std::ranges::transform(ranked, best.begin(), &std::pair<int, Point>::second);
  return best;
}

TownLayout found_town(const Island& island, Grid<Claim>& claims, int zone,
                      std::span<const Point> spots, TownDeck& deck, Random random) {
  const Countryside country(island, claims, zone);
  Founder founder(island, country, zone, deck, random);
  founder.try_spots(spots, Elbowroom::ample);
  founder.try_spots(spots, Elbowroom::cramped);
  TownLayout town = std::move(founder).best();
  claim_land(town, country, claims);
  deck.note(town);
  return town;
}

}  // namespace wendgate::worldgen
