#include "dungeon.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "dungeon_layout.hpp"
#include "interior.hpp"

namespace wendgate::worldgen {
namespace {

using plot::GatePlan;
using plot::GateUse;
using Spot = Interior::Spot;

/// Binds a plan of locks and keys to the cells of a layout.
class DungeonBuilder {
 public:
  DungeonBuilder(world::World& world, const content::Pack& pack, const DungeonBrief& brief,
                 const DungeonLayout& layout, const Random& random)
      : world_(&world),
        pack_(&pack),
        brief_(&brief),
        layout_(&layout),
        random_(random.stream("objects")),
        first_map_(static_cast<int>(world.maps.size())),
        room_kinds_(layout.sections.size()) {
    const auto floors = static_cast<int>(layout.floors.size());
    world.maps.resize(first_map_ + floors);
    interiors_.reserve(floors);
    for (int floor = 0; floor < floors; ++floor) {
      world::Map& map = world.maps[first_map_ + floor];
      map.id = fmt::format("dungeon{}-floor{}", brief.number, floor + 1);
      map.title = floors == 1 ? brief.title : fmt::format("{}, floor {}", brief.title, floor + 1);
      map.zones = Grid<world::ZoneMark>(layout.floors[floor].cells.size(), brief.zone);
      interiors_.emplace_back(pack, pack.themes[brief.theme], layout.floors[floor], map,
                              random.stream("interior", floor));
    }
  }

  Dungeon build(const plot::LockPlan& plan) && {
    const plot::Level& level = layout_->level;
    mark_vaults(plan);
    room_kinds_[level.entrance] = pack_->roles.entry_room;
    room_kinds_[level.exit] = pack_->roles.prize_room;
    const Dungeon dungeon{reserve(level.entrance, Spot::middle),
                          add_object(*world_, reserve(level.exit, Spot::landmark), brief_->prize)};
    for (int gate = 0; gate < std::ssize(level.gates); ++gate) {
      if (layout_->doors[gate]) {
        add_door(*layout_->doors[gate], plan.gates[gate]);
      } else {
        add_stairs(level.gates[gate].a, level.gates[gate].b);
      }
    }
    for (const int section : plan.dead_ends) {
      if (room_kinds_[section] == pack_->roles.vault_room || random_.percent(50)) {
        add_chest(*world_, reserve(section, Spot::furniture), next_name("chest"));
      }
    }
    furnish();
    return dungeon;
  }

 private:
  /// A locked dead end is a vault.
  void mark_vaults(const plot::LockPlan& plan) {
    for (const GatePlan& gate : plan.gates) {
      if (gate.use == GateUse::locked && std::ranges::count(plan.dead_ends, gate.far) > 0) {
        room_kinds_[gate.far] = pack_->roles.vault_room;
      }
    }
  }

  int map_of(int section) const { return first_map_ + layout_->sections[section].floor; }

  bool is_cave(int section) const {
    const auto [floor, chamber] = layout_->sections[section];
    return layout_->floors[floor].chambers[chamber].is_cave;
  }

  Position reserve(int section, Spot spot, std::optional<Point> near = std::nullopt) {
    const auto [floor, chamber] = layout_->sections[section];
    return {map_of(section), interiors_[floor].reserve(chamber, spot, near)};
  }

  std::string next_name(std::string_view kind) {
    return fmt::format("{}_{}_{}", kind, brief_->number, ++counts_[kind]);
  }

  logic::NameId own_count(std::string_view kind) {
    return world_->names.intern(fmt::format("{}_{}", kind, brief_->number));
  }

  void add_stairs(int upper, int lower) {
    const auto add = [&](int section, std::string_view kind, std::string title) {
      return add_object(*world_, reserve(section, Spot::anywhere),
                        {.type = ObjectType::portal,
                         .name = next_name(kind),
                         .title = std::move(title),
                         .sprite = std::string(kind)});
    };
    const ObjectRef down = add(upper, "stairs_down", "the stairs down");
    const ObjectRef up = add(lower, "stairs_up", "the stairs up");
    (*world_)[down].target = up;
    (*world_)[up].target = down;
  }

  ObjectRef add_key(int section, std::string_view kind, std::string title) {
    return add_object(*world_, reserve(section, Spot::anywhere),
                      {.type = ObjectType::event,
                       .name = next_name(kind),
                       .title = std::move(title),
                       .sprite = std::string(kind),
                       .rule = gives_one(own_count(kind))});
  }

