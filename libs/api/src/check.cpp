#include "wendgate/check.hpp"

#include <fmt/core.h>

#include "level_file.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/world/tour.hpp"

namespace wendgate {
namespace {

using Kind = CheckMove::Kind;

Route route_on_graph(const logic::Graph& graph, const logic::Trace& trace) {
  Route route;
  for (const logic::Move move : trace) {
    if (move.kind == logic::Move::Kind::use) {
      const logic::Event& event = graph.events[move.index];
      route.moves.push_back({Kind::use, event.id});
      route.story.push_back(fmt::format("{} {}.", event.mishap ? "Suffer" : "Do", event.id));
    } else {
      const logic::Gate& gate = graph.gates[move.index];
      const std::string& to = graph.sections[move.to];
      route.moves.push_back({Kind::cross, gate.id, to});
      route.story.push_back(
          fmt::format("{} {} to {}.", gate.mishap ? "Be taken by" : "Cross", gate.id, to));
    }
  }
  return route;
}

Route route_on_cells(const world::World& world, const std::vector<Point>& origins,
                     const std::vector<world::Leg>& legs) {
  const auto cell_at = [&](world::Position at) {
    const Point cell = at.cell + origins[at.map];
    return CheckMove::Cell{world.maps[at.map].id, cell.x, cell.y};
  };
  Route route;
  for (const world::Leg& leg : legs) {
    for (const Point cell : std::span(leg.path).subspan(1)) {
      route.moves.push_back({.cell = cell_at({leg.map, cell})});
    }
    route.story.push_back(leg.text);
    if (!leg.object) continue;
    const world::Object& object = world[*leg.object];
    if (object.type == world::ObjectType::event) route.moves.push_back({Kind::use, object.name});
    if (object.type == world::ObjectType::portal) {
      route.moves.push_back(
          {Kind::cross, object.name, {}, cell_at(world.position_of(object.target))});
    }
  }
  return route;
}

template <class MakeRoute>
CheckResult check_graph(const logic::Graph& graph, std::int64_t most_states,
                        const MakeRoute& make_route) {
  const logic::Proof proof = logic::prove(graph, {.most_states = most_states});
  CheckResult result{.verdict = proof.verdict, .states = proof.states};
  if (proof.walkthrough) result.walkthrough = make_route(*proof.walkthrough);
  if (proof.trap) result.trap = make_route(*proof.trap);
  for (std::size_t quest = 0; quest < proof.quests.size(); ++quest) {
    result.quests.push_back({graph.quests[quest].id, proof.quests[quest].verdict});
  }
  return result;
}

}  // namespace

CheckResult check(const std::filesystem::path& path, std::int64_t most_states) {
  std::vector<Point> origins;
  const std::variant<logic::Graph, world::World> level = read_level(path, origins);
  if (const auto* graph = std::get_if<logic::Graph>(&level)) {
    return check_graph(*graph, most_states,
                       [&](const logic::Trace& trace) { return route_on_graph(*graph, trace); });
  }
  const auto& world = std::get<world::World>(level);
  origins.resize(world.maps.size());
  const world::Survey survey = world::survey(world);
  within(path.string(), [&] { logic::validate(survey.graph); });
  return check_graph(survey.graph, most_states, [&](const logic::Trace& trace) {
    return route_on_cells(world, origins, world::tour(world, survey, trace));
  });
}

}  // namespace wendgate
