#include <set>
#include <utility>

#include "spots.hpp"
#include "wendgate/world/review.hpp"

namespace wendgate::world {
namespace {

using logic::Change;

std::string unused_name(const World& world) {
  std::set<std::string_view> names;
  for_each_object(world, [&](ObjectRef, const Object& object) { names.insert(object.name); });
  std::string name = "repair";
  while (names.contains(name)) name += '+';
  return name;
}

std::optional<ObjectRef> add(World& world, std::optional<Position> at, Object object) {
  if (!at) return std::nullopt;
  object.name = unused_name(world);
  object.area = Rect::of(at->cell);
  std::vector<Object>& objects = world.maps[at->map].objects;
  objects.push_back(std::move(object));
  return ObjectRef{at->map, static_cast<int>(objects.size()) - 1};
}

std::optional<ObjectRef> respell(World& world, const Change& change) {
  std::optional<ObjectRef> last;
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    const logic::Rule before = object.rule;
    amend(world[ref].rule, change);
    if (object.rule != before) last = ref;
  });
  return last;
}

std::optional<ObjectRef> move(World& world, ObjectRef ref, std::optional<Position> to) {
  // A portal that leads to it would change too, and a large one may not fit.
  bool is_fixed = world[ref].area.area() > 1;
  for_each_object(world, [&](ObjectRef, const Object& object) {
    is_fixed = is_fixed || (object.type == ObjectType::portal && object.target == ref);
  });
  if (!to || is_fixed) return std::nullopt;
  if (to->map == ref.map) {
    world[ref].area = Rect::of(to->cell);
    return ref;
  }
  // A label keeps its old place in the list, so that every ObjectRef stays good.
  const Object event = world[ref];
  world[ref] = {.name = unused_name(world), .area = event.area};
  const std::optional<ObjectRef> moved = add(world, to, event);
  world[*moved].name = event.name;
  return moved;
}

ObjectRef start_of(const World& world) {
  ObjectRef start;
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    if (object.type == ObjectType::start) start = ref;
  });
  return start;
}

}  // namespace

std::optional<ObjectRef> amend(World& world, const Survey& survey, const Change& change) {
  // With several endings, the graph has names of its own.
  if (change.amount.name >= world.names.size()) return std::nullopt;
  const auto spot = [&] { return free_cell_of(world, survey, change.at); };
  const auto amend_rule = [&](std::optional<ObjectRef> ref) {
    if (ref) amend(world[*ref].rule, change);
    return ref;
  };
  switch (change.kind) {
    case Change::Kind::respell: return respell(world, change);
    case Change::Kind::two_way: {
      const std::optional<ObjectRef> ledge = object_of_gate(world, survey, change.index);
      if (!ledge || !world[*ledge].direction) return std::nullopt;
      world[*ledge].direction.reset();
      return ledge;
    }
    case Change::Kind::move: return move(world, survey.events[change.index], spot());
    case Change::Kind::add_pickup:
    case Change::Kind::add_switch:
      return add(world, spot(),
                 {.type = ObjectType::event,
                  .rule = added_rule(change),
                  .repeat = change.kind == Change::Kind::add_switch});
    case Change::Kind::guard_event: return amend_rule(survey.events[change.index]);
    case Change::Kind::guard_gate:
    case Change::Kind::unlock: return amend_rule(survey.gates[change.index]);
    case Change::Kind::way_back: break;
  }
  return add(world, spot(), {.type = ObjectType::portal, .target = start_of(world)});
}

}  // namespace wendgate::world
