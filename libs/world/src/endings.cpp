#include "endings.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include <fmt/core.h>

// The graph's goal is a new section, to which a gate leads from each goal whose needs hold. The
// game ends at once in such a place, so every other move from it, mishaps too, needs them not to.

namespace wendgate::world {
namespace {

using logic::Condition;
using logic::SectionId;

class EndingMaker {
 public:
  EndingMaker(Survey& survey, const std::map<SectionId, Condition>& wins)
      : survey_(&survey), graph_(&survey.graph), everywhere_(survey.graph.sections.size()) {
    std::iota(everywhere_.begin(), everywhere_.end(), 0);
    graph_->goal = {};
    for (const auto& [section, needs] : wins) {
      if (needs.is_always()) {
        graph_->goal.at.push_back(section);
      } else {
        conditional_.emplace(section, needs);
      }
    }
    for (const logic::Gate& gate : graph_->gates) ids_.insert(gate.id);
    for (const logic::Event& event : graph_->events) ids_.insert(event.id);
  }

  void run() {
    if (!conditional_.empty()) {
      const std::vector<logic::Gate> gates = graph_->gates;
      for (std::size_t gate = 0; gate < gates.size(); ++gate) guard_gate(gate, gates[gate]);
      const std::vector<logic::Event> events = graph_->events;
      for (std::size_t event = 0; event < events.size(); ++event) guard_event(event, events[event]);
    }
    const auto end = static_cast<SectionId>(graph_->sections.size());
    graph_->sections.emplace_back("the end");
    survey_->areas.push_back(0);
    survey_->ending = end;
    graph_->goal.at.push_back(end);
    for (const auto& [section, needs] : conditional_) {
      graph_->gates.push_back({.id = unused_id("goal"),
                               .from = section,
                               .to = end,
                               .rule = {.needs = needs},
                               .one_way = true});
      survey_->gates.emplace_back();
    }
  }

 private:
  std::string unused_id(const std::string& name) {
    while (true) {
      std::string id = fmt::format("{}#{}", name, ++copies_);
      if (ids_.insert(id).second) return id;
    }
  }

  Condition unless_won(SectionId at, const Condition& needs) const {
    const auto found = conditional_.find(at);
    if (found == conditional_.end()) return needs;
    return Condition::both(needs, Condition::negation(found->second));
  }

  /// Splits it into one-way gates, which share its lock.
  void guard_gate(std::size_t index, const logic::Gate& gate) {
    std::vector<std::pair<SectionId, SectionId>> ways;
    if (gate.from == logic::anywhere) {
      for (const SectionId from : everywhere_) ways.emplace_back(from, gate.to);
    } else if (conditional_.contains(gate.from) || conditional_.contains(gate.to)) {
      ways.emplace_back(gate.from, gate.to);
      if (!gate.one_way) ways.emplace_back(gate.to, gate.from);
    }
    for (std::size_t way = 0; way < ways.size(); ++way) {
      logic::Gate part = gate;
      std::tie(part.from, part.to) = ways[way];
      part.one_way = true;
      part.rule.needs = unless_won(part.from, gate.rule.needs);
      if (way == 0) {
        graph_->gates[index] = std::move(part);
        continue;
      }
      part.id = unused_id(gate.id);
      graph_->gates.push_back(std::move(part));
      survey_->gates.push_back(survey_->gates[index]);
    }
  }

  /// Splits it into one event for each goal that it can be used from, and one for other places.
  void guard_event(std::size_t index, logic::Event event) {
    std::vector<std::vector<SectionId>> places(1);
    for (const SectionId at : event.at.front() == logic::anywhere ? everywhere_ : event.at) {
      (conditional_.contains(at) ? places.emplace_back() : places.front()).push_back(at);
    }
    if (places.front().empty()) places.erase(places.begin());
    if (places.size() > 1 && !event.repeat) {
      // Between them, the parts must still happen only once.
      const logic::NameId used = add_count();
      event.rule.needs =
          Condition::both(event.rule.needs, Condition::negation(Condition::has(used)));
      event.rule.gives.push_back({used});
    }
    for (std::size_t place = 0; place < places.size(); ++place) {
      logic::Event part = event;
      part.at = places[place];
      part.rule.needs = unless_won(part.at.front(), event.rule.needs);
      if (place == 0) {
        graph_->events[index] = std::move(part);
        continue;
      }
      part.id = unused_id(event.id);
      graph_->events.push_back(std::move(part));
      survey_->events.push_back(survey_->events[index]);
    }
  }

  logic::NameId add_count() {
    while (true) {
      const std::string name = fmt::format("used_{}", ++copies_);
      if (!graph_->names.find(name)) return graph_->names.intern(name);
    }
  }

  Survey* survey_;
  logic::Graph* graph_;
  std::vector<SectionId> everywhere_;
  std::map<SectionId, Condition> conditional_;
  std::set<std::string> ids_;
  int copies_ = 0;
};

}  // namespace

void add_endings(Survey& survey, const std::map<SectionId, Condition>& wins) {
  EndingMaker(survey, wins).run();
}

}  // namespace wendgate::world
