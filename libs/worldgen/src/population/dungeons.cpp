#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>

#include <fmt/core.h>

#include "population/district.hpp"
#include "population/floor_plan.hpp"
#include "wendgate/core/error.hpp"

namespace wendgate::worldgen {
namespace {

using LairSite = content::Lair::Site;
using plot::GateUse;
using plot::RoomUse;

constexpr int cells_a_lair = 120;
constexpr int lair_spacing = 7;
constexpr int stairs_room = 6;

/// What the plan of locks says of a section.
struct Ward {
  int level = 1;
  bool has_key = false;
  bool is_respite = false;     ///< The first on the way on from a lock.
  std::optional<Point> prize;  ///< A key or a chest.
};

/// Levels rise with the floors gone down and the locks passed.
std::vector<Ward> wards_of(const Dungeon& dungeon, Range levels) {
  const auto stage = [&](int section) {
    return dungeon.layout.sections[section].floor + std::popcount(dungeon.plan.behind[section]);
  };
  const int stages = std::max(stage(dungeon.layout.level.exit), 1);
  std::vector<Ward> wards(dungeon.layout.sections.size());
  for (int section = 0; section < std::ssize(wards); ++section) {
    const int rise = ((levels.most - levels.least) * stage(section) + stages / 3) / stages;
    wards[section].level = std::clamp(levels.least + rise, 1, levels.most);
    if (dungeon.routes.uses[section] == RoomUse::perilous) wards[section].level = levels.most;
  }
  for (const plot::GatePlan& gate : dungeon.plan.gates) {
    if (gate.use != GateUse::locked && gate.use != GateUse::boss) continue;
    wards[gate.key].has_key = true;
    wards[gate.far].is_respite = std::ranges::count(dungeon.plan.critical_path, gate.far) > 0;
  }
  return wards;
}

class FloorSettler {
 public:
  FloorSettler(world::World& world, const Dungeon& dungeon, const FloorPlan& plan,
               std::span<Ward> wards, District& district, Random random)
      : world_(&world),
        dungeon_(&dungeon),
        plan_(&plan),
        wards_(wards),
        district_(&district),
        random_(random) {
    district.area += plan.area();
    for (int index = 0; index < std::ssize(map().objects); ++index) note({plan.map(), index});
  }

  void keep_away(Point cell, int distance) { quiet_.emplace_back(cell, distance); }

  /// Guards go to keys, vaults and chests first, then a patrol to a corridor, and sleepers to what
  /// rooms are left. A section gets a second lair only if the floor is still short of them.
  void add_lairs(LairDeck& deck) {
    const int wanted = lairs_wanted();
    std::vector<int> sections(plan_->sections().most + 1 - plan_->sections().least);
    std::iota(sections.begin(), sections.end(), plan_->sections().least);
    int settled = add_route_lairs(deck, sections);
    std::erase_if(sections, [&](int section) {
      return section == dungeon_->layout.level.exit || use_of(section) == RoomUse::safe ||
             lairs_asked_for(section) > 0;
    });
    random_.shuffle(sections);
    std::ranges::stable_sort(sections, {}, [&](int section) {
      return std::pair(wards_[section].is_respite, !is_precious(section));
    });

    const auto settle = [&](LairSite site, int until) {
      for (auto next = sections.begin(); next != sections.end() && settled < until;) {
        if (!add_lair(deck, *next, site)) {
          ++next;
          continue;
        }
        ++settled;
        std::rotate(next, next + 1, sections.end());
        next = sections.begin();
      }
    };
    settle(LairSite::vault, (wanted + 1) / 2);
    settle(LairSite::corridor, std::min(settled + (wanted + random_.below(4)) / 5, wanted));
    settle(LairSite::room, wanted);
    settle(LairSite::corridor, wanted);
  }

  /// The sturdiest creature that leads a lair of this theme and level, and that stays to fight.
  void cast_warden(const content::Rulebook& rules, ObjectRef ref) {
    Object& warden = (*world_)[ref];
    const int level = wards_[plan_->section_nearest(warden.area.corner())].level;
    const content::Creature* best = nullptr;
    for (const content::Lair& lair : rules.lairs) {
      const content::Creature& kind = rules[lair.members.front().creature];
      if (std::ranges::count(lair.themes, dungeon_->theme) == 0 || level < lair.levels.least ||
          level > lair.levels.most || kind.large || kind.flees_at > 0 ||
          kind.tactic == content::Tactic::ambusher) {
        continue;
      }
      if (best == nullptr || kind.stats.health > best->stats.health) best = &kind;
    }
    if (best == nullptr) {
      warden.sprite = "lever";
      return;
    }
    warden.sprite = best->sprite();
    warden.holding = {.dweller = best->id, .level = level, .text = warden.holding.text};
    keep_away(warden.area.corner(), lair_spacing);
  }

