#pragma once

#include <algorithm>
#include <vector>

#include "wendgate/core/disjoint_sets.hpp"
#include "wendgate/core/large.hpp"

namespace wendgate {

/// The patches of a grid whose cells hold one value and are joined by their sides. Cells that hold
/// `T{}` are in none. Regions are numbered in reading order.
///
/// It works on runs of equal cells, of which a map has far fewer than it has cells.
template <class T>
class Regions {
 public:
  struct Region {
    T value{};
    Point first;
    int area = 0;
  };

  struct Run {
    T value{};
    int y = 0;
    int begin = 0;
    int end = 0;
    int region = 0;

    Rect area() const { return {begin, y, end - begin, 1}; }
  };

  /// Region `b` lies just east or south of region `a`. A pair may be listed many times.
  struct Contact {
    int a = 0;
    int b = 0;
    Direction way = Direction::east;

    friend auto operator<=>(const Contact&, const Contact&) = default;
  };

  explicit Regions(const Grid<T>& grid) : Regions(grid, [](T) { return true; }) {}

  /// Each cell whose value fails `joins` is a region by itself.
  template <class Joins>
  Regions(const Grid<T>& grid, const Joins& joins) : size_(grid.size()) {
    reserve_large(runs_, count_runs(grid));
    DisjointSets sets;
    int above = 0;
    for (int y = 0; y < grid.height(); ++y) {
      const int row = static_cast<int>(runs_.size());
      add_runs(grid.row(y), y, joins, sets);
      link_rows(above, row, joins, sets);
      above = row;
    }
    number(sets);
  }

  const std::vector<Region>& regions() const { return regions_; }
  const std::vector<Run>& runs() const { return runs_; }
  const std::vector<Contact>& contacts() const { return contacts_; }

  /// A grid that holds `label(region)` in each region's cells.
  template <class Value, class Label>
  Grid<Value> painted(Value elsewhere, const Label& label) const {
    Grid<Value> grid(size_, elsewhere);
    for (const Run& run : runs_) {
      std::fill_n(&grid[{run.begin, run.y}], run.end - run.begin, label(run.region));
    }
    return grid;
  }

 private:
  /// But for the cells that stand alone. Counting costs far less than growing a long list.
  static std::size_t count_runs(const Grid<T>& grid) {
    const std::span<const T> cells = grid.cells();
    int count = grid.height();
    for (std::size_t at = 1; at < cells.size(); ++at) {
      count += static_cast<int>(cells[at] != cells[at - 1]) * static_cast<int>(cells[at] != T{});
    }
    return count;
  }

  template <class Joins>
  void add_runs(std::span<const T> cells, int y, const Joins& joins, DisjointSets& sets) {
    const int width = size_.width;
    for (int begin = 0, end = 0; begin < width; begin = end) {
      const T value = cells[begin];
      end = begin + 1;
      if (value == T{} || joins(value)) {
        while (end < width && cells[end] == value) ++end;
      }
      if (value == T{}) continue;
      const int run = sets.add();
      if (begin > 0 && cells[begin - 1] != T{}) {
        contacts_.push_back({run - 1, run, Direction::east});
      }
      runs_.push_back({value, y, begin, end, run});
    }
  }

  template <class Joins>
  void link_rows(int above, int row, const Joins& joins, DisjointSets& sets) {
    const int row_end = static_cast<int>(runs_.size());
    for (int below = row; above < row && below < row_end;) {
      const Run& a = runs_[above];
      const Run& b = runs_[below];
      if (a.begin < b.end && b.begin < a.end) {
        if (a.value == b.value && joins(a.value)) {
          sets.join(above, below);
        } else {
          contacts_.push_back({above, below, Direction::south});
        }
      }
      ++(a.end < b.end ? above : below);
    }
  }

  void number(DisjointSets& sets) {
    for (Run& run : runs_) {
      const int root = sets.root(run.region);
      if (root == run.region) {
        run.region = static_cast<int>(regions_.size());
        regions_.push_back({run.value, {run.begin, run.y}, 0});
      } else {
        run.region = runs_[root].region;
      }
      regions_[run.region].area += run.end - run.begin;
    }
    for (Contact& contact : contacts_) {
      contact = {runs_[contact.a].region, runs_[contact.b].region, contact.way};
    }
  }

  Size size_;
  std::vector<Region> regions_;
  std::vector<Run> runs_;
  std::vector<Contact> contacts_;
};

}  // namespace wendgate
