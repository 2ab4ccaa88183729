#include "charts/relief_inks.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "charts/tints.hpp"
#include "wendgate/render/relief.hpp"

namespace wendgate::render {
namespace {

constexpr int height_count = 1 << 16;

struct Stop {
  int at = 0;
  std::uint32_t colour = 0;
};

// The colours are those of the base pack's palette.
constexpr auto land_stops = std::to_array<Stop>({{0, 0xe8c886},
                                                 {20, 0xe8c886},
                                                 {50, 0x86c452},
                                                 {180, 0x52a044},
                                                 {340, 0x2f7a3e},
                                                 {480, 0x74803f},
                                                 {600, 0xa26e3f},
                                                 {720, 0x7a6f68},
                                                 {820, 0xa89c8c},
                                                 {880, 0xdde3ea},
                                                 {1000, 0xfbfdf6}});
constexpr auto sea_stops = std::to_array<Stop>(
    {{0, 0x62c4d0}, {60, 0x4fa4d8}, {200, 0x2f72b8}, {500, 0x22488c}, {1000, 0x1a2a5c}});

constexpr std::array land_lights{-520, -410, -300, -195, -95, 0, 90, 190, 300};
constexpr std::array sea_lights{-60, 0, 25};
constexpr int land_bands = 22;
constexpr int sea_bands = 18;

std::uint32_t colour_between(std::span<const Stop> stops, int at) {
  const auto next = std::ranges::lower_bound(stops.subspan(1), at, {}, &Stop::at);
  const Stop& last = *(next - 1);
  return mixed(last.colour, next->colour, (at - last.at) * 1000 / (next->at - last.at));
}

/// Where a band starts, of 1,000. Bands are narrow at the coast, where most of a map lies.
int start_of(int band, int bands) {
  return 500 * band / bands + 500 * band * band / (bands * bands);
}

}  // namespace

std::uint32_t land_colour(int rise) { return colour_between(land_stops, rise); }

std::uint32_t sea_colour(int depth) { return colour_between(sea_stops, depth); }

ReliefInks::ReliefInks(int sea_level)
    : sea_level_(sea_level),
      colours_{lit(0xc9eef5, 0), lit(0x4fa4d8, 0), lit(0x285ca0, 0)},
      bands_(height_count) {
  // `extent` is how far the heights run from the coast: up if positive, and down if not.
  const auto add_bands = [&](int bands, int extent, auto colour_at, std::span<const int> lights) {
    for (int band = 0; band < bands; ++band) {
      const int start = start_of(band, bands);
      const int end = start_of(band + 1, bands);
      const auto [low, high] = std::minmax({extent * start / 1000, extent * end / 1000});
      std::fill_n(bands_.begin() + sea_level + low, high - low,
                  static_cast<Pixel>(colours_.size()));
      for (const int light : lights) colours_.push_back(lit(colour_at((start + end) / 2), light));
    }
    for (int slope = -steepest; slope <= steepest; ++slope) {
      // Gentle slopes get most of the lights, so that plains show their folds too.
      const int light = slope * (slope < 0 ? -lights.front() : lights.back()) * 3 /
                        (steepest + 2 * std::abs(slope));
      const auto miss = [&](int other) { return std::abs(other - light); };
      lights_.push_back(
          static_cast<Pixel>(std::ranges::min_element(lights, {}, miss) - lights.begin()));
    }
  };
  add_bands(sea_bands, -sea_level, sea_colour, sea_lights);
  add_bands(land_bands, height_count - sea_level, land_colour, land_lights);
}

}  // namespace wendgate::render
