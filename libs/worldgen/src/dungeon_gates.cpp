#include "dungeon_site.hpp"

namespace wendgate::worldgen {
namespace {

using plot::GatePlan;
using plot::GateUse;
using Spot = Interior::Spot;

class GateBuilder {
 public:
  GateBuilder(DungeonSite& site, Random random)
      : site_(&site), world_(&site.world()), random_(random) {}

  void add_stairs(int upper, int lower) {
    const auto add = [&](int section, std::string_view kind, std::string title) {
      return add_object(*world_,
                        site_->place_for({Cargo::Kind::stairs, section}, section, Spot::anywhere),
                        {.type = ObjectType::portal,
                         .name = site_->next_name(kind),
                         .title = std::move(title),
                         .sprite = std::string(kind)});
    };
    const ObjectRef down = add(upper, "stairs_down", "the stairs down");
    const ObjectRef up = add(lower, "stairs_up", "the stairs up");
    (*world_)[down].target = up;
    (*world_)[up].target = down;
  }

  void add_door(int index, const mapgen::Door& door, const GatePlan& plan) {
    const DungeonLayout& layout = site_->layout();
    const DungeonSite::Doorway doorway = site_->doorway(index, plan.near);
    const Position at = doorway.at;
    const Direction inward = doorway.through;
    const Position beyond{at.map, door.at + offset(inward)};
    const bool is_natural =
        layout.chamber_of(plan.near).is_cave || layout.chamber_of(plan.far).is_cave;
    Object gate{.type = ObjectType::gate};
    const auto shape = [&](std::string_view kind, std::string title, bool turns = true) {
      gate.name = site_->next_name(kind);
      gate.title = std::move(title);
      gate.sprite = turns ? gate_sprite(kind, door.way) : std::string(kind);
    };
    const auto guard = [&](Obstacle::Kind kind, ObjectRef key, Position guarded) {
      world_->obstacles.push_back({kind, gate.title, at, {key}, guarded});
    };

    switch (plan.use) {
      case GateUse::routed: return;
      case GateUse::open:
        if (is_natural || random_.percent(25)) return;
        shape("door", "a door");
        break;
      case GateUse::locked:
        shape("locked_door", "a locked door");
        gate.rule.spends = {{site_->own_count("small_key"), 1}};
        guard(Obstacle::Kind::lock, add_key(index, plan.key, "small_key", "a small key"), beyond);
        break;
      case GateUse::boss:
        shape("boss_door", "the boss door");
        gate.rule.needs = logic::Condition::has(site_->own_count("boss_key"));
        guard(Obstacle::Kind::boss, add_key(index, plan.key, "boss_key", "the boss key"), beyond);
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
        gate.sprite = ledge_sprite("ledge", *gate.direction);
        break;
      case GateUse::blocked: {
        const int cause = is_natural ? 0 : random_.below(3);
        if (cause == 0) shape("rubble", "rubble", false);
        if (cause == 1) shape("fire", "a fire", false);
        if (cause == 2) shape("jammed_door", "a jammed door");
        gate.rule.needs = logic::Condition::never();
        break;
      }
    }
    add_object(*world_, at, std::move(gate));
  }

 private:
  ObjectRef add_key(int gate, int section, std::string_view kind, std::string title) {
    return add_object(*world_, site_->place_for({Cargo::Kind::key, gate}, section, Spot::anywhere),
                      {.type = ObjectType::event,
                       .name = site_->next_name(kind),
                       .title = std::move(title),
                       .sprite = std::string(kind),
                       .rule = gives_one(site_->own_count(kind))});
  }

  /// In a room too cramped to walk round one, the player can step over it.
  ObjectRef add_lever(int section, Point door, logic::NameId raised) {
    const std::optional<Position> aside = site_->furniture_place(section, door);
    return add_object(*world_, aside ? *aside : site_->place_for({}, section, Spot::anywhere),
                      {.type = ObjectType::event,
                       .name = site_->next_name("lever"),
                       .title = "a lever",
                       .sprite = "lever",
                       .rule = gives_one(raised),
                       .solid = aside.has_value()});
  }

  DungeonSite* site_;
  world::World* world_;
  Random random_;
};

}  // namespace

void build_gates(DungeonSite& site, const plot::LockPlan& plan, Random random) {
  GateBuilder builder(site, random);
  const DungeonLayout& layout = site.layout();
  for (int gate = 0; gate < std::ssize(plan.gates); ++gate) {
    if (layout.doors[gate]) {
      builder.add_door(gate, *layout.doors[gate], plan.gates[gate]);
    } else {
      builder.add_stairs(layout.level.gates[gate].a, layout.level.gates[gate].b);
    }
  }
}

}  // namespace wendgate::worldgen
