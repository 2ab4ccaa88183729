#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "population/district.hpp"
#include "population/floor_plan.hpp"
#include "reroll/reroll.hpp"
#include "routes/routes.hpp"
#include "towns/lost_town.hpp"
#include "wendgate/core/error.hpp"

// A new dungeon has the old one's title, theme, floors, boss and prize, which is all that anyone
// outside can speak of. Its guests are what the story and the quests had put in the old one.

namespace wendgate::worldgen {
namespace {

/// Finds cells on a new floor for the guests of the old. Those that shared a room do so again.
class Usher {
 public:
  Usher(const Draft& old, const Draft& next, int zone, int floor, Random random)
      : before_(old.world, *old.pack, old.outline.dungeons[zone], floor),
        after_(next.world, *next.pack, next.outline.dungeons[zone], floor),
        level_(&next.outline.dungeons[zone].layout.level) {
    for (int section = after_.sections().least; section <= after_.sections().most; ++section) {
      std::ranges::copy_if(after_.cells_of(section), std::back_inserter(cells_), [&](Point cell) {
        return section != level_->exit && after_.is_spare(cell, section);
      });
    }
    random.shuffle(cells_);
    for (const Object& object : next.world.maps[after_.map()].objects) {
      if (object.type == ObjectType::lair || object.type == ObjectType::portal) {
        neighbours_.push_back(object.area.corner());
      }
    }
  }

  /// Keeps the guests of a room as they stood round something that has moved already.
  void gather_round(Removals::Move move, int old_section, int section) {
    parties_.push_back({old_section, section, move, true});
  }

  Point seat(Point from, bool is_lair = false) {
    if (!removals_.find(from)) {
      const int old_section = before_.section_nearest(from);
      const auto party = std::ranges::find(parties_, old_section, &Party::old_section);
      const bool has_joined = party != parties_.end() && !is_lair && join(from, *party);
      if (!has_joined) lead(from, old_section, is_lair);
    }
    return removals_.find(from).value_or(from);
  }

 private:
  struct Party {
    int old_section = 0;
    int section = 0;
    Removals::Move leader;
    bool is_arranged = false;  ///< Where each stands matters more than elbow room.
  };

  bool has_room(Point cell, int section) const {
    return is_roomy(cell, [&](Point p) { return after_.is_spare(p, section); });
  }

  bool join(Point from, const Party& party) {
    std::vector<Point> cells;
    std::ranges::copy_if(after_.cells_of(party.section), std::back_inserter(cells),
                         [&](Point cell) { return after_.is_spare(cell, party.section); });
    const Point aim = party.leader.to + (from - party.leader.from);
    const bool has_joined = removals_.add_best(from, cells, [&](Point cell) {
      return std::pair(!party.is_arranged && !has_room(cell, party.section),
                       squared_length(cell - aim));
    });
    if (!has_joined && party.is_arranged) throw Misfit("a room is full");
    return has_joined;
  }

  /// In a room of its own; and a lair well away from the stairs and from other lairs.
  void lead(Point from, int old_section, bool is_lair) {
    constexpr int far_enough = 12 * 12;
    const auto fault = [&](Point cell) {
      const int section = after_.section_nearest(cell);
      int solitude = far_enough;
      for (const Point other : neighbours_) {
        if (is_lair) solitude = std::min(solitude, squared_length(cell - other));
      }
      return std::tuple(!has_room(cell, section), -solitude, section == level_->entrance,
                        std::ranges::count(parties_, section, &Party::section));
    };
    if (!removals_.add_best(from, cells_, fault)) throw Misfit("a floor has no room for a quest");
    const Removals::Move move = removals_.moves().back();
    parties_.push_back({old_section, after_.section_nearest(move.to), move});
    if (is_lair) neighbours_.push_back(move.to);
  }

