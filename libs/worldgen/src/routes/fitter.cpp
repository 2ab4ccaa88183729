#include "routes/fitter.hpp"

#include <fmt/core.h>

#include "wendgate/content/wording.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::worldgen {
namespace {

using content::Fitting;

std::string followed_by(const std::string& text, const std::string& more) {
  return more.empty() ? text : text + " " + more;
}

}  // namespace

Fitter::Fitter(const RouteWorks& works, const plot::RoutePlan& route,
               const content::RouteDesign& design, Random random)
    : works_(&works), route_(&route), design_(&design), random_(random) {
  const DungeonLayout& layout = works.site.layout();
  const std::string dungeon = with_the(works.brief.title);
  set_slot("dungeon", dungeon);
  set_slot("prize", works.brief.prize.title);
  set_slot("place", layout.floors.size() == 1
                        ? "in " + dungeon
                        : fmt::format("on floor {} of {}", layout.sections[route.section].floor + 1,
                                      dungeon));
}

std::string Fitter::say(std::string_view wording) {
  return content::filled(
      wording, [&](std::string_view slot) { return slots_.find(slot)->second; }, random_);
}

std::string Fitter::hint_for(const Fitting& fitting, ObjectRef thing, Position from) {
  const Point way = world().position_of(thing).cell - from.cell;
  Direction bearing = way.y < 0 ? Direction::north : Direction::south;
  if (std::abs(way.x) > std::abs(way.y)) bearing = way.x < 0 ? Direction::west : Direction::east;
  const int first_map = works_->site.map_of(works_->site.layout().level.entrance);
  set_slot("where", thing.map == from.map ? fmt::format("{} of the gate", name_of(bearing))
                                          : fmt::format("on floor {}", thing.map - first_map + 1));
  return say(fitting.hint);
}

logic::NameId Fitter::new_count(std::string_view kind) {
  return world().names.intern(works_->site.next_name(kind));
}

DungeonSite::Doorway Fitter::doorway(int gate) const {
  return works_->site.doorway(gate, works_->plan.gates[gate].near);
}

Object Fitter::object_for(ObjectType type, const Fitting& fitting) {
  return {.type = type,
          .name = works_->site.next_name(name_of(route_->pattern)),
          .title = say(fitting.title),
          .sprite = fitting.sprite,
          .holding = {.text = say(fitting.text)}};
}

ObjectRef Fitter::add_gate(int gate, const Fitting& fitting, logic::Rule rule) {
  const auto [at, inward] = doorway(gate);
  Object object = object_for(ObjectType::gate, fitting);
  if (fitting.has_side_view) object.sprite = gate_sprite(fitting.sprite, inward);
  object.rule = std::move(rule);
  return add_object(world(), at, std::move(object));
}

ObjectRef Fitter::add_one_way(int gate, const Fitting& fitting, Direction way) {
  const ObjectRef ref = add_gate(gate, fitting);
  world()[ref].direction = way;
  world()[ref].sprite = ledge_sprite(fitting.sprite, way);
  return ref;
}

ObjectRef Fitter::add_thing(int section, const Fitting& fitting, logic::Rule rule,
                            std::optional<Point> near) {
  using Spot = Interior::Spot;
  DungeonSite& site = works_->site;
  const auto reserve = [&](Spot spot) {
    return site.interior_of(section).reserve(site.layout().chamber_of(section), spot, near);
  };
  Object object = object_for(ObjectType::event, fitting);
  object.rule = std::move(rule);
  std::optional<Point> cell = fitting.solid ? reserve(Spot::landmark) : std::nullopt;
  object.solid = cell.has_value();
  // What is both read and carried must say so, or it would not show among the keys.
  if (!fitting.solid && !fitting.text.empty()) object.holding.kind = fitting.sprite;
  if (!cell) cell = reserve(Spot::middle);
  if (!cell) throw Misfit("a room is full");
  return add_object(world(), {site.map_of(section), *cell}, std::move(object));
}

void Fitter::add_mark(int gate, int section) {
  const auto [at, through] = works_->site.doorway(gate, section);
  const Point before = at.cell - offset(through);
  if (!works_->site.interior_of(section).take(before)) return;
  add_object(world(), {at.map, before}, object_for(ObjectType::prop, design_->mark));
}

void Fitter::add_sign(int gate, const std::string& more) {
  if (!design_->sign) return;
  DungeonSite& site = works_->site;
  const int section = route_->section;
  const auto [at, through] = site.doorway(gate, section);
  // To one side, so that it is not in the way of whoever makes for the door.
  const Point step = offset(through);
  const std::optional<Point> cell =
      site.interior_of(section).reserve(site.layout().chamber_of(section), Interior::Spot::landmark,
                                        at.cell - step + Point{step.y, step.x});
  if (!cell) return;
  Object sign = object_for(ObjectType::event, *design_->sign);
  sign.holding.text = followed_by(sign.holding.text, more);
  sign.solid = sign.repeat = true;
  add_object(world(), {at.map, *cell}, std::move(sign));
}

void Fitter::note_lock(ObjectRef gate, std::vector<ObjectRef> keys) const {
  const Position at = world().position_of(gate);
  world().obstacles.push_back(
      {Obstacle::Kind::puzzle, world()[gate].title, at, std::move(keys), at});
}

void Fitter::record(Position at, const std::string& more, std::vector<std::string> answers) {
  world().lore.routes.push_back({std::string(name_of(route_->pattern)),
                                 followed_by(say(design_->hint), more), at, std::move(answers)});
}

}  // namespace wendgate::worldgen
