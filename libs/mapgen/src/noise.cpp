#include "wendgate/mapgen/noise.hpp"

#include <algorithm>
#include <array>

#include "heights/octaves.hpp"

namespace wendgate::mapgen {

Grid<std::int16_t> noise(Size size, NoiseOptions options, Random random) {
  Octaves octaves(size.width, options, noise_bound, random);
  Grid<std::int16_t> field(size);
  for (int y = 0; y < size.height; ++y) {
    std::copy_n(octaves.next_row(), size.width, field.row(y).begin());
  }
  return field;
}

Grid<std::uint8_t> percentiles(const Grid<std::int16_t>& field) {
  constexpr int sample_step = 7;
  const auto bin_of = [](int value) { return (value + noise_bound) >> 4; };
  const std::span<const std::int16_t> values = field.cells();
  std::array<int, noise_bound / 8> counts{};
  std::int64_t samples = 0;
  for (std::size_t i = 0; i < values.size(); i += sample_step, ++samples) {
    ++counts[bin_of(values[i])];
  }
  if (samples == 0) return Grid<std::uint8_t>(field.size());

  std::array<std::uint8_t, counts.size()> ranks{};
  std::int64_t lower = 0;
  for (std::size_t bin = 0; bin < counts.size(); ++bin) {
    ranks[bin] = static_cast<std::uint8_t>(std::min<std::int64_t>(lower * 100 / samples, 99));
    lower += counts[bin];
  }
  Grid<std::uint8_t> result(field.size());
  std::ranges::transform(values, result.cells().begin(),
                         [&](int value) { return ranks[bin_of(value)]; });
  return result;
}

}  // namespace wendgate::mapgen
