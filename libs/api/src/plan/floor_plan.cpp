#include "plan/floor_plan.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "wendgate/core/error.hpp"
#include "wendgate/world/step.hpp"

// The survey looks through a plain gate, since it changes nothing. So its cells are first paved
// with terrain that needs a pass, which the player holds. Each door then shows as a section of its
// own.

namespace wendgate {
namespace {

using logic::SectionId;
using world::Footings;

/// A plain gate, with its open cells.
struct PavedGate {
  world::ObjectRef ref;
  std::vector<world::Position> cells;
};

logic::Condition issue_pass(world::World& world) {
  std::string name = "pass";
  while (world.names.find(name)) name += '_';
  const logic::NameId pass = world.names.intern(name);
  world.inventory.push_back({pass});
  return logic::Condition::has(pass);
}

std::vector<PavedGate> pave_plain_gates(world::World& world, const logic::Condition& pass) {
  if (world.terrain.size() > std::numeric_limits<world::TerrainId>::max()) {
    throw Error("it has too many kinds of terrain to plan");
  }
  const Footings footings(world);
  const auto paving = static_cast<world::TerrainId>(world.terrain.size());
  world.terrain.push_back({.id = "door", .needs = pass});
  std::vector<PavedGate> gates;
  for_each_object(world, [&](world::ObjectRef ref, const world::Object& object) {
    if (object.type != world::ObjectType::gate) return;
    PavedGate gate{ref};
    const bool is_plain = all_cells(object.area, [&](Point cell) {
      const Footings::Id id = footings.id_at({ref.map, cell});
      if (id == Footings::plain) gate.cells.push_back({ref.map, cell});
      return id == Footings::plain || id == Footings::blocked;
    });
    if (!is_plain || gate.cells.empty()) return;
    for (const world::Position at : gate.cells) world.maps[at.map].cover[at.cell] = paving;
    gates.push_back(std::move(gate));
  });
  return gates;
}

/// By section, leaving out those where something else happens.
std::map<SectionId, FloorPlan::Doorway> find_doorways(const std::vector<PavedGate>& gates,
                                                      const world::Survey& survey) {
  std::map<SectionId, FloorPlan::Doorway> doorways;
  std::set<SectionId> busy{survey.graph.start};
  for (const logic::Event& event : survey.graph.events) {
    busy.insert(event.at.begin(), event.at.end());
  }
  for (const PavedGate& gate : gates) {
    const SectionId section = survey.section_at(gate.cells.front());
    FloorPlan::Doorway& doorway = doorways[section];
    doorway.gates.push_back(gate.ref);
    for (const world::Position at : gate.cells) {
      doorway.cells.push_back(at);
      if (survey.section_at(at) != section) busy.insert({section, survey.section_at(at)});
    }
  }
  for (const SectionId section : busy) doorways.erase(section);
  return doorways;
}

}  // namespace

FloorPlan::FloorPlan(world::World world) {
  const logic::Condition pass = issue_pass(world);
  const std::vector<PavedGate> gates = pave_plain_gates(world, pass);
  world::Survey survey = world::survey(world);
  std::map<SectionId, Doorway> candidates = find_doorways(gates, survey);
  logic::Graph& graph = level.graph = std::move(survey.graph);

  std::map<SectionId, std::vector<int>> gates_of;
  for (int index = 0; index < std::ssize(graph.gates); ++index) {
    logic::Gate& gate = graph.gates[index];
    if (gate.rule.needs == pass) gate.rule.needs = {};
    for (const SectionId side : {gate.from, gate.to}) {
      if (candidates.contains(side)) gates_of[side].push_back(index);
    }
  }
  const auto is_step = [&](int gate) {
    return !graph.gates[gate].one_way && graph.gates[gate].rule == logic::Rule{};
  };
  for (const auto& [section, steps] : gates_of) {
    if (steps.size() != 2 || !std::ranges::all_of(steps, is_step)) continue;
    const logic::Gate& in = graph.gates[steps[0]];
    const logic::Gate& out = graph.gates[steps[1]];
    level.doors.push_back({in.from + in.to - section, out.from + out.to - section, steps});
    doorways.push_back(std::move(candidates[section]));
  }

  const Footings footings(world);
  floors = std::move(survey.sections);
  level.has_room.assign(graph.sections.size(), false);
  for (int map = 0; map < std::ssize(floors); ++map) {
    for_each_cell(floors[map].bounds(), [&](Point cell) {
      SectionId& section = floors[map][cell];
      if (footings.id_at({map, cell}) != Footings::plain) section = world::no_section;
      if (section != world::no_section) level.has_room[section] = true;
    });
  }
}

}  // namespace wendgate