  FloorPlan before_;
  FloorPlan after_;
  const plot::Level* level_;
  std::vector<Point> cells_;       ///< All that are spare, but for the boss's.
  std::vector<Point> neighbours_;  ///< Lairs and stairs.
  std::vector<Party> parties_;
  Removals removals_;
};

/// Puts `fresh` where the items that are `gone` began, and calls `keep` with each of the others.
template <class Item>
void splice(std::vector<Item>& items, std::vector<Item> fresh, const auto& is_gone,
            const auto& keep) {
  const auto first = std::ranges::find_if(items, is_gone) - items.begin();
  std::erase_if(items, is_gone);
  std::ranges::for_each(items, keep);
  items.insert(items.begin() + first, fresh.begin(), fresh.end());
}

class DungeonRemaker {
 public:
  DungeonRemaker(const Draft& old, const Place& place, const Random& random)
      : old_(&old),
        next_(old),
        place_(&place),
        random_(random),
        maps_{place.maps.front(), place.maps.back()},
        zone_(static_cast<int>(
            std::ranges::find(old.outline.dungeons, place.number, &Dungeon::number) -
            old.outline.dungeons.begin())) {}

  Draft run() && {
    require_undrawn_floor();
    dig();
    for (const int map : place_->maps) carry_ways_out(map);
    settle();
    for (const int map : place_->maps) carry_guests(map);
    rejoin();
    return std::move(next_);
  }

 private:
  world::World& world() { return next_.world; }
  const Dungeon& before() const { return old_->outline.dungeons[zone_]; }
  Dungeon& after() { return next_.outline.dungeons[zone_]; }
  bool is_inside(int map) const { return map >= maps_.least && map <= maps_.most; }
  bool is_guest(ObjectRef ref) const { return ref.object >= old_->census.first_of_tale[ref.map]; }

  void require_undrawn_floor() const {
    const auto is_floor = [](const DungeonLayout::Fixed& fixed) {
      return fixed.piece->kind == content::piece_kinds::floor;
    };
    if (std::ranges::count_if(before().layout.fixed, is_floor) == std::ssize(place_->maps)) {
      throw Error("the recipe draws each of its floors by hand, so it has no other layout");
    }
  }

  /// Until `rejoin`, the lore and the obstacles are those of the new dungeon alone.
  void dig() {
    world().lore = {};
    world().obstacles.clear();
    for (const int map : place_->maps) world().maps[map] = {};
    RouteDealer dealer(*old_->pack, random_);
    for (const world::Person& person : old_->world.lore.people) {
      dealer.namer.reserve(old_->world[person.self].title);
    }
    Object prize = old_->world[before().prize];
    prize.area = {};
    const world::ZoneMark mark = old_->world.maps[maps_.least].zones[before().entrance.cell];
    after() = add_dungeon(
        world(), *old_->pack, old_->recipe->dungeons,
        {place_->number, place_->title, before().theme, mark, std::move(prize), &dealer, maps_},
        random_);
    successors_[before().prize] = after().prize;
    if (next_.outline.start == before().entrance) next_.outline.start = after().entrance;
  }

  void carry(ObjectRef ref, Point to) {
    Object object = old_->world[ref];
    object.area = Rect::of(to);
    carried_.push_back(add_object(world(), {ref.map, to}, std::move(object)));
    successors_[ref] = carried_.back();
  }

  /// The way in, which in a lone dungeon is the start; and the stair to a lost town.
  void carry_ways_out(int map) {
    for (ObjectRef ref{map, 0}; !is_guest(ref); ++ref.object) {
      const Object& object = old_->world[ref];
      const bool leads_out =
          object.type == ObjectType::portal && (object.anywhere || !is_inside(object.target.map));
      if (!leads_out && object.type != ObjectType::start) continue;
      if (old_->world.position_of(ref) == before().entrance) {
        carry(ref, after().entrance.cell);
        continue;
      }
      const std::optional<Position> head = find_stairhead(world(), *old_->pack, after());
      if (!head) throw Misfit("the stair to a lost town has no room");
      carry(ref, head->cell);
      note_stairhead(world(), *head);
    }
  }

