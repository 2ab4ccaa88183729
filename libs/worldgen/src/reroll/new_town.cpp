#include <algorithm>

#include "reroll/grounds.hpp"
#include "towns/building.hpp"
#include "towns/lost_town.hpp"

// A new town has the old one's people, and a building of the same kind and name for each of its
// buildings. So every object keeps its number, and only moves.

namespace wendgate::worldgen {
namespace {

using Cells = std::vector<Point>;

/// Someone who moves within this many steps of the start, or of another, stays beside them.
constexpr int close_by = 3;

bool has(const Cells& cells, Point cell) { return std::ranges::count(cells, cell) > 0; }

bool is_close(Point a, Point b) { return Rect::of(a).grown(close_by).contains(b); }

class TownRemaker {
 public:
  TownRemaker(const Draft& old, const Place& place, const Random& random)
      : old_(&old),
        next_(old),
        place_(&place),
        before_(&old.outline.towns[place.number - 1]),
        map_(before_->label.map),
        random_(random),
        deck_(*old.pack) {
    for (const Town& town : old.outline.towns) deck_.note(town.layout);
    const auto note = [&](Position at) {
      if (at.map == map_ && !has(used_, at.cell)) used_.push_back(at.cell);
    };
    for (const Object& object : old.world.maps[map_].objects) {
      if (object.type != ObjectType::label) note({map_, object.area.corner()});
    }
    for_each_in_lore<Position>(old.world.lore, note);
  }

  Draft run() && {
    const TownLayout layout = place_->area ? rebuild(*place_->area) : dig();
    removals_.add(before_->layout.heart(), layout.heart());
    for (std::size_t index = 0; index < heirlooms_.size(); ++index) {
      const Lot& lot = *heirlooms_[index].lot;
      if (const std::optional<Point> chest = lot.landmark->anchor) {
        removals_.add(lot.at(*chest), layout.lots[index].at(*chest));
      }
    }
    Town& after = next_.outline.towns[place_->number - 1] = register_town(layout);
    for (std::size_t index = 0; index < after.buildings.size(); ++index) {
      move_house(before_->buildings[index], after.buildings[index]);
    }
    move_outdoors(after);
    move_everything();
    return std::move(next_);
  }

 private:
  /// A lot of the old town that the new one must have too.
  struct Heirloom {
    const Lot* lot = nullptr;
    const Building* building = nullptr;  ///< None for a yard.
  };

  world::Map& map() { return next_.world.maps[map_]; }

  bool is_built_on(Point cell) const {
    return before_->layout.square.area.contains(cell) ||
           std::ranges::any_of(before_->layout.lots,
                               [&](const Lot& lot) { return lot.area.contains(cell); });
  }

  /// Whether what is on a cell is there for the sake of some other site, or of none.
  bool is_stranger(Point cell) const {
    if (is_built_on(cell) || is_close(cell, before_->layout.heart())) return false;
    const auto is_by = [&](const Site& site) {
      return !site.is_in_town() && site.area.grown(close_by).contains(cell);
    };
    return !has(before_->streets, cell) ||
           std::ranges::any_of(old_->outline.overworld.value().sites.sites, is_by);
  }

  std::size_t count_used(const Cells& cells) const {
    return std::ranges::count_if(cells, [&](Point cell) { return has(used_, cell); });
  }

  /// The trades are built first, and so stand nearest to the square.
  Bill write_bill(std::optional<Rect> area) {
    Bill bill;
    for (const Building* building = before_->buildings.data();
         const Lot& lot : before_->layout.lots) {
      if (lot.is_building()) {
        heirlooms_.push_back({&lot, building++});
      } else if (area && !area->contains(lot.area)) {
        continue;
      } else if (lot.landmark->anchor) {
        heirlooms_.push_back({&lot});
      } else {
        ++bill.yards;
      }
    }
    // Or one that was left out for want of room would never come back.
    constexpr int fewest_yards = 4;
    bill.yards = std::max(bill.yards, fewest_yards);
    random_.stream("order").shuffle(heirlooms_);
    std::ranges::stable_sort(heirlooms_, {}, [](const Heirloom& heirloom) {
      return std::pair(!heirloom.lot->is_building(),
                       heirloom.lot->design->kind == content::Premises::home);
    });
    for (const auto [lot, building] : heirlooms_) {
      Bill::Item& item = bill.lots.emplace_back(Bill::Item{lot->design->kind});
      if (lot->landmark->anchor) item.landmark = lot->landmark;
      if (building == nullptr) continue;
      item.beds = count_used(building->beds);
      item.floor = count_used(building->floor);
    }
    return bill;
  }

  TownLayout rebuild(Rect area) {
    Cells strangers;
    std::ranges::copy_if(used_, std::back_inserter(strangers),
                         [&](Point cell) { return is_stranger(cell); });
    const Grounds grounds(*old_, *before_, area, strangers);
    std::erase_if(used_, [&](Point cell) { return !grounds.contains(cell); });
    TownLayout layout = grounds.plan(write_bill(area), deck_, random_.stream("plan"));
    map() = grounds.build(layout, random_);
    return layout;
  }

