#include "spanning_tree.hpp"

#include <algorithm>
#include <numeric>

#include "wendgate/core/disjoint_sets.hpp"

namespace wendgate::plot {
namespace {

/// Goes breadth first over `gates`, and tells `visit(section, parent, gate)` of each new section.
template <class Visit>
void explore(const Level& level, const std::vector<int>& gates, int root, const Visit& visit) {
  std::vector<std::vector<int>> gates_of(level.sections);
  for (const int gate : gates) {
    gates_of[level.gates[gate].a].push_back(gate);
    gates_of[level.gates[gate].b].push_back(gate);
  }
  std::vector<bool> seen(level.sections);
  std::vector<int> queue{root};
  seen[root] = true;
  for (std::size_t next = 0; next < queue.size();) {
    const int parent = queue[next++];
    for (const int gate : gates_of[parent]) {
      const int section = level.gates[gate].a + level.gates[gate].b - parent;
      if (seen[section]) continue;
      seen[section] = true;
      queue.push_back(section);
      visit(section, parent, gate);
    }
  }
}

std::vector<int> all_gates(const Level& level) {
  std::vector<int> gates(level.gates.size());
  std::iota(gates.begin(), gates.end(), 0);
  return gates;
}

/// Kruskal's algorithm.
std::vector<int> lightest_gates(const Level& level) {
  std::vector<int> gates = all_gates(level);
  std::ranges::stable_sort(gates, {}, [&](int gate) { return level.gates[gate].weight; });
  DisjointSets sets(level.sections);
  std::vector<int> kept;
  for (const int gate : gates) {
    if (sets.join(level.gates[gate].a, level.gates[gate].b)) kept.push_back(gate);
  }
  return kept;
}

}  // namespace

SpanningTree::SpanningTree(const Level& level) : nodes(level.sections), order{level.entrance} {
  explore(level, lightest_gates(level), level.entrance, [&](int section, int parent, int gate) {
    nodes[section] = {.parent = parent, .gate = gate, .depth = nodes[parent].depth + 1};
    nodes[parent].is_leaf = false;
    order.push_back(section);
  });
}

int SpanningTree::distance(int a, int b) const {
  int gates = 0;
  for (; a != b; ++gates) {
    int& deeper = nodes[a].depth > nodes[b].depth ? a : b;
    deeper = nodes[deeper].parent;
  }
  return gates;
}

std::vector<int> distances_from(const Level& level, int section) {
  std::vector<int> distances(level.sections);
  explore(level, all_gates(level), section,
          [&](int found, int parent, int) { distances[found] = distances[parent] + 1; });
  return distances;
}

}  // namespace wendgate::plot
