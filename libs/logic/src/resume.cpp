#include "wendgate/logic/resume.hpp"

namespace wendgate::logic {

Graph resumed(const Graph& graph, const State& state) {
  Graph rest = graph;
  rest.start = state.at;
  rest.inventory.clear();
  for (NameId name = 0; name < std::ssize(state.counts); ++name) {
    if (state.counts[name] > 0) rest.inventory.push_back({name, state.counts[name]});
  }
  const Play play(graph);
  for (int index = 0; index < std::ssize(rest.gates); ++index) {
    if (!state.opened[play.lock_of(index)]) continue;
    rest.gates[index].rule.spends.clear();
    rest.gates[index].rule.gives.clear();
  }
  for (int index = 0; index < std::ssize(rest.events); ++index) {
    if (state.used[index]) rest.events[index].rule = {.needs = Condition::never()};
  }
  return rest;
}

}  // namespace wendgate::logic
