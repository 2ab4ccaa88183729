#include "heights/midpoints.hpp"

#include <algorithm>
#include <utility>

#include "heights/relief.hpp"
#include "heights/rows.hpp"

namespace wendgate::mapgen {
namespace {

using Weights = std::array<std::int16_t, 4>;

/// For four points in a line, in 32nds, to give the value halfway between the middle two.
Weights halfway(bool curved, int thirty_second) {
  const auto outer = static_cast<std::int16_t>((curved ? -2 : 0) * thirty_second);
  const auto inner = static_cast<std::int16_t>(16 * thirty_second - outer);
  return {outer, inner, inner, outer};
}

/// Doubles a lattice that arrives a row at a time. Of each square it makes:
///
///     corner   across   (corner)      across: between two corners, moved by up to reach.x
///     down     centre   (down)        down:   the same, by up to reach.y
///     (corner) (across) (corner)      centre: the mean of the four midpoints around it
///
/// The outermost points of the lattice only guide the curves, and are left out of the result.
class Doubler {
 public:
  Doubler(int width, Point reach, bool curved, Random random)
      : width_(width),
        reach_(reach),
        whole_(halfway(curved, 1024)),
        half_(halfway(curved, 512)),
        random_(random),
        corners_({width, 4}),
        across_({width, 4}),
        between_({width, 2}) {}

  /// Where the next row of the lattice is to be written.
  std::int16_t* inlet() { return corners_[taken_]; }

  bool needs_row() const { return taken_ < given_ / 2 + 4; }

  void take_row() {
    displace(across_[taken_], reach_.x, along(corners_[taken_], whole_));
    ++taken_;
  }

  void give_row(std::int16_t* out) {
    const int first = given_ / 2;
    if (given_++ % 2 == 0) {
      kernels_->interleave(out, width_ - 2, corners_[first + 1] + 1, across_[first + 1]);
      return;
    }
    std::int16_t* down = between_[0];
    std::int16_t* centres = between_[1];
    displace(down, reach_.y, through(corners_, first, whole_));
    std::fill_n(centres, width_, 0);
    kernels_->add_blend(centres, width_, through(across_, first, half_));
    kernels_->add_blend(centres, width_, along(down, half_));
    kernels_->interleave(out, width_ - 2, down + 1, centres);
  }

 private:
  static Blend along(const std::int16_t* row, Weights weights) {
    return {{row, row + 1, row + 2, row + 3}, weights};
  }
  static Blend through(Rows<>& rows, int first, Weights weights) {
    return {{rows[first], rows[first + 1], rows[first + 2], rows[first + 3]}, weights};
  }

  void displace(std::int16_t* out, int reach, const Blend& from) {
    kernels_->scatter(out, width_, reach, static_cast<std::uint32_t>(random_.bits()));
    kernels_->add_blend(out, width_, from);
  }

  const Kernels* kernels_ = chosen_kernels();
  int width_;
  Point reach_;
  Weights whole_;
  Weights half_;
  Random random_;
  Rows<> corners_;
  Rows<> across_;
  Rows<> between_;
  int taken_ = 0;
  int given_ = 0;
};

/// Each doubler draws rows from the one before as it needs them, so all the work stays in cache.
void next_row(std::span<Doubler> doublers, std::span<const std::int16_t>& lattice, int width,
              std::int16_t* out) {
  if (doublers.empty()) {
    std::copy_n(lattice.begin(), width, out);
    lattice = lattice.subspan(width);
    return;
  }
  Doubler& last = doublers.back();
  while (last.needs_row()) {
    next_row(doublers.first(doublers.size() - 1), lattice, width, last.inlet());
    last.take_row();
  }
  last.give_row(out);
}

}  // namespace

Size lattice_for(Size size, int doublings) {
  for (; doublings > 0; --doublings) size = {(size.width + 1) / 2 + 3, (size.height + 1) / 2 + 3};
  return size;
}

Heights displace_midpoints(const Grid<std::int16_t>& lattice, Size size,
                           const std::vector<Point>& reaches, bool curved, Random& random) {
  int doublings = static_cast<int>(reaches.size());
  assert(lattice.size() == lattice_for(size, doublings));
  std::vector<Doubler> doublers;
  doublers.reserve(doublings);
  for (const Point reach : reaches) {
    doublers.emplace_back(lattice_for(size, doublings--).width, reach, curved,
                          Random(random.bits()));
  }
  std::span<const std::int16_t> unread = lattice.cells();
  Rows row({size.width, 1});
  Relief relief(size);
  for (int y = 0; y < size.height; ++y) {
    next_row(doublers, unread, lattice.width(), row[0]);
    relief.append(row[0]);
  }
  return std::move(relief).finish();
}

}  // namespace wendgate::mapgen
