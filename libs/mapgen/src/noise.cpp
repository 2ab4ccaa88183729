#include "wendgate/mapgen/noise.hpp"

#include <array>
#include <utility>
#include <vector>

// Gradient noise separates. Along one row of the lattice it has a value and a southward slope in
// every column, and each row of cells is a fixed blend of those of the lattice rows above and below.
// So a cell costs four multiplications, which the compiler does many cells at a time.

namespace wendgate::mapgen {
namespace {

constexpr int unit = 1 << 14;

/// How much the value and slope of the lattice points before and after a cell count there.
struct Blend {
  std::int16_t value_before;
  std::int16_t slope_before;
  std::int16_t value_after;
  std::int16_t slope_after;
};

std::vector<Blend> blends(int period) {
  std::vector<Blend> blends;
  for (int step = 0; step < period; ++step) {
    const int along = step * unit / period;
    const int eased = along * along / unit * (3 * unit - 2 * along) / unit;
    blends.push_back({static_cast<std::int16_t>(unit - eased),
                      static_cast<std::int16_t>((unit - eased) * along / unit),
                      static_cast<std::int16_t>(eased),
                      static_cast<std::int16_t>(eased * (along - unit) / unit)});
  }
  return blends;
}

struct LatticeRow {
  std::vector<std::int16_t> values;
  std::vector<std::int16_t> slopes;
};

void roll_row(LatticeRow& row, int width, const std::vector<Blend>& blend, int strength,
              Random& random) {
  const int period = static_cast<int>(blend.size());
  const int spans = (width + period - 1) / period;
  row.values.resize(spans * period);
  row.slopes.resize(spans * period);
  const Rect gradients = Rect::of(Point{}).grown(strength);
  Point after = random.in(gradients);
  for (int x = 0; x < width; x += period) {
    const Point before = std::exchange(after, random.in(gradients));
    for (int step = 0; step < period; ++step) {
      const Blend& b = blend[step];
      row.values[x + step] = (before.x * b.slope_before + after.x * b.slope_after) >> 14;
      row.slopes[x + step] = (before.y * b.value_before + after.y * b.value_after) >> 14;
    }
  }
}

/// A quarter of `a` times `b` over `unit`: the high half of a 16-bit product.
std::int16_t scaled(std::int16_t a, std::int16_t b) { return static_cast<std::int16_t>((a * b) >> 16); }

void add_octave(Grid<std::int16_t>& field, int period, int strength, Random& random) {
  const std::vector<Blend> blend = blends(period);
  const Point shift = random.in(Rect{0, 0, period, period});
  const int width = field.width();
  LatticeRow above;
  LatticeRow below;
  roll_row(below, width + shift.x, blend, strength, random);
  for (int y = 0; y < field.height(); ++y) {
    const int step = (y + shift.y) % period;
    if (y == 0 || step == 0) {
      std::swap(above, below);
      roll_row(below, width + shift.x, blend, strength, random);
    }
    const Blend b = blend[step];
    const std::span<std::int16_t> cells = field.row(y);
    for (int x = 0; x < width; ++x) {
      const int at = x + shift.x;
      cells[x] += scaled(above.values[at], b.value_before) + scaled(above.slopes[at], b.slope_before) +
                  scaled(below.values[at], b.value_after) + scaled(below.slopes[at], b.slope_after);
    }
  }
}

}  // namespace

Grid<std::int16_t> noise(Size size, NoiseOptions options, Random random) {
  Grid<std::int16_t> field(size);
  int period = options.period;
  // An octave adds at most a quarter of its strength, and the strengths sum to under twice the first.
  int strength = 2 * noise_bound - 64;
  for (int octave = 0; octave < options.octaves; ++octave) {
    add_octave(field, std::max(period, 2), strength, random);
    period = period * 6 / 13;  // Not quite half, so that the lattices do not line up.
    strength /= 2;
  }
  return field;
}

Grid<std::uint8_t> percentiles(const Grid<std::int16_t>& field) {
  constexpr int sample_step = 7;
  const auto bin_of = [](int value) { return (value + noise_bound) >> 4; };
  const std::span<const std::int16_t> values = field.cells();
  std::array<int, noise_bound / 8> counts{};
  std::int64_t samples = 0;
  for (std::size_t i = 0; i < values.size(); i += sample_step, ++samples) ++counts[bin_of(values[i])];

  std::array<std::uint8_t, counts.size()> ranks{};
  std::int64_t lower = 0;
  for (std::size_t bin = 0; bin < counts.size(); ++bin) {
    ranks[bin] = static_cast<std::uint8_t>(std::min<std::int64_t>(lower * 100 / samples, 99));
    lower += counts[bin];
  }
  Grid<std::uint8_t> result(field.size());
  std::ranges::transform(values, result.cells().begin(), [&](int value) { return ranks[bin_of(value)]; });
  return result;
}

}  // namespace wendgate::mapgen
