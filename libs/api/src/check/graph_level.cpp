#include <utility>

#include <fmt/core.h>

#include "check/level.hpp"
#include "check/words.hpp"
#include "wendgate/logic/warnings.hpp"

namespace wendgate::checking {
namespace {

using formats::Mark;
using logic::SectionId;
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

class GraphLevel : public Level {
 public:
  explicit GraphLevel(logic::Graph graph) : graph_(std::move(graph)) {}

  const logic::Graph& graph() const override { return graph_; }
  Route route(const logic::Trace& trace) const override { return route_on_graph(graph_, trace); }

  Note goal() const override {
    return {"the goal", {{Mark::Kind::section, graph_.goal.at.front()}}};
  }

  Note gate(int index, SectionId from) const override {
    const logic::Gate& gate = graph_.gates[index];
    const SectionId to = !gate.one_way && gate.to == from ? gate.from : gate.to;
    Note note = named_gate(index);
    note.text += " to " + section(to).text;
    return note;
  }

  Note event(int index, std::optional<SectionId> at) const override {
    const logic::Event& event = graph_.events[index];
    Note note{in_quotes(event.id)};
    if (!at && event.at.size() == 1 && event.at.front() != logic::anywhere) at = event.at.front();
    if (at) append(note, reworded(section(*at), " in {}"));
    return note;
  }

  Note places(std::span<const SectionId> sections) const override {
    if (sections.empty()) return {};
    return reworded(listed(sections.size(), [&](std::size_t i) { return section(sections[i]); }),
                    sections.size() == 1 ? "the section {}" : "the sections {}");
  }

  std::vector<Note> bypassed_locks() const override {
    std::vector<Note> locks;
    for (const int index : logic::bypassed_locks(graph_)) locks.push_back(named_gate(index));
    return locks;
  }

  std::optional<Amended> amended(const logic::Change& change) const override {
    using enum logic::Change::Kind;
    Amended result;
    result.level = level_of(changed(graph_, std::span(&change, 1)));
    if (change.kind == move || change.kind == guard_event) {
      result.subject = event(change.index, std::nullopt);
      result.record.id = graph_.events[change.index].id;
    } else if (change.kind == two_way || change.kind == guard_gate || change.kind == unlock) {
      result.subject = named_gate(change.index);
      result.record.id = graph_.gates[change.index].id;
    }
    if (has_place(change.kind)) {
      result.place = section(change.at);
      result.record.section = graph_.sections[change.at];
    }
    return result;
  }

 private:
  Note section(SectionId index) const {
    return {in_quotes(graph_.sections[index]), {{Mark::Kind::section, index}}};
  }

  Note named_gate(int index) const {
    return {in_quotes(graph_.gates[index].id), {{Mark::Kind::gate, index}}};
  }

  logic::Graph graph_;
};

}  // namespace

std::unique_ptr<Level> level_of(logic::Graph graph) {
  return std::make_unique<GraphLevel>(std::move(graph));
}

}  // namespace wendgate::checking
