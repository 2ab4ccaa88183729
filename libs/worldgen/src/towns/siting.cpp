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
  for (const Paving& paved : town.paving) claim(Rect::of(paved.cell), 1);
}

}  // namespace

std::vector<Point> town_spots(const Island& island, const Grid<Claim>& claims, int zone,
                              std::span<const Point> spots, Random random) {
  constexpr int most_weighed = 90;
  const Countryside country(island, claims, zone);
  const int lure_of_sea = random.between(8, 34);
  std::vector<std::pair<int, Point>> ranked;
  const std::size_t stride = spots.size() / most_weighed + 1;
  for (std::size_t index = 0; index < spots.size(); index += stride) {
    const Point spot = spots[index];
    int merit = country.dryness(spot);
    if (country.is_by(Plot::sea, spot)) merit += lure_of_sea;
    if (country.is_by(Plot::river, spot)) merit += 10;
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
  constexpr int most_tries = 8;
  const Countryside country(island, claims, zone);
  const content::TownBook& book = *island.pack->towns;
  const int biome = island.plan.zones[zone].biome;
  const int style = book.style_of[biome];
  const std::vector<Lot> squares = deck.deal(Role::square, style, biome, random);
  std::optional<TownLayout> best;
  int tries = 0;
  // The freshest square is tried everywhere before the next is.
  for (Lot square : squares) {
    const Rect picture = square.area;
    for (const Point spot : spots) {
      if (tries == most_tries || (best && best->is_whole)) break;
      if (!country.is_free(shifted(picture, spot - picture.centre()).grown(1))) continue;
      const Point middle = Rect::of({}, town_land).centre();
      square.area = shifted(picture, middle - picture.centre());
      if (!Rect::of({}, town_land).grown(-2).contains(square.area)) break;
      const int plan = deck.deal_plan(country.is_by(Plot::sea, spot), random);
      TownLayout town =
          lay_out_town({zone, style, plan, square}, book.plans[plan],
                       deck.deal(Role::house, style, biome, random),
                       country.surveyed(spot - middle), random.stream("try", ++tries));
      town.shift(spot - middle);
      if (!best || town.is_whole || town.lots.size() > best->lots.size()) best = std::move(town);
    }
  }
  if (!best) throw Misfit("a zone has no room for its town");
  claim_land(*best, country, claims);
  deck.note(*best);
  return std::move(*best);
}

}  // namespace wendgate::worldgen
