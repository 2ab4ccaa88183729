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
// Rounding moves it by less than 2^-25. A `hair` lies between, and so every comparison is exact.
constexpr int fraction_bits = 40;
constexpr std::int64_t one = std::int64_t{1} << fraction_bits;
constexpr std::int64_t hair = one >> 20;

int whole(std::int64_t fixed) { return static_cast<int>(fixed >> fraction_bits); }

/// The slope of the ray that passes between `column` and the column before it.
std::int64_t slope_before(int column, int depth) { return (column * one - one / 2) / depth; }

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

/// Carries beams through one quarter, a row at a time.
class FieldOfView::Caster {
 public:
  Caster(const SightMap& map, Point eye, Direction facing, int radius)
      : walls_(&map.walls(facing)),
        row_(turned(eye, facing)),
        forward_(turned(offset(facing), facing).y),
        radius_(radius),
        deepest_(std::min(radius, forward_ < 0 ? row_.y : walls_->size().height - 1 - row_.y)) {}

  /// Moves to the next row, unless that is off the map or out of the radius.
  bool advance() {
    if (depth_ == deepest_) return false;
    ++depth_;
    row_.y += forward_;
    ++half_width_;
    while (!in_radius(half_width_, depth_, radius_)) --half_width_;
    open_ = {-std::min(half_width_, row_.x),
             std::min(half_width_, walls_->size().width - 1 - row_.x)};
    return true;
  }

  /// Returns what `beam` shows of this row, and calls `pass` with each part that gets through.
  template <class Pass>
  Columns cast(Beam beam, const Pass& pass) const {
    const std::int64_t low = beam.low * depth_;
    const std::int64_t high = beam.high * depth_;
    const Columns touched{std::max(whole(low + one / 2 + hair), open_.first),
                          std::min(whole(high + one / 2 - hair), open_.last)};
    if (touched.first > touched.last) return touched;

    Columns seen = touched;
    for (int clear = find(false, touched.first, touched.last); clear <= touched.last;) {
      const int wall = find(true, clear, touched.last);
      Beam part = beam;
      if (clear == touched.first) {
        seen.first = std::max(seen.first, whole(low + one - hair));
      } else {
        part.low = slope_before(clear, depth_);
      }
      if (wall > touched.last) {
        seen.last = std::min(seen.last, whole(high + hair));
        pass(part);
        break;
      }
      part.high = slope_before(wall, depth_);
      pass(part);
      clear = find(false, wall, touched.last);
    }
    return seen;
  }

 private:
  int find(bool wall, int first, int last) const {
    return walls_->find(wall, {row_.x + first, row_.y}, row_.x + last) - row_.x;
  }

  const BitGrid* walls_;
  Point row_;  ///< Column 0 of this row, in `walls_`.
  int forward_;
  int radius_;
  int deepest_;
  int depth_ = 0;
  int half_width_ = 0;
  Columns open_;  ///< The part of this row that is on the map and in the radius.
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
    FieldOfView::Caster caster(*this, eye, facing, any_distance);
    FieldOfView::Beam beam{std::max(slope_before(column, depth), -one),
                           std::min(slope_before(column + 1, depth), one)};
    bool lit = true;
    for (int row = 1; lit && caster.advance(); ++row) {
      lit = false;
      const FieldOfView::Columns seen = caster.cast(beam, [&](FieldOfView::Beam part) {
        beam = part;
        lit = true;
      });
      if (row == depth) return seen.first <= column && column <= seen.last;
    }
    return false;
  });
}

void FieldOfView::look(const SightMap& map, Point eye, int radius) {
  eye_ = eye;
  bounds_ = radius >= 0 && map.bounds().contains(eye) ? map.bounds() : Rect{};
  if (bounds_.empty()) return;
  for (const Direction facing : directions) {
    std::vector<Beam>& beams = quarters_[static_cast<int>(facing)].beams;
    std::vector<int>& starts = quarters_[static_cast<int>(facing)].starts;
    beams.assign(1, {-one, one});
    starts.assign(1, 0);
    Caster caster(map, eye, facing, radius);
    for (int next = 0; next < std::ssize(beams) && caster.advance();) {
      for (const int end = static_cast<int>(beams.size()); next < end; ++next) {
        const Columns seen = caster.cast(beams[next], [&](Beam part) { beams.push_back(part); });
        beams[next].seen = seen;
      }
      starts.push_back(next);
    }
  }
}

bool FieldOfView::sees(Point cell) const {
  return bounds_.contains(cell) &&
         seen_in_a_quarter(cell - eye_, [&](Direction facing, int depth, int column) {
           return quarters_[static_cast<int>(facing)].sees(depth, column);
         });
}

bool FieldOfView::Quarter::sees(int at_depth, int column) const {
  if (at_depth > depth()) return false;
  const std::span<const Beam> across = row(at_depth);
  const auto beam = std::ranges::partition_point(
      across, [&](const Beam& each) { return each.seen.last < column; });
  return beam != across.end() && beam->seen.first <= column;
}

FieldOfView::Columns FieldOfView::unshared(Direction facing, int depth, Columns seen) const {
  const int x = offset(facing).x * depth;
  if (x == 0) return seen;
  const auto holds = [&](Direction other) {
    return quarters_[static_cast<int>(other)].sees(depth, x);
  };
  if (seen.first == -depth && holds(Direction::north)) ++seen.first;
  if (seen.last == depth && holds(Direction::south)) --seen.last;
  return seen;
}

}  // namespace wendgate