  void add_door(const mapgen::Door& door, const GatePlan& plan) {
    const Position at{map_of(plan.near), door.at};
    const Direction inward =
        layout_->sections[plan.near].chamber == door.a ? door.way : opposite(door.way);
    const Position beyond{at.map, door.at + offset(inward)};
    Object gate{.type = ObjectType::gate};
    const auto shape = [&](std::string_view kind, std::string title, bool turns = true) {
      gate.name = next_name(kind);
      gate.title = std::move(title);
      gate.sprite = turns ? gate_sprite(kind, door.way) : std::string(kind);
    };
    const auto guard = [&](Obstacle::Kind kind, ObjectRef key, Position guarded) {
      world_->obstacles.push_back({kind, gate.title, at, {key}, guarded});
    };

    switch (plan.use) {
      case GateUse::open:
        if (is_cave(plan.near) || is_cave(plan.far) || random_.percent(25)) return;
        shape("door", "a door");
        break;
      case GateUse::locked:
        shape("locked_door", "a locked door");
        gate.rule.spends = {{own_count("small_key"), 1}};
        guard(Obstacle::Kind::lock, add_key(plan.key, "small_key", "a small key"), beyond);
        break;
      case GateUse::boss:
        shape("boss_door", "the boss door");
        gate.rule.needs = logic::Condition::has(own_count("boss_key"));
        guard(Obstacle::Kind::boss, add_key(plan.key, "boss_key", "the boss key"), beyond);
        break;
      case GateUse::shortcut: {
        shape("portcullis", "a portcullis");
        const logic::NameId raised = world_->names.intern(gate.name + "_raised");
        gate.rule.needs = logic::Condition::has(raised);
        guard(Obstacle::Kind::shortcut, add_lever(plan.key, door.at, raised), at);
        break;
      }
      case GateUse::ledge:
        shape("ledge", "a ledge");
        gate.direction = opposite(inward);
        gate.sprite = fmt::format("ledge_{}", name_of(*gate.direction));
        break;
      case GateUse::blocked: {
        const int cause = is_cave(plan.near) || is_cave(plan.far) ? 0 : random_.below(3);
        if (cause == 0) shape("rubble", "rubble", false);
        if (cause == 1) shape("fire", "a fire", false);
        if (cause == 2) shape("jammed_door", "a jammed door");
        gate.rule.needs = logic::Condition::never();
        break;
      }
    }
    add_object(*world_, at, std::move(gate));
  }

  ObjectRef add_lever(int section, Point door, logic::NameId raised) {
    return add_object(*world_, reserve(section, Spot::furniture, door),
                      {.type = ObjectType::event,
                       .name = next_name("lever"),
                       .title = "a lever",
                       .sprite = "lever",
                       .rule = gives_one(raised),
                       .solid = true});
  }

  /// Rooms are dealt from decks, so that no kind comes again soon.
  void furnish() {
    const content::Theme& theme = pack_->themes[brief_->theme];
    std::array<std::vector<int>, 2> decks;
    for (int section = 0; section < std::ssize(room_kinds_); ++section) {
      if (!room_kinds_[section]) {
        std::vector<int>& deck = decks[is_cave(section) ? 1 : 0];
        if (deck.empty()) random_.shuffle(deck = is_cave(section) ? theme.cave_rooms : theme.rooms);
        room_kinds_[section] = deck.back();
        deck.pop_back();
      }
      const auto [floor, chamber] = layout_->sections[section];
      interiors_[floor].furnish(chamber, pack_->rooms[*room_kinds_[section]]);
    }
    for (Interior& interior : interiors_)
      interior.furnish_corridors(pack_->rooms[pack_->roles.corridor_room]);
  }

  world::World* world_;
  const content::Pack* pack_;
  const DungeonBrief* brief_;
  const DungeonLayout* layout_;
  Random random_;
  int first_map_;
  std::vector<Interior> interiors_;
  std::vector<std::optional<int>> room_kinds_;  ///< By section.
  std::map<std::string_view, int> counts_;
};

}  // namespace

Dungeon add_dungeon(world::World& world, const content::Pack& pack,
                    const content::DungeonRecipe& recipe, const DungeonBrief& brief,
                    const Random& random) {
  const DungeonLayout layout =
      lay_out_dungeon(recipe, pack.themes[brief.theme], random.stream("layout"));
  const int locks = random.stream("lock count").in(recipe.locks);
  const std::optional<plot::LockPlan> plan =
      plot::plan_locks(layout.level, {locks, recipe.loops}, random.stream("locks"));
  if (!plan) throw Misfit("a dungeon has too few doors to lock");
  return DungeonBuilder(world, pack, brief, layout, random).build(*plan);
}

}  // namespace wendgate::worldgen
