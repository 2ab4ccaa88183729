#include <algorithm>
#include <string>
#include <utility>

#include "wendgate/logic/repair.hpp"

namespace wendgate::logic {
namespace {

using Kind = Change::Kind;

Condition respelt(const Condition& condition, NameId wrong, NameId right) {
  if (condition.kind() == Condition::Kind::comparison) {
    const NameId name = condition.name() == wrong ? right : condition.name();
    return Condition::compare(name, condition.relation(), condition.number());
  }
  std::vector<Condition> parts(condition.parts().size());
  std::ranges::transform(condition.parts(), parts.begin(),
                         [&](const Condition& part) { return respelt(part, wrong, right); });
  if (condition.kind() == Condition::Kind::negation) return Condition::negation(parts.front());
  return Condition::joined(condition.kind(), std::move(parts));
}

void respell(Amounts& prices, NameId wrong, NameId right) {
  const auto price = std::ranges::find(prices, wrong, &Amount::name);
  if (price == prices.end()) return;
  const auto twin = std::ranges::find(prices, right, &Amount::name);
  if (twin == prices.end()) {
    price->name = right;
    return;
  }
  twin->count = std::min(twin->count + price->count, largest_number);
  prices.erase(price);
}

std::string unused_id(const Graph& graph) {
  std::string id = "repair";
  while (std::ranges::count(graph.gates, id, &Gate::id) > 0 ||
         std::ranges::count(graph.events, id, &Event::id) > 0) {
    id += '+';
  }
  return id;
}

void make(Graph& graph, const Change& change) {
  switch (change.kind) {
    case Kind::respell:
      for (Gate& gate : graph.gates) amend(gate.rule, change);
      for (Event& event : graph.events) amend(event.rule, change);
      for (Quest& quest : graph.quests) {
        quest.settled = respelt(quest.settled, change.index, change.amount.name);
      }
      graph.goal.needs = respelt(graph.goal.needs, change.index, change.amount.name);
      break;
    case Kind::two_way: graph.gates[change.index].one_way = false; break;
    case Kind::move: graph.events[change.index].at = {change.at}; break;
    case Kind::add_pickup:
    case Kind::add_switch:
      graph.events.push_back(
          {unused_id(graph), {change.at}, added_rule(change), change.kind == Kind::add_switch});
      break;
    case Kind::guard_event: amend(graph.events[change.index].rule, change); break;
    case Kind::guard_gate:
    case Kind::unlock: amend(graph.gates[change.index].rule, change); break;
    case Kind::way_back:
      graph.gates.push_back(
          {.id = unused_id(graph), .from = change.at, .to = graph.start, .one_way = true});
      break;
  }
}

}  // namespace

void amend(Rule& rule, const Change& change) {
  const auto [name, count] = change.amount;
  if (change.kind == Kind::respell) {
    rule.needs = respelt(rule.needs, change.index, name);
    respell(rule.spends, change.index, name);
  } else if (change.kind == Kind::unlock) {
    rule.needs = {};
    rule.spends.clear();
  } else {
    rule.needs = Condition::both(rule.needs, Condition::has(name, count));
  }
}

Rule added_rule(const Change& change) {
  if (change.kind == Kind::add_switch) return {.toggles = {change.amount.name}};
  return {.gives = {change.amount}};
}

Graph changed(Graph graph, std::span<const Change> changes) {
  for (const Change& change : changes) make(graph, change);
  return graph;
}

}  // namespace wendgate::logic
