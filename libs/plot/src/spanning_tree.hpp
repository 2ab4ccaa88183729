#pragma once

#include <vector>

#include "wendgate/plot/locks.hpp"

namespace wendgate::plot {

/// A level's minimal spanning tree, hung from its entrance.
struct SpanningTree {
  static constexpr int none = -1;

  struct Node {
    int parent = none;
    int gate = none;  ///< To the parent.
    int depth = 0;
    bool is_leaf = true;
  };

  explicit SpanningTree(const Level& level);

  /// How many gates lie between two sections on the tree.
  int distance(int a, int b) const;

  std::vector<Node> nodes;  ///< By section.
  std::vector<int> order;   ///< Sections, parents first.
};

}  // namespace wendgate::plot
