#include "wendgate/core/path_tree.hpp"

#include <algorithm>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "plain_walks.hpp"

namespace wendgate {
namespace {

RC_GTEST_PROP(PathTree, HoldsTheCheapestPathFromARootToEachCell, (std::uint64_t seed)) {
  Random random(seed);
  const Rect inside = Rect::of({1, 1}, {random.between(1, 16), 12});
  PlainWalks plain{Grid<std::uint8_t>({inside.width + 2, inside.height + 2})};
  const int dearest = random.pick(std::array{1, 4, PathTree::most_cost});
  for_each_cell(inside, [&](Point cell) {
    plain.costs[cell] = random.percent(30) ? 0 : random.between(1, dearest);
  });
  std::vector<Point> roots(random.between(1, 3));
  for (Point& root : roots) {
    root = random.in(inside);
    // The tree pays on the way out and the plain walk on the way in, so roots must cost alike.
    plain.costs[root] = 1;
  }

  const PathTree tree(plain.costs, roots);
  const auto expected = plain.distances_to(roots);
  for_each_cell(plain.costs.bounds(), [&](Point cell) {
    RC_ASSERT(tree.reaches(cell) == expected[cell].has_value());
    if (!expected[cell]) return;
    const std::vector<Point> path = tree.path_from(cell);
    RC_ASSERT(path.front() == cell && std::ranges::count(roots, path.back()) > 0);
    RC_ASSERT(plain.walk(cell, std::span(path).subspan(1)).value_or(-1) == *expected[cell]);
  });
}

}  // namespace
}  // namespace wendgate
