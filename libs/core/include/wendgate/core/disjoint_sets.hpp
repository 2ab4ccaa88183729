#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace wendgate {

/// Union-find. A set's root is always its lowest member.
class DisjointSets {
 public:
  explicit DisjointSets(int count = 0) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  int add() { return parents_.emplace_back(static_cast<int>(parents_.size())); }

  int root(int member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  /// False if the two were joined already.
  bool join(int a, int b) {
    a = root(a);
    b = root(b);
    parents_[std::max(a, b)] = std::min(a, b);
    return a != b;
  }

 private:
  std::vector<int> parents_;
};

}  // namespace wendgate
