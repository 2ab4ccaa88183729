// Symmetric shadowcasting, by the rules that Albert Ford describes, a run of cells at a time.
//
// Each quarter of the view is swept in rows of growing depth. A wall casts the shadow of a line
// across its middle. A wall is seen if light touches that line, and a clear cell if light touches
// its centre: the centres of two cells are joined by the same ray from either end.

#include "wendgate/core/sight.hpp"

#include <algorithm>
#include <utility>

#include "map_checks.hpp"

namespace wendgate {
namespace {

// A slope is columns per row, in fixed point. It stands for a fraction over twice a depth, so a
// ray either meets the edge or centre of a cell exactly or misses by 2^-16 of a cell or more.
// Rounding moves it by less than 2^-24. A `hair` lies between, and so every comparison is exact.
constexpr int fraction_bits = 40;
constexpr std::int64_t one = std::int64_t{1} << fraction_bits;
constexpr std::int64_t hair = one >> 20;

int whole(std::int64_t fixed) { return static_cast<int>(fixed >> fraction_bits); }

/// The slope of the ray that passes between `column` and the column before it. The slow division
/// leaves `column` out, so that it can run while the row is still being searched.
std::int64_t slope_before(int column, int depth) {
  constexpr int spare_bits = 20;
  return (2 * column - 1) * ((one / 2 << spare_bits) / depth) >> spare_bits;
}

Point transposed(Point p) { return {p.y, p.x}; }

/// `p` as the quarter sees it: x across the way `facing`, and y along it.
Point turned(Point p, Direction facing) { return offset(facing).x == 0 ? p : transposed(p); }

bool in_radius(std::int64_t x, std::int64_t y, std::int64_t radius) {
  return x * x + y * y <= radius * (radius + 1);
}

/// Asks `sees(facing, depth, column)` of each quarter that holds `to`: two, on a diagonal.
template <class Sees>
bool seen_in_a_quarter(Point to, const Sees& sees) {
  const auto ask = [&](Direction facing, int depth, int column) {
    return depth >= std::abs(column) && sees(facing, depth, column);
  };
  return to == Point{} ||
         ask(to.y < 0 ? Direction::north : Direction::south, std::abs(to.y), to.x) ||
         ask(to.x < 0 ? Direction::west : Direction::east, std::abs(to.x), to.y);
}

}  // namespace

/// Carries beams through one quarter.
class FieldOfView::Caster {
 public:
  Caster(const SightMap& map, Point eye, Direction facing, int radius)
      : walls_(&map.walls(facing)),
        eye_(turned(eye, facing)),
        forward_(turned(offset(facing), facing).y),
        radius_(radius),
        deepest_(std::min(radius, forward_ < 0 ? eye_.y : walls_->size().height - 1 - eye_.y)) {}

  int deepest() const { return deepest_; }

  /// Follows `beam` row by row until it is spent. Calls `show` with the depth and the columns of
  /// what it shows of each, and `fork` with each part that walls split from it.
  template <class Show, class Fork>
  void follow(Beam beam, const Show& show, const Fork& fork) const {
    Columns open{-eye_.x, walls_->size().width - 1 - eye_.x};
    for (int depth = beam.depth; depth <= deepest_; ++depth) {
      const std::int64_t low = beam.low * depth;
      const std::int64_t high = beam.high * depth;
      Columns touched{std::max(whole(low + one / 2 + hair), open.first),
                      std::min(whole(high + one / 2 - hair), open.last)};
      if (!in_radius(depth, depth, radius_)) [[unlikely]] {
        trim(touched, open, depth);
      }
      const int first = touched.first;
      const int last = touched.last;
      if (first > last) return;

      const auto row = walls_->row(eye_.y + forward_ * depth);
      const auto find = [&](bool wall, int from) {
        return BitGrid::find(row, wall, eye_.x + from, eye_.x + last) - eye_.x;
      };
      const Columns centres{std::max(first, whole(low + one - hair)),
                            std::min(last, whole(high + hair))};
      if (find(true, first) > last) {
        show(depth, centres);
        continue;
      }
      int clear = find(false, first);
      if (clear > last) {
        show(depth, touched);
        return;
      }

      // Each gap but the last is forked. The beam goes on through that one.
      const int first_seen = clear == first ? centres.first : first;
      beam.low = std::max(beam.low, slope_before(clear, depth));
      int wall = find(true, clear);
      while (wall <= last) {
        clear = find(false, wall);
        if (clear > last) break;
        fork(Beam{beam.low, slope_before(wall, depth), depth + 1});
        beam.low = slope_before(clear, depth);
        wall = find(true, clear);
      }
      beam.high = std::min(beam.high, slope_before(std::min(wall, last + 1), depth));
      show(depth, Columns{first_seen, wall > last ? centres.last : last});
    }
  }

