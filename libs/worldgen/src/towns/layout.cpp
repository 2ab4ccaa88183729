#include "towns/layout.hpp"

#include <algorithm>

#include "towns/streets.hpp"
#include "wendgate/core/path_tree.hpp"

namespace wendgate::worldgen {
namespace {

using content::Premises;

constexpr int fewest_homes = 4;
constexpr int fewest_beds = 11;
constexpr int most_homes = 12;

/// A place for a door.
struct Frontage {
  Point doorstep;
  Direction front = Direction::south;
  int remoteness = 0;
};

/// A chest comes only where a bill asks for it.
bool answers(const Lot& house, const Bill::Item& item) {
  if (item.landmark != nullptr || house.landmark->anchor) return house.landmark == item.landmark;
  const content::Design& design = *house.design;
  return design.kind == item.kind && design.beds.size() >= item.beds &&
         design.floor.size() >= item.floor;
}

class Surveyor {
 public:
  Surveyor(TownLayout town, const content::TownPlan& plan, Elbowroom room, std::vector<Lot> houses,
           Grid<Plot> land, Random random)
      : town_(std::move(town)),
        room_(room),
        houses_(std::move(houses)),
        land_(std::move(land)),
        random_(random),
        streets_(land_, town_,
                 room != Elbowroom::cramped ? std::span(plan.streets)
                                            : std::span<const content::Street>(),
                 random_.percent(50)) {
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
    if (!is_given_up()) add_extras(homes);
    streets_.finish();
    return std::move(town_);
  }

  TownLayout run(const Bill& bill) {
    core_ = bill.core;
    town_.is_whole = true;
    const std::vector<Lot> all = houses_;
    for (const Bill::Item& item : bill.lots) {
      houses_ = all;
      std::erase_if(houses_, [&](const Lot& house) { return !answers(house, item); });
      const std::size_t built = town_.lots.size();
      require(item.kind);
      town_.is_whole = town_.lots.size() > built;
      if (!town_.is_whole) return std::move(town_);
    }
    houses_ = all;
    std::erase_if(houses_, [](const Lot& house) { return !answers(house, {Premises::yard}); });
    add_yards(bill.yards);
    streets_.finish();
    return std::move(town_);
  }

 private:
  // How many designs a building is chosen from. With more, the handiest would be in every town.
  static constexpr int fresh_trades = 2;
  static constexpr int fresh_homes = 8;
  static constexpr int fresh_yards = 4;

  // How remote a door may be.
  static constexpr int suburbs = 800;
  static constexpr int outskirts = 1400;

  /// Towns are wider than they are high, like the screen.
  int remoteness(Point cell) const {
    const Point out = cell - town_.square.area.centre();
    return 2 * out.x * out.x + 3 * out.y * out.y;
  }

  void add_extras(int homes) {
    for (const int wanted = random_.between(6, 7); homes < wanted; ++homes) {
      add_on_street(hand_of(Premises::home, fresh_homes), suburbs);
    }
    add_yards(random_.between(4, 6));
  }

  void add_yards(int count) {
    for (; count > 0; --count) add_on_street(hand_of(Premises::yard, fresh_yards), outskirts);
  }

  bool is_given_up() const { return room_ == Elbowroom::ample && !town_.is_whole; }

  int beds() const {
    int count = 0;
    for (const Lot& lot : town_.lots) count += static_cast<int>(lot.design->beds.size());
    return count;
  }

  void require(Premises kind) {
    if (is_given_up()) return;
    const std::vector<Lot> fresh =
        hand_of(kind, kind == Premises::home ? fresh_homes : fresh_trades);
    if (add_on_street(fresh, suburbs)) return;
    std::vector<Lot> all = houses_;
    std::erase_if(all, [&](const Lot& house) { return house.design->kind != kind; });
    if (all.empty() || add_on_street(all, outskirts)) return;
    if (room_ == Elbowroom::ample || !add_on_lane(all)) town_.is_whole = false;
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
    if (offset(house.design->front).y != offset(front).y) return std::nullopt;
    const bool may_turn = house.design->is_declared && !house.landmark->anchor;
    for (const bool turned : {false, true}) {
      if (turned && !may_turn) break;
      house.mirrored = house.mirrored != turned;
      const Direction drawn = house.design->front;
      if ((house.mirrored && offset(drawn).x != 0 ? opposite(drawn) : drawn) != front) continue;
      house.area = shifted(house.area, doorstep - house.at(house.design->doorstep));
      const bool strays = core_ && house.is_building() && !core_->contains(house.area);
      if (!strays && fits(house.area)) return house;
    }
    return std::nullopt;
  }

  /// The freshest few of a kind that the town does not have.
  std::vector<Lot> hand_of(Premises kind, int count) const {
    std::vector<Lot> hand;
    for (const Lot& house : houses_) {
      if (house.design->kind != kind || std::ssize(hand) == count) continue;
      if (std::ranges::count(town_.lots, house.landmark, &Lot::landmark) == 0) {
        hand.push_back(house);
      }
    }
    return hand;
  }

  bool add_on_street(std::span<const Lot> hand, int farthest) {
    for (const Frontage& frontage : frontages_) {
      if (frontage.remoteness > farthest) break;
      if (land_[frontage.doorstep - offset(frontage.front)] != Plot::free) continue;
      for (const Lot& house : hand) {
        if (const auto lot = fitted(house, frontage.doorstep, frontage.front)) return build(*lot);
      }
    }
    return false;
  }

  /// On the nearest land that fits any of them, with a lane of its own.
  bool add_on_lane(std::span<const Lot> hand) {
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
    std::ranges::stable_sort(cells, {}, [&](Point cell) { return remoteness(cell); });
    for (const Point cell : cells) {
      if (!ways.reaches(cell)) continue;
      for (const Lot& house : hand) {
        const std::optional<Lot> lot = fitted(house, cell, house.design->front);
        if (!lot) continue;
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
    streets_.keep(lot);
    town_.lots.push_back(lot);
    return true;
  }

  TownLayout town_;
  Elbowroom room_;
  std::vector<Lot> houses_;
  Grid<Plot> land_;
  Random random_;
  Streets streets_;
  std::vector<Frontage> frontages_;  ///< The nearest first.
  std::optional<Rect> core_;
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

void put_smallest_first(std::vector<Lot>& lots) {
  std::ranges::stable_sort(lots, {}, [](const Lot& lot) { return lot.area.area(); });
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
    // Gardens and chests stay on the surface, as do houses that were drawn with no kind in mind.
    const bool may_go_down =
        design.is_declared && design.kind != Premises::yard && !landmark.anchor;
    const bool suits_style = is_styled || (design.styles.empty() && (biome || may_go_down));
    if (landmark.role != role || !suits_style || !(is_native || landmark.biomes.empty())) continue;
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

TownLayout lay_out_town(TownLayout town, const content::TownPlan& plan, Elbowroom room,
                        std::vector<Lot> houses, Grid<Plot> land, Random random, const Bill* bill) {
  Surveyor surveyor(std::move(town), plan, room, std::move(houses), std::move(land), random);
  return bill != nullptr ? surveyor.run(*bill) : surveyor.run();
}

}  // namespace wendgate::worldgen
