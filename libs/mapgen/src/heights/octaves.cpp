#include "heights/octaves.hpp"

#include <algorithm>
#include <utility>

// Gradient noise separates. Along one row of the lattice it has a value and a southward slope in
// every column, and each row of cells is a fixed blend of those of the lattice rows above and
// below. So a cell costs four multiplications, done many cells at a time.

namespace wendgate::mapgen {
namespace {

struct LatticePoint {
  std::int16_t value;
  std::int16_t east;
  std::int16_t south;
};

/// With slopes alone, the noise would be 0 at every point of the lattice, which shows as a grid.
LatticePoint roll_point(int strength, Random& random) {
  const std::uint64_t bits = random.bits();
  const auto within = [&](int reach, int shift) {
    return static_cast<std::int16_t>(static_cast<std::int16_t>(bits >> shift) * reach / 32768);
  };
  return {within(strength / 4, 0), within(strength * 3 / 4, 16), within(strength * 3 / 4, 32)};
}

}  // namespace

Octaves::Octaves(int width, NoiseOptions options, int bound, Random random) : row_({width, 1}) {
  int period = options.period;
  // An octave adds at most its strength, and the strengths sum to under twice the first.
  int strength = bound / 2 - 32;
  octaves_.reserve(options.octaves);
  for (int octave = 0; octave < options.octaves; ++octave) {
    octaves_.emplace_back(width, std::max(period, 2), strength, Random(random.bits()));
    period = next_period(period);
    strength /= 2;
  }
}

std::int16_t* Octaves::next_row() {
  std::fill_n(row_[0], row_.size().width, 0);
  for (Octave& octave : octaves_) octave.add_row(row_[0]);
  return row_[0];
}

Octaves::Octave::Octave(int width, int period, int strength, Random random)
    : width_(width),
      period_(period),
      strength_(strength),
      random_(random),
      shift_(random_.in(Rect{0, 0, period, period})),
      weights_({period, 4}),
      lattice_({width + 2 * period, 4}) {
  constexpr std::int64_t one = almost_one;
  for (int step = 0; step < period; ++step) {
    const std::int64_t along = step * one / period;
    const std::int64_t eased = along * along * (3 * one - 2 * along) / (one * one);
    weights_[0][step] = one - eased;
    weights_[1][step] = (one - eased) * along / one;
    weights_[2][step] = eased;
    weights_[3][step] = eased * (along - one) / one;
  }
  roll_lattice_row();
  roll_lattice_row();
}

void Octaves::Octave::roll_lattice_row() {
  std::int16_t* values = lattice_[rolled_++];
  std::int16_t* slopes = lattice_[rolled_++];
  const std::int16_t* value_before = weights_[0];
  const std::int16_t* slope_before = weights_[1];
  const std::int16_t* value_after = weights_[2];
  const std::int16_t* slope_after = weights_[3];
  LatticePoint after = roll_point(strength_, random_);
  for (int x = 0; x < width_ + shift_.x; x += period_) {
    const LatticePoint before = std::exchange(after, roll_point(strength_, random_));
    for (int step = 0; step < period_; ++step) {
      values[x + step] = (before.value * value_before[step] + before.east * slope_before[step] +
                          after.value * value_after[step] + after.east * slope_after[step]) >>
                         15;
      slopes[x + step] =
          (before.south * value_before[step] + after.south * value_after[step]) >> 15;
    }
  }
}

void Octaves::Octave::add_row(std::int16_t* out) {
  if (shift_.y == period_) {
    shift_.y = 0;
    roll_lattice_row();
  }
  Blend blend{};
  for (int term = 0; term < 4; ++term) {
    blend.rows[term] = lattice_[rolled_ + term] + shift_.x;
    blend.weights[term] = weights_[term][shift_.y];
  }
  chosen_kernels()->add_blend(out, width_, blend);
  ++shift_.y;
}

}  // namespace wendgate::mapgen
