#include "prover/slice.hpp"

#include "prover/puzzle.hpp"

namespace wendgate::logic {

Marks names_that_matter(const Graph& graph, const Condition& target) {
  Marks matter(graph.names.size());
  std::vector<NameId> pending;
  const auto keep = [&](NameId name) {
    if (matter.add(name)) pending.push_back(name);
  };
  const auto keep_read = [&](const Rule& rule) {
    for_each_name(rule.needs, keep);
    for (const Amount& cost : rule.spends) keep(cost.name);
  };
  for_each_name(target, keep);
  for_each_name(graph.goal.needs, keep);
  for (const Gate& gate : graph.gates) keep_read(gate.rule);

  const Lists writers(graph.names.size(), [&](const auto& add) {
    for (int event = 0; event < std::ssize(graph.events); ++event) {
      for_each_change(graph.events[event].rule,
                      [&](NameId name, Drift /*any*/) { add(name, event); });
    }
  });
  Marks kept_events(static_cast<int>(graph.events.size()));
  while (!pending.empty()) {
    const NameId name = pending.back();
    pending.pop_back();
    for (const int event : writers[name]) {
      if (kept_events.add(event)) keep_read(graph.events[event].rule);
    }
  }
  return matter;
}

}  // namespace wendgate::logic
