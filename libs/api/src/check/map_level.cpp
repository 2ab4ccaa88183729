#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "check/level.hpp"
#include "check/scenery.hpp"
#include "check/words.hpp"
#include "wendgate/world/review.hpp"
#include "wendgate/world/tour.hpp"

namespace wendgate::checking {
namespace {

using logic::SectionId;
using world::ObjectRef;
using world::ObjectType;
using world::Position;
using Kind = CheckMove::Kind;

class MapLevel : public Level {
 public:
  MapLevel(world::World world, formats::ReaderNotes notes)
      : own_world_(std::move(world)),
        own_survey_(world::survey(own_world_)),
        notes_(std::move(notes)),
        world_(own_world_),
        survey_(own_survey_) {}

  MapLevel(const world::World& world, const world::Survey& survey, formats::ReaderNotes notes)
      : notes_(std::move(notes)), world_(world), survey_(survey) {}

  const logic::Graph& graph() const override { return survey_.graph; }

  Route route(const logic::Trace& trace) const override {
    Route route;
    for (const world::Leg& leg : tour(world_, survey_, trace)) {
      for (const Point cell : std::span(leg.path).subspan(1)) {
        route.moves.push_back({.cell = cell_at({leg.map, cell})});
      }
      route.story.push_back(leg.text);
      if (!leg.object) continue;
      const world::Object& object = world_[*leg.object];
      if (object.type == ObjectType::event) route.moves.push_back({Kind::use, object.name});
      if (object.type == ObjectType::portal) {
        route.moves.push_back(
            {Kind::cross, object.name, {}, cell_at(world_.position_of(object.target))});
      }
    }
    return route;
  }

  Note goal() const override {
    std::vector<Position> goals;
    for_each_object(world_, [&](ObjectRef ref, const world::Object& object) {
      if (object.type == ObjectType::goal) goals.push_back(world_.position_of(ref));
    });
    return goals.size() == 1 ? thing("the goal", goals.front()) : Note{"the goal"};
  }

  Note gate(int index, SectionId from) const override {
    const logic::Gate& gate = graph().gates[index];
    if (gate.to == survey_.ending) return thing("the goal", middle_of(survey_, from));
    const SectionId to = !gate.one_way && gate.to == from ? gate.from : gate.to;
    const bool is_terrain = !survey_.gates[index] && !gate.rule.needs.is_always();
    if (const auto ref = object_of_gate(world_, survey_, index); ref && !is_terrain) {
      return object(*ref);
    }
    const std::optional<Position> border = border_of(survey_, from, to);
    if (!border) return {"the way"};
    const world::Map& map = world_.maps[border->map];
    const content::Surface surface{map.ground[border->cell], map.cover[border->cell]};
    return thing("the " + spelt_out(world_.terrain[content::deciding(world_.terrain, surface)].id),
                 border);
  }

  Note event(int index, std::optional<SectionId> /*at*/) const override {
    return object(survey_.events[index]);
  }

  Note places(std::span<const SectionId> sections) const override {
    const auto area_of = [&](SectionId section) { return survey_.areas[section]; };
    std::int64_t area = 0;
    for (const SectionId section : sections) area += area_of(section);
    if (area == 0) return {};
    const auto middle = middle_of(survey_, *std::ranges::max_element(sections, {}, area_of));
    if (area == 1) return thing("one cell", middle);
    Note note{fmt::format("{} cells", area)};
    if (middle) append(note, reworded(spot(*middle), " (such as {})"));
    return note;
  }

  bool is_whole_event(int index) const override {
    return !survey_.ending || std::ranges::count(survey_.events, survey_.events[index]) == 1;
  }

  bool is_same_gate(int a, int b) const override { return survey_.gates[a] == survey_.gates[b]; }

  std::vector<Note> bypassed_locks() const override {
    std::vector<Note> locks;
    for (const ObjectRef ref : world::bypassed_locks(world_, survey_)) locks.push_back(object(ref));
    return locks;
  }

  Scenery scenery() const override { return scenery_of(world_, survey_); }

  std::optional<Amended> amended(const logic::Change& change) const override {
    world::World world = world_;
    std::optional<ObjectRef> subject = amend(world, survey_, change);
    if (!subject) return std::nullopt;
    Amended result;
    if (has_place(change.kind)) {
      result.place = spot(world.position_of(*subject));
      result.record.cell = cell_at(world.position_of(*subject));
      subject.reset();
    }
    if (change.kind == logic::Change::Kind::move) subject = survey_.events[change.index];
    if (subject) {
      result.subject = object(*subject);
      result.record.id = world_[*subject].name;
    }
    result.level = level_of(std::move(world), notes_);
    return result;
  }

  std::int64_t cells() const override {
    std::int64_t count = 0;
    for (const world::Map& map : world_.maps) count += map.ground.size().area();
    return count;
  }

  bool draw_maps(const formats::Findings& findings, std::ostream& out) const override {
    formats::write_check_report(findings, world_, survey_, notes_.sheets, out);
    return true;
  }

 private:
  CheckMove::Cell cell_at(Position at) const {
    formats::Address address = notes_.address_of(world_, at);
    return {std::move(address.map), address.cell.x, address.cell.y};
  }

  Note spot(Position at) const {
    const auto [map, x, y] = cell_at(at);
    return {fmt::format("{} {},{}", map, x, y), {{formats::Mark::Kind::cell, at.map, at.cell}}};
  }

  Note thing(std::string name, std::optional<Position> at) const {
    Note note{std::move(name)};
    if (at) append(note, reworded(spot(*at), " ({})"));
    return note;
  }

  Note object(ObjectRef ref) const {
    const std::string name = in_quotes(world_[ref].name);
    return world_[ref].anywhere ? Note{name} : thing(name, world_.position_of(ref));
  }

  world::World own_world_;
  world::Survey own_survey_;
  formats::ReaderNotes notes_;
  const world::World& world_;
  const world::Survey& survey_;
};

}  // namespace

std::unique_ptr<Level> level_of(world::World world, formats::ReaderNotes notes) {
  return std::make_unique<MapLevel>(std::move(world), std::move(notes));
}

std::unique_ptr<Level> level_over(const world::World& world, const world::Survey& survey,
                                  formats::ReaderNotes notes) {
  return std::make_unique<MapLevel>(world, survey, std::move(notes));
}

}  // namespace wendgate::checking
