#include "wendgate/core/regions.hpp"

#include <set>

#include "wendgate/testing/properties.hpp"

namespace wendgate {
namespace {

using testing::any_of;

constexpr int loner = 3;

void flood(const Grid<int>& grid, Grid<int>& labels, Point cell, int label) {
  labels[cell] = label;
  for (const Point side : sides) {
    const Point next = cell + side;
    if (grid[cell] != loner && grid.value_or(next, 0) == grid[cell] && labels[next] < 0) {
      flood(grid, labels, next, label);
    }
  }
}

RC_GTEST_PROP(Regions, MatchAPlainFloodFill, ()) {
  const int width = any_of(1, 14);
  Grid<int> grid({width, any_of(1, 14)});
  Random random = testing::any_random();
  for (int& cell : grid.cells()) cell = random.pick(std::array{0, 1, 1, 1, 2, 2, loner});

  Grid<int> labels(grid.size(), -1);
  int count = 0;
  for_each_cell(grid.bounds(), [&](Point cell) {
    if (grid[cell] != 0 && labels[cell] < 0) flood(grid, labels, cell, count++);
  });
  std::set<Regions<int>::Contact> contacts;
  for_each_cell(grid.bounds(), [&](Point cell) {
    for (const Direction way : {Direction::east, Direction::south}) {
      const int next = labels.value_or(cell + offset(way), -1);
      if (labels[cell] >= 0 && next >= 0 && next != labels[cell]) {
        contacts.insert({labels[cell], next, way});
      }
    }
  });

  const Regions<int> regions(grid, [](int value) { return value != loner; });
  RC_ASSERT(regions.painted(-1, [](int region) { return region; }) == labels);
  RC_ASSERT(std::set(regions.contacts().begin(), regions.contacts().end()) == contacts);
  for (int region = 0; region < count; ++region) {
    RC_ASSERT(regions.regions()[region].area == std::ranges::count(labels.cells(), region));
  }
}

}  // namespace
}  // namespace wendgate