  /// With room for a large creature, clear of the doors, and before the prize.
  void add_boss(const content::Creature& boss, int level) {
    const int section = dungeon_->layout.level.exit;
    const Point prize = world_->position_of(dungeon_->prize).cell;
    const std::vector<mapgen::Door>& doors = floor().doors;
    const auto fault = [&](Point cell) {
      const auto is_spare = [&](Point p) { return plan_->is_spare(p, section); };
      const auto is_close = [&](const mapgen::Door& door) { return is_nearer(door.at, cell, 3); };
      return std::tuple(!is_spare(cell), !all_cells(Rect::of(cell, {2, 2}), is_spare),
                        std::ranges::any_of(doors, is_close), squared_length(cell - prize));
    };
    const std::span<const Point> cells = plan_->cells_of(section);
    if (cells.empty()) throw Misfit("a boss has no room");
    const logic::NameId slain =
        world_->names.intern(fmt::format("boss_{}_slain", dungeon_->number));
    logic::Condition& needs = (*world_)[dungeon_->prize].rule.needs;
    needs = logic::Condition::both(needs, logic::Condition::has(slain));
    const ObjectRef ref = add_object(*world_, {plan_->map(), std::ranges::min(cells, {}, fault)},
                                     {.type = ObjectType::event,
                                      .name = fmt::format("boss_{}", dungeon_->number),
                                      .title = boss.title,
                                      .sprite = boss.sprite(),
                                      .rule = gives_one(slain),
                                      .holding = {.dweller = boss.id, .level = level}});
    district_->stores.push_back({Store::Kind::boss, ref});
    world_->maps[ref.map].rooms[dungeon_->layout.sections[section].chamber].role = "boss";
  }

 private:
  const world::Map& map() const { return world_->maps[plan_->map()]; }
  const mapgen::Floor& floor() const {
    return dungeon_->layout.floors[plan_->map() - dungeon_->entrance.map];
  }
  bool is_precious(int section) const {
    return wards_[section].has_key || dungeon_->purposes[section].is_vault;
  }

  RoomUse use_of(int section) const { return dungeon_->routes.uses[section]; }

  int lairs_asked_for(int section) const {
    if (use_of(section) == RoomUse::perilous) return 2;
    return use_of(section) == RoomUse::ambush || use_of(section) == RoomUse::false_hall ? 1 : 0;
  }

  /// Returns how many. A route has promised them, so they may crowd each other, and be of any kind.
  int add_route_lairs(LairDeck& deck, std::span<const int> sections) {
    constexpr int crowded = 1;
    int settled = 0;
    for (const int section : sections) {
      const Point heart = dungeon_->layout.chamber_of(section).room.centre();
      for (int left = lairs_asked_for(section); left > 0; --left) {
        std::optional<Point> cell = find_cell(section, LairSite::room, heart);
        if (!cell) cell = find_cell(section, LairSite::corridor, heart);
        for (const LairSite site : {LairSite::room, LairSite::vault, LairSite::corridor}) {
          if (!cell || !settle_at(deck, section, site, *cell, crowded)) continue;
          (*world_)[district_->stores.back().object].rule.needs =
              dungeon_->dangers.triggers[section];
          ++settled;
          break;
        }
      }
    }
    return settled;
  }

  /// Corridors count for less, or a maze would be crowded.
  int lairs_wanted() const {
    const auto corridors = std::ranges::count(floor().cells.cells(), mapgen::FloorCell::corridor);
    const int space = plan_->area() - static_cast<int>(corridors) / 2;
    return std::max((space + cells_a_lair / 2) / cells_a_lair, 1);
  }

  void note(ObjectRef ref) {
    Object& object = (*world_)[ref];
    const Point cell = object.area.corner();
    if (object.type == ObjectType::portal) keep_away(cell, stairs_room);
    if (object.type != ObjectType::event || object.anywhere || object.mishap) return;
    const int section = plan_->section_nearest(cell);
    Ward& ward = wards_[section];
    if (is_chest(object)) {
      object.holding.level = ward.level;
      const bool is_vault = dungeon_->purposes[section].is_vault;
      district_->stores.push_back({is_vault ? Store::Kind::vault : Store::Kind::chest, ref});
    }
    if (is_chest(object) || (ward.has_key && !object.solid)) ward.prize = cell;
  }

