#include "towns/layout.hpp"

#include <algorithm>

#include "towns/streets.hpp"
#include "wendgate/core/path_tree.hpp"

namespace wendgate::worldgen {
namespace {

using content::Premises;

constexpr int fewest_homes = 4;
constexpr int fewest_beds = 12;
constexpr int most_homes = 12;

/// A place for a door.
struct Frontage {
  Point doorstep;
  Direction front = Direction::south;
  int remoteness = 0;
};

class Surveyor {
 public:
  Surveyor(TownLayout town, const content::TownPlan& plan, std::vector<Lot> houses, Grid<Plot> land,
           Random random)
      : town_(std::move(town)),
        houses_(std::move(houses)),
        land_(std::move(land)),
        random_(random),
        streets_(land_, town_, plan, random_.percent(50)) {
    for (const Point cell : streets_.cells()) {
      for (const Direction front : directions) {
        if (land_.value_or(cell - offset(front), Plot::barred) != Plot::free) continue;
        // A door in a south wall is the one that can be seen.
        const int shyness = front == Direction::south ? 0 : 60;
        frontages_.push_back({cell, front, remoteness(cell - offset(front) * 3) + shyness});
      }
    }
    std::ranges::stable_sort(frontages_, {}, &Frontage::remoteness);
  }

  TownLayout run() {
    town_.is_whole = true;
    std::array trades{Premises::tavern, Premises::temple, Premises::shop, Premises::smithy};
    random_.shuffle(trades);
    for (const Premises trade : trades) require(trade);
    int homes = 0;
    while (homes < fewest_homes || (beds() < fewest_beds && homes < most_homes)) {
      require(Premises::home);
      ++homes;
    }
    for (const int wanted = random_.between(6, 7); homes < wanted; ++homes) {
      add_on_street(Premises::home, suburbs);
    }
    for (int yards = random_.between(4, 5); yards > 0; --yards) {
      add_on_street(Premises::yard, outskirts);
    }
    streets_.finish();
    return std::move(town_);
  }

 private:
  // How remote a door may be.
  static constexpr int suburbs = 800;
  static constexpr int outskirts = 1100;

  /// Towns are wider than they are high, like the screen.
  int remoteness(Point cell) const {
    const Point out = cell - town_.square.area.centre();
    return 2 * out.x * out.x + 3 * out.y * out.y;
  }

  int beds() const {
    int count = 0;
    for (const Lot& lot : town_.lots) count += static_cast<int>(lot.design->beds.size());
    return count;
  }

  void require(Premises kind) {
    const auto is_one = [&](const Lot& house) { return house.design->kind == kind; };
    if (std::ranges::none_of(houses_, is_one)) return;
    if (!add_on_street(kind, outskirts) && !add_on_lane(kind)) town_.is_whole = false;
  }

  bool fits(Rect area) const {
    const auto is_free = [&](Point p) { return land_[p] == Plot::free; };
    return land_.bounds().contains(area.grown(1)) && is_free(area.corner()) &&
           is_free({area.right() - 1, area.bottom() - 1}) && is_free({area.x, area.bottom() - 1}) &&
           is_free({area.right() - 1, area.y}) && all_cells(area, is_free) &&
           all_cells(area.grown(1), [&](Point p) { return land_[p] >= Plot::free; });
  }

  /// With its door there, either way round.
  std::optional<Lot> fitted(Lot house, Point doorstep, Direction front) const {
    const bool may_turn = house.design->is_declared && !house.landmark->anchor;
    for (const bool turned : {false, true}) {
      if (turned && !may_turn) break;
      house.mirrored = house.mirrored != turned;
      const Direction drawn = house.design->front;
      if ((house.mirrored && offset(drawn).x != 0 ? opposite(drawn) : drawn) != front) continue;
      house.area = shifted(house.area, doorstep - house.at(house.design->doorstep));
      if (fits(house.area)) return house;
    }
    return std::nullopt;
  }

  /// The freshest few of a kind for each way that a door can face.
  std::vector<Lot> hand_of(Premises kind, int for_each_way) const {
    std::vector<Lot> hand;
    std::array<int, 3> held{};
    for (const Lot& house : houses_) {
      const auto is_twin = [&](const Lot& lot) { return lot.landmark == house.landmark; };
      if (house.design->kind != kind) continue;
      if (for_each_way < most_homes && std::ranges::any_of(town_.lots, is_twin)) continue;
      if (held[offset(house.design->front).y + 1]++ < for_each_way) hand.push_back(house);
    }
    return hand;
  }

  bool add_on_street(Premises kind, int farthest) {
    const std::vector<Lot> hand = hand_of(kind, kind <= Premises::home ? 3 : 1);
    for (const Frontage& frontage : frontages_) {
      if (frontage.remoteness > farthest) break;
      if (land_[frontage.doorstep - offset(frontage.front)] != Plot::free) continue;
      for (const Lot& house : hand) {
        if (const auto lot = fitted(house, frontage.doorstep, frontage.front)) return build(*lot);
      }
    }
    return false;
  }