  void settle() {
    LairDeck deck(*old_->rules);
    const District district = settle_dungeon(
        world(), *old_->pack, after(), old_->census.dangers[zone_], deck, random_.stream("lairs"));
    fill_stores(world(), *old_->rules, {&district, 1}, random_.stream("items"));
    for (int lairs = 0; const Store& store : district.stores) {
      Object& object = world()[store.object];
      if (store.kind == Store::Kind::lair) {
        object.name = fmt::format("lair_{}_{}", place_->number, ++lairs);
      } else if (store.kind == Store::Kind::boss) {
        // The story gave it a name and last words.
        const std::vector<Object>& objects = old_->world.maps[maps_.most].objects;
        const auto boss = std::ranges::find(objects, object.name, &Object::name);
        object.title = boss->title;
        object.holding.text = boss->holding.text;
        successors_[{maps_.most, static_cast<int>(boss - objects.begin())}] = store.object;
      }
    }
  }

  void carry_guests(int map) {
    next_.census.first_of_tale[map] = static_cast<int>(world().maps[map].objects.size());
    Usher& usher =
        ushers_.emplace_back(*old_, next_, zone_, map - maps_.least, random_.stream("guests", map));
    const plot::Level& was = before().layout.level;
    const plot::Level& is = after().layout.level;
    if (map == maps_.most) {
      usher.gather_round(
          {old_->world.position_of(before().prize).cell, world().position_of(after().prize).cell},
          was.exit, is.exit);
    }
    if (map == maps_.least && old_->census.dangers[zone_].holds_start) {
      usher.gather_round({before().entrance.cell, after().entrance.cell}, was.entrance,
                         is.entrance);
    }
    const std::vector<Object>& objects = old_->world.maps[map].objects;
    const int first = old_->census.first_of_tale[map];
    // Lairs are the hardest to suit, so they choose first.
    for (const Object& guest : std::span(objects).subspan(first)) {
      if (guest.type == ObjectType::lair) usher.seat(guest.area.corner(), true);
    }
    for (int guest = first; guest < std::ssize(objects); ++guest) {
      carry({map, guest}, usher.seat(objects[guest].area.corner()));
    }
  }

  /// Makes all that pointed into the old dungeon point into the new.
  void rejoin() {
    const auto follow = [&](ObjectRef& ref) {
      if (is_inside(ref.map)) ref = successors_.at(ref);
    };
    const auto follow_lore = [&](auto& part) {
      for_each_in_lore<ObjectRef>(part, follow);
      for_each_in_lore<Position>(part, [&](Position& at) {
        if (is_inside(at.map)) at.cell = ushers_[at.map - maps_.least].seat(at.cell);
      });
    };
    for_each_object(world(), [&](ObjectRef ref, const Object& object) {
      const bool is_old = !is_inside(ref.map) || std::ranges::count(carried_, ref) > 0;
      if (is_old && object.type == ObjectType::portal) follow(world()[ref].target);
    });

    const auto lies_inside = [&](const auto& item) { return is_inside(item.at.map); };
    std::vector<Obstacle> obstacles = std::exchange(world().obstacles, old_->world.obstacles);
    splice(world().obstacles, std::move(obstacles), lies_inside,
           [&](Obstacle& obstacle) { std::ranges::for_each(obstacle.keys, follow); });
    world::Lore& lore = world().lore;
    world::Lore fresh = std::exchange(lore, old_->world.lore);
    const auto keeps_a_gate = [&](const world::Person& person) {
      return is_inside(person.self.map) && !is_guest(person.self);
    };
    splice(lore.people, std::move(fresh.people), keeps_a_gate, follow_lore);
    splice(lore.routes, std::move(fresh.routes), lies_inside, follow_lore);
    follow_lore(lore.quests);
    follow_lore(lore.story);
  }

  const Draft* old_;
  Draft next_;
  const Place* place_;
  Random random_;
  Range maps_;
  int zone_;
  std::map<ObjectRef, ObjectRef> successors_;  ///< From the old world's objects to the new's.
  std::vector<ObjectRef> carried_;
  std::vector<Usher> ushers_;  ///< By floor.
};

}  // namespace

Draft with_new_dungeon(const Draft& old, const Place& place, const Random& random) {
  return DungeonRemaker(old, place, random).run();
}

}  // namespace wendgate::worldgen