  /// The cell nearest to `heart` that suits: in a corridor for a patrol, and otherwise in a room.
  std::optional<Point> find_cell(int section, LairSite site, Point heart) const {
    const auto is_spare = [&](Point p) { return plan_->is_spare(p, section); };
    const auto suits = [&](Point cell) {
      if (site != LairSite::corridor) return is_roomy(cell, is_spare);
      // A gangway between furniture will do for a lair that a route has promised.
      const bool is_passage =
          floor().cells[cell] == mapgen::FloorCell::corridor || lairs_asked_for(section) > 0;
      return is_passage && is_spare(cell) &&
             std::ranges::count_if(sides, [&](Point side) { return is_spare(cell + side); }) >= 2;
    };
    constexpr int fewest_cells = 12;
    const std::span<const Point> cells = plan_->cells_of(section);
    if (cells.size() < fewest_cells) return std::nullopt;
    std::optional<Point> best;
    int least = std::numeric_limits<int>::max();
    for (const Point cell : cells) {
      const int distance = squared_length(cell - heart);
      const auto is_near = [&](const auto& quiet) {
        return is_nearer(cell, quiet.first, quiet.second);
      };
      if (distance >= least || std::ranges::any_of(quiet_, is_near) || !suits(cell)) continue;
      least = distance;
      best = cell;
    }
    return best;
  }

  bool add_lair(LairDeck& deck, int section, LairSite site) {
    Ward& ward = wards_[section];
    if (plan_->cells_of(section).empty() || (site == LairSite::vault && !ward.prize)) return false;
    Point heart = dungeon_->layout.chamber_of(section).room.centre();
    if (site == LairSite::vault) heart = *ward.prize;
    if (site == LairSite::corridor) heart = plan_->cells_of(section).back();
    const std::optional<Point> cell = find_cell(section, site, heart);
    constexpr int longest_watch = 6;
    if (!cell || (site == LairSite::vault && !is_nearer(*cell, heart, longest_watch))) return false;
    if (!settle_at(deck, section, site, *cell, lair_spacing)) return false;
    if (site == LairSite::vault) ward.prize.reset();
    return true;
  }

  bool settle_at(LairDeck& deck, int section, LairSite site, Point cell, int spacing) {
    const std::string_view room = site == LairSite::corridor ? "" : dungeon_->purposes[section].id;
    const std::optional<ObjectRef> lair = deck.settle(
        *world_, {{plan_->map(), cell}, site, dungeon_->theme, wards_[section].level, room},
        random_);
    if (!lair) return false;
    keep_away(cell, spacing);
    district_->stores.push_back({Store::Kind::lair, *lair});
    return true;
  }

  world::World* world_;
  const Dungeon* dungeon_;
  const FloorPlan* plan_;
  std::span<Ward> wards_;
  District* district_;
  Random random_;
  std::vector<std::pair<Point, int>> quiet_;  ///< Lairs keep this far from these cells.
};

}  // namespace

District settle_dungeon(world::World& world, const content::Pack& pack, const Dungeon& dungeon,
                        const DungeonDanger& danger, LairDeck& deck, Random random) {
  for (const content::GateKeeper* keeper : dungeon.dangers.keepers) {
    within(keeper->trade_place, [&] { deck.rules().creature(keeper->trade); });
  }
  District district;
  // Each errand is a walk over old ground, and wants food as new ground would.
  constexpr int cells_an_errand = 100;
  for (const plot::RoutePlan& route : dungeon.routes.routes) {
    district.area += cells_an_errand * static_cast<int>(route.spots.size());
  }
  std::vector<Ward> wards = wards_of(dungeon, danger.levels);
  const auto floors = static_cast<int>(dungeon.layout.floors.size());
  for (int floor = 0; floor < floors; ++floor) {
    const FloorPlan plan(world, pack, dungeon, floor);
    FloorSettler settler(world, dungeon, plan, wards, district, random.stream("floor", floor));
    if (floor == 0 && danger.holds_start) {
      // Less on a small floor, which would otherwise be empty.
      settler.keep_away(dungeon.entrance.cell,
                        std::min(peace, world.maps[plan.map()].ground.width() / 4));
    }
    for (const ObjectRef warden : dungeon.dangers.wardens) {
      if (warden.map == plan.map()) settler.cast_warden(deck.rules(), warden);
    }
    settler.add_lairs(deck);
    if (floor + 1 == floors && danger.boss) {
      settler.add_boss(deck.rules()[danger.boss], danger.levels.most);
    }
  }
  return district;
}

}  // namespace wendgate::worldgen