  /// On the nearest land that fits any of the kind, with a lane of its own.
  bool add_on_lane(Premises kind) {
    Grid<std::uint8_t> costs(land_.size());
    std::vector<Point> cells;
    for_each_cell(land_.bounds().grown(-1), [&](Point cell) {
      constexpr int bridging = 9;
      if (land_[cell] == Plot::river) costs[cell] = bridging;
      if (land_[cell] < Plot::free) return;
      costs[cell] = 1;
      cells.push_back(cell);
    });
    std::vector<Point> roots = streets_.cells();
    std::erase_if(roots, [&](Point cell) { return costs[cell] == 0; });
    const PathTree ways(std::move(costs), roots);
    const std::vector<Lot> hand = hand_of(kind, most_homes);
    std::ranges::stable_sort(cells, {}, [&](Point cell) { return remoteness(cell); });
    for (const Point cell : cells) {
      for (const Lot& house : hand) {
        const std::optional<Lot> lot = fitted(house, cell, house.design->front);
        if (!lot || !ways.reaches(cell)) continue;
        std::vector<Point> way = ways.path_from(cell);
        if (std::ranges::any_of(way, [&](Point p) { return lot->area.contains(p); })) continue;
        std::ranges::reverse(way);
        streets_.add_lane(way);
        return build(*lot);
      }
    }
    return false;
  }

  bool build(const Lot& lot) {
    for_each_cell(lot.area.grown(1), [&](Point cell) {
      if (land_[cell] == Plot::free) land_[cell] = Plot::verge;
    });
    land_.fill(lot.area, Plot::built);
    streets_.keep(lot.at(lot.design->doorstep));
    town_.lots.push_back(lot);
    return true;
  }

  TownLayout town_;
  std::vector<Lot> houses_;
  Grid<Plot> land_;
  Random random_;
  Streets streets_;
  std::vector<Frontage> frontages_;  ///< The nearest first.
};

}  // namespace

Rect TownLayout::core() const {
  Rect area = square.area.grown(1);
  for (const Lot& lot : lots) {
    if (lot.is_building()) area = enclosing(area, lot.area);
  }
  return area;
}

Rect TownLayout::bounds() const {
  Rect area = square.area;
  for (const Lot& lot : lots) area = enclosing(area, lot.area);
  for (const Paving& paved : paving) area = enclosing(area, Rect::of(paved.cell));
  return area;
}

void TownLayout::shift(Point by) {
  square.area = shifted(square.area, by);
  for (Lot& lot : lots) lot.area = shifted(lot.area, by);
  for (Paving& paved : paving) paved.cell = paved.cell + by;
  for (Point& cell : cargo) cell = cell + by;
  for (Point& cell : mooring) cell = cell + by;
}

std::vector<Lot> TownDeck::deal(content::Landmark::Role role, int style, std::optional<int> biome,
                                Random& random) const {
  std::vector<std::pair<int, Lot>> worn;
  for (std::size_t index = 0; index < uses_.size(); ++index) {
    const content::Landmark& landmark = pack_->landmarks[index];
    const content::Design& design = pack_->towns->designs[index];
    const bool is_native = biome && std::ranges::count(landmark.biomes, *biome) > 0;
    const bool is_styled = std::ranges::count(design.styles, style) > 0;
    const bool may_go_down = is_styled || (design.is_declared && design.kind != Premises::yard);
    if (landmark.role != role || !(is_native || landmark.biomes.empty()) ||
        !(is_styled || design.styles.empty()) ||
        !(biome || (may_go_down && !landmark.anchor) || is_styled)) {
      continue;
    }
    const int wear = uses_[index] * 100 + random.below(is_native || is_styled ? 60 : 99);
    const bool mirrored = design.is_declared && !landmark.anchor && random.percent(50);
    worn.emplace_back(wear, Lot{&landmark, &design, landmark.cells.bounds(), mirrored});
  }
  std::ranges::stable_sort(worn, {}, &std::pair<int, Lot>::first);
  std::vector<Lot> lots(worn.size());
  std::ranges::transform(worn, lots.begin(), &std::pair<int, Lot>::second);
  return lots;
}

int TownDeck::deal_plan(bool is_waterside, Random& random) const {
  std::vector<int> plans;
  for (int plan = 0; plan < std::ssize(plan_uses_); ++plan) {
    if (is_waterside || !pack_->towns->plans[plan].waterside) plans.push_back(plan);
  }
  random.shuffle(plans);
  return std::ranges::min(plans, {}, [&](int plan) {
    return std::pair(plan_uses_[plan], !pack_->towns->plans[plan].waterside);
  });
}

void TownDeck::note(const TownLayout& town) {
  ++plan_uses_[town.plan];
  ++uses_[town.square.landmark - pack_->landmarks.data()];
  for (const Lot& lot : town.lots) ++uses_[lot.landmark - pack_->landmarks.data()];
}

TownLayout lay_out_town(TownLayout town, const content::TownPlan& plan, std::vector<Lot> houses,
                        Grid<Plot> land, Random random) {
  return Surveyor(std::move(town), plan, std::move(houses), std::move(land), random).run();
}

}  // namespace wendgate::worldgen