 private:
  /// Drops the columns that are out of the radius, from `open` too, as they stay out in later rows.
  void trim(Columns& touched, Columns& open, int depth) const {
    const auto is_out = [&](int column) {
      return touched.first <= touched.last && !in_radius(column, depth, radius_);
    };
    while (is_out(touched.first)) open.first = ++touched.first;
    while (is_out(touched.last)) open.last = --touched.last;
  }

  const BitGrid* walls_;
  Point eye_;  ///< In `walls_`.
  int forward_;
  int radius_;
  int deepest_;
};

SightMap::SightMap(Size size) : rows_(checked_size(size)), columns_({size.height, size.width}) {}

SightMap::SightMap(const Grid<std::uint8_t>& clear)
    : SightMap(clear, [](std::uint8_t value) { return value != 0; }) {}

void SightMap::set_clear(Point cell, bool clear) {
  check_on_map(cell, bounds());
  rows_.set(cell, !clear);
  columns_.set(transposed(cell), !clear);
}

// Only the beam aimed at the target is followed. It is narrower than a wall, so it never splits.
bool SightMap::sees(Point eye, Point target, int radius) const {
  if (radius < 0 || !bounds().contains(eye) || !bounds().contains(target)) return false;
  const Point to = target - eye;
  if (!in_radius(to.x, to.y, radius)) return false;
  return seen_in_a_quarter(to, [&](Direction facing, int depth, int column) {
    bool seen = false;
    const auto show = [&](int at_depth, FieldOfView::Columns columns) {
      if (at_depth == depth) seen = columns.first <= column && column <= columns.last;
    };
    FieldOfView::Caster(*this, eye, facing, steps_between(eye, target))
        .follow({std::max(slope_before(column, depth), -one),
                 std::min(slope_before(column + 1, depth), one)},
                show, [](auto) {});
    return seen;
  });
}

void FieldOfView::look(const SightMap& map, Point eye, int radius) {
  eye_ = eye;
  bounds_ = radius >= 0 && map.bounds().contains(eye) ? map.bounds() : Rect{};
  if (bounds_.empty()) return;
  for (const Direction facing : directions) {
    std::vector<Run>& runs = quarters_[static_cast<int>(facing)].runs;
    std::vector<int>& rows = quarters_[static_cast<int>(facing)].rows;
    const Caster caster(map, eye, facing, radius);
    runs.clear();
    if (std::ssize(rows) <= caster.deepest()) rows.resize(caster.deepest() + 1);
    int count = 0;
    const auto show = [&](int depth, Columns columns) {
      runs.push_back({columns, depth, std::exchange(rows[depth], count++)});
    };
    for (Beam beam{-one, one};;) {
      caster.follow(beam, show, [&](Beam part) { forks_.push_back(part); });
      if (forks_.empty()) break;
      beam = forks_.back();
      forks_.pop_back();
    }
  }
}

bool FieldOfView::sees(Point cell) const {
  return bounds_.contains(cell) &&
         seen_in_a_quarter(cell - eye_, [&](Direction facing, int depth, int column) {
           return quarter(facing).sees(depth, column);
         });
}

bool FieldOfView::Quarter::sees(int depth, int column) const {
  if (depth >= std::ssize(rows)) return false;
  // Links left by earlier looks are never cleared. They lead forward, or to another row.
  int before = static_cast<int>(runs.size());
  for (int at = rows[depth]; at < before && runs[at].depth == depth; at = runs[at].next) {
    if (runs[at].columns.first <= column && column <= runs[at].columns.last) return true;
    before = at;
  }
  return false;
}

FieldOfView::Columns FieldOfView::unshared(Direction facing, const Run& run) const {
  Columns own = run.columns;
  const int x = offset(facing).x * run.depth;
  if (x == 0) return own;
  if (own.first == -run.depth && quarter(Direction::north).sees(run.depth, x)) ++own.first;
  if (own.last == run.depth && quarter(Direction::south).sees(run.depth, x)) --own.last;
  return own;
}

}  // namespace wendgate