  TownLayout dig() {
    const Bill bill = write_bill(std::nullopt);
    std::optional<DugTown> dug =
        dig_lost_town(before_->layout.style, before_->zone, deck_, random_, &bill);
    if (!dug) throw Misfit("its cavern had no room for its buildings");
    map().zones = Grid<world::ZoneMark>(dug->map.ground.size(), map().zones[Point{}]);
    map().ground = std::move(dug->map.ground);
    map().cover = std::move(dug->map.cover);
    for (const Object& object : map().objects) {
      if (object.type == ObjectType::portal) removals_.add(object.area.corner(), dug->stairfoot);
    }
    return std::move(dug->layout);
  }

  /// Surveys the new town in a world of its own, and moves the old labels to match. Its buildings
  /// and their lots are put in the old order.
  Town register_town(const TownLayout& layout) {
    world::World site{.maps = {map()}};
    std::vector<Object>& objects = site.maps.front().objects;
    std::erase_if(objects, [&](const Object& object) {
      return has(used_, object.area.corner()) && !removals_.find(object.area.corner());
    });
    for (Object& object : objects) move(object);
    Town town = add_town(site, 0, *old_->pack, layout, place_->title, random_);

    if (town.is_lost) next_.world[before_->label].area = site[town.label].area;
    const auto square_of = [](ObjectRef label) { return ObjectRef{label.map, label.object + 1}; };
    Object& square = next_.world[square_of(before_->label)];
    square.title = site[square_of(town.label)].title;
    square.area = site[square_of(town.label)].area;
    town.label = before_->label;

    const std::vector<Building> built = town.buildings;
    std::size_t unmoved = 0;
    for (std::size_t index = 0; index < built.size(); ++index) {
      const Building& old = *heirlooms_[index].building;
      const auto place = &old - before_->buildings.data();
      town.layout.lots[place] = layout.lots[index];
      town.buildings[place] = built[index];
      town.buildings[place].label = old.label;
      const Rect walls = site[built[index].label].area;
      unmoved += std::exchange(next_.world[old.label].area, walls) == walls ? 1 : 0;
    }
    if (2 * unmoved > built.size()) throw Misfit("it came out much as it was");
    return town;
  }

  /// Whoever had a bed, a post or a seat has one again.
  void move_house(const Building& from, Building to) {
    random_.shuffle(to.floor);
    const auto is_special = [&](Point cell) { return has(to.beds, cell) || has(to.posts, cell); };
    for (const auto kind : {&Building::beds, &Building::posts, &Building::seats}) {
      for (const Point cell : from.*kind) {
        if (has(used_, cell)) removals_.add_best(cell, to.*kind, [](Point) { return 0; });
      }
    }
    std::ranges::copy(to.seats, std::back_inserter(to.floor));
    for (const auto kind :
         {&Building::beds, &Building::posts, &Building::seats, &Building::floor}) {
      for (const Point cell : from.*kind) {
        if (!has(used_, cell) || removals_.find(cell)) continue;
        if (!removals_.add_best(cell, to.floor, is_special)) throw Misfit("a house was full");
      }
    }
  }

  void move_outdoors(Town to) {
    random_.shuffle(to.streets);
    random_.shuffle(to.outskirts);
    std::vector<Removals::Move> leaders;
    const Removals::Move heart{before_->layout.heart(), to.layout.heart()};
    for (const Point cell : used_) {
      if (removals_.find(cell)) continue;
      const bool is_central = has(before_->square, cell) || is_close(cell, heart.from);
      const Cells& outer = has(before_->streets, cell) ? to.streets : to.outskirts;
      const auto leader = std::ranges::find_if(
          leaders, [&](const Removals::Move& move) { return is_close(cell, move.from); });
      std::optional<Removals::Move> guide;
      if (leader != leaders.end()) guide = *leader;
      if (is_central) guide = heart;
      const auto distance = [&](Point p) {
        return guide ? squared_length(p - guide->to - (cell - guide->from)) : 0;
      };
      if (!removals_.add_best(cell, is_central ? to.square : outer, distance) &&
          !removals_.add_best(cell, to.streets, distance)) {
        throw Misfit("its streets were full");
      }
      if (!guide) leaders.push_back(removals_.moves().back());
    }
  }

  void move(Object& object) const {
    if (object.type == ObjectType::label) return;
    if (const auto to = removals_.find(object.area.corner())) object.area = Rect::of(*to);
  }

  void move_everything() {
    for (Object& object : map().objects) move(object);
    const auto follow = [&](Position& at) {
      if (at.map == map_) at.cell = removals_.find(at.cell).value_or(at.cell);
    };
    for_each_in_lore<Position>(next_.world.lore, follow);
    follow(next_.outline.start);
  }

  const Draft* old_;
  Draft next_;
  const Place* place_;
  const Town* before_;
  int map_;
  Random random_;
  TownDeck deck_;
  Cells used_;                       ///< The town's cells that something is on, or is sent to.
  std::vector<Heirloom> heirlooms_;  ///< In the order of the bill: buildings first.
  Removals removals_;
};

}  // namespace

Draft with_new_town(const Draft& old, const Place& place, const Random& random) {
  return TownRemaker(old, place, random).run();
}

}  // namespace wendgate::worldgen
