#include "wendgate/game/setting.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "folk/census.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/hash.hpp"

namespace wendgate::game {
namespace {

using world::Object;
using world::ObjectType;

bool lists(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

int light_of(const content::Optics& optics, const std::string& id) {
  const auto light = std::ranges::find(optics.lights, id, &content::Optics::Light::id);
  return light == optics.lights.end() ? 0 : light->radius;
}

/// The proof takes such an event to be possible exactly when a creature can be killed.
void check_death(const Object& event) {
  if (event.repeat || event.solid) throw Error("a creature's death cannot be solid, or repeat");
  if (event.anywhere && !event.mishap) {
    throw Error("a creature cannot be killed from anywhere; make its death a mishap");
  }
}

/// A way to win may count on the creature being met from any cell of its event.
void check_ground(const Setting& setting, ObjectRef event) {
  const Rect area = setting.world()[event].area;
  const Position stand{event.map, area.corner()};
  if (setting.footings().id_at(stand) != world::Footings::plain) {
    throw Error("a creature must stand on open ground, and not on a wall, water, gate or goal");
  }
  const auto is_in_its_room = [&](Point cell) {
    const logic::SectionId section = setting.survey().section_at({event.map, cell});
    return section == world::no_section || section == setting.survey().section_at(stand);
  };
  if (!all_cells(area, is_in_its_room)) {
    throw Error("a creature can be in only one room; make its event a single cell");
  }
}

}  // namespace

Setting::Setting(world::World world, std::shared_ptr<const content::Rulebook> rules)
    : world_(std::move(world)),
      rules_(std::move(rules)),
      footings_(world_),
      survey_(world::survey(world_)),
      seed_(hash_bytes(world_.seed)) {
  const content::Optics& optics = rules_->optics;
  for (const world::Terrain& terrain : world_.terrain) {
    opaque_.push_back(terrain.is_solid() ? !lists(optics.low, terrain.id)
                                         : lists(optics.tall, terrain.id));
    light_.push_back(light_of(optics, terrain.id));
  }
  for (const world::Map& map : world_.maps) {
    roles_.emplace_back(map.objects.size());
    const Size size{(map.ground.width() - 1) / block_side + 1,
                    (map.ground.height() - 1) / block_side + 1};
    blocks_.push_back(
        Grid<std::vector<ObjectRef>>::of(size, std::vector<std::vector<ObjectRef>>(size.area())));
  }
  for_each_object(world_, [&](ObjectRef ref, const Object& object) {
    try {
      cast_role(ref, object);
    } catch (const Error& error) {
      throw Error(fmt::format(R"({} "{}")", name_of(object.type), object.name), error.what());
    }
    index(ref, object);
  });
  for (int event = 0; event < std::ssize(survey_.events); ++event) {
    roles_[survey_.events[event].map][survey_.events[event].object].event = event;
  }
  cast_people();
  reserve_quests();
  find_locks();
  find_harmless_events();
  census_ = std::make_shared<const Census>(*this);
}

void Setting::cast_role(ObjectRef ref, const Object& object) {
  Role& role = roles_[ref.map][ref.object];
  const world::Holding& holding = object.holding;
  role.items = rules_->parse_stacks(holding.items);
  role.price = rules_->parse_stacks(holding.price);
  role.is_door = object.type == ObjectType::gate && lists(rules_->optics.doors, object.sprite);
  role.light = light_of(rules_->optics, object.sprite);
  role.is_haven = object.type == ObjectType::label && lists(world_.towns, object.title);
  if (object.type == ObjectType::lair) {
    if (holding.dweller.empty()) throw Error(R"(it has no "dweller", to name its kind of lair)");
    role.lair = rules_->lair(holding.dweller);
  }
  if (object.type == ObjectType::event && !holding.dweller.empty()) {
    role.creature = rules_->creature(holding.dweller);
    check_death(object);
    if (!object.mishap) check_ground(*this, ref);
  }
  has_creatures_ = has_creatures_ || role.lair;

  if (object.type == ObjectType::start) start_ = world_.position_of(ref);
  const bool is_portal = object.type == ObjectType::portal;
  if (!object.anywhere || (!is_portal && object.type != ObjectType::event)) return;
  if (!object.mishap) spells_.push_back(ref);
  std::optional<ObjectRef>& first = object.mishap ? defeat_ : recall_;
  if (is_portal && !first) first = ref;
}

void Setting::index(ObjectRef ref, const Object& object) {
  const Rect reach = object.area.grown(role(ref).is_haven ? haven_reach : 1)
                         .clipped(world_.maps[ref.map].ground.bounds());
  for (int y = reach.y / block_side; y <= (reach.bottom() - 1) / block_side; ++y) {
    for (int x = reach.x / block_side; x <= (reach.right() - 1) / block_side; ++x) {
      blocks_[ref.map][{x, y}].push_back(ref);
    }
  }
}

void Setting::find_locks() {
  std::map<std::string_view, ObjectRef> first_with_lock;
  for_each_object(world_, [&](ObjectRef ref, const Object& object) {
    roles_[ref.map][ref.object].lock =
        object.lock.empty() ? ref : first_with_lock.emplace(object.lock, ref).first->second;
  });
}

/// A gift is harmless if having more of it fails no condition, and none of it can be lost to a
/// limit.
void Setting::find_harmless_events() {
  std::vector<bool> is_delicate(world_.names.size());
  std::vector<logic::Drift> drifts(world_.names.size());
  const auto note = [&](const logic::Condition& needs) {
    for (const logic::NameId name : needs.names_read()) {
      drifts[name].rises = true;
      is_delicate[name] = is_delicate[name] || !needs.is_lasting(drifts);
      drifts[name].rises = false;
    }
  };
  for (const logic::Amount& limit : world_.limits) is_delicate[limit.name] = true;
  for (const world::Terrain& terrain : world_.terrain) note(terrain.needs);
  for_each_object(world_, [&](ObjectRef, const Object& object) {
    if (object.type <= ObjectType::portal) note(object.rule.needs);
    for (const logic::NameId name : object.rule.toggles) is_delicate[name] = true;
  });
  for (const ObjectRef event : survey_.events) {
    const logic::Rule& rule = world_[event].rule;
    roles_[event.map][event.object].is_harmless =
        role(event).price.empty() && rule.spends.empty() && rule.toggles.empty() &&
        std::ranges::none_of(rule.gives,
                             [&](logic::Amount gift) { return is_delicate[gift.name]; });
  }
}

std::span<const ObjectRef> Setting::objects_near(Position at) const {
  if (!world_.maps[at.map].ground.contains(at.cell)) return {};
  return blocks_[at.map][{at.cell.x / block_side, at.cell.y / block_side}];
}

bool Setting::is_on_site(ObjectRef object, Position at) const {
  const int event = role(object).event;
  return event < 0 || world_[object].anywhere ||
         std::ranges::count(survey_.graph.events[event].at, survey_.section_at(at)) > 0;
}

bool Setting::is_clear(Position at) const {
  const world::Map& map = world_.maps[at.map];
  const world::TerrainId ground = map.ground[at.cell];
  const world::TerrainId cover = map.cover[at.cell];
  if (ground == content::nothing && cover == content::nothing) return false;
  const bool is_bridged = world_.terrain[cover].solid == false;
  return !opaque_[cover] && (is_bridged || !opaque_[ground]);
}

int Setting::light_from(Position at) const {
  const world::Map& map = world_.maps[at.map];
  return std::max(light_[map.ground[at.cell]], light_[map.cover[at.cell]]);
}

}  // namespace wendgate::game
