#include <array>
#include <memory>

#include <libtcod/heightmap.h>
#include <libtcod/mersenne.h>
#include <libtcod/noise.h>

#include "bench.hpp"
#include "wendgate/mapgen/heights.hpp"

// Both sides allocate a map for each call, but for smoothing, which both do in place. Wendgate also
// stretches every map to the full range; libtcod is not asked to normalise its own.

namespace wendgate::bench {
namespace {

using namespace mapgen;

constexpr int side = 1024;
constexpr Size square{side, side};

auto tcod_map(int width) {
  return std::unique_ptr<TCOD_heightmap_t, decltype(&TCOD_heightmap_delete)>(
      TCOD_heightmap_new(width, width), TCOD_heightmap_delete);
}

/// The quicker of libtcod's two generators.
auto tcod_random() {
  return std::shared_ptr<std::remove_pointer_t<TCOD_random_t>>(
      TCOD_random_new_from_seed(TCOD_RNG_CMWC, 1), TCOD_random_delete);
}

/// Times a generator, with a new seed for each call.
template <class Options>
double seconds_to(Heights (*generate)(const Options&, Random), const Options& options) {
  std::uint64_t seed = 0;
  return seconds_for([&] { keep(generate(options, Random(++seed))); });
}

Times fractal(int width) {
  const auto random = tcod_random();
  const auto peer = [&] {
    TCOD_heightmap_mid_point_displacement(tcod_map(width).get(), random.get(), 0.55F);
  };
  return {seconds_to(fractal_heights, {.size = {width, width}}), seconds_for(peer)};
}

Times circles(CircleShape shape) {
  constexpr int count = 1000;
  constexpr Range radii{16, 128};
  Random random(1);
  const auto peer = [&] {
    const auto map = tcod_map(side);
    for (int made = 0; made < count; ++made) {
      const Point centre = random.in(Rect::of({}, square));
      const int radius = random.in(radii);
      TCOD_heightmap_add_hill(map.get(), centre.x, centre.y, radius, random.percent(50) ? 1 : -1);
    }
  };
  const CircleOptions options{square, shape, count, radii, false};
  return {seconds_to(circle_heights, options), seconds_for(peer)};
}

Times smoothing() {
  constexpr std::array dx{-1, 0, 1, -1, 0, 1, -1, 0, 1};
  constexpr std::array dy{-1, -1, -1, 0, 0, 0, 1, 1, 1};
  constexpr std::array<float, 9> weights{1, 1, 1, 1, 1, 1, 1, 1, 1};
  Heights heights = fractal_heights({.size = square}, Random(1));
  const auto map = tcod_map(side);
  std::ranges::copy(heights.cells(), map->values);
  const auto peer = [&] {
    TCOD_heightmap_kernel_transform(map.get(), 9, dx.data(), dy.data(), weights.data(), -1, 1e6);
  };
  return {seconds_for([&] { smooth(heights); }), seconds_for(peer)};
}

Times fractal_noise() {
  constexpr int period = 256;
  constexpr int octaves = 6;
  constexpr int periods = side / period;
  const auto random = tcod_random();
  const auto peer = [&] {
    TCOD_noise_t noise = TCOD_noise_new(2, 0.5F, 2, random.get());
    TCOD_noise_set_type(noise, TCOD_NOISE_SIMPLEX);
    TCOD_heightmap_add_fbm(tcod_map(side).get(), noise, periods, periods, 0, 0, octaves, 0, 1);
    TCOD_noise_delete(noise);
  };
  return {seconds_to(noise_heights, {square, period, octaves}), seconds_for(peer)};
}

const std::array rows{
    add_row({"Fractal heights, 1025x1025", "libtcod midpoint displacement", 60,
             [] { return fractal(1025); }}),
    add_row({"Fractal heights, 4097x4097", "libtcod midpoint displacement", 60,
             [] { return fractal(4097); }}),
    add_row({"Heights of 1,000 domed circles, 1024x1024", "libtcod add_hill", 8,
             [] { return circles(CircleShape::domed); }}),
    add_row({"Heights of 1,000 flat circles, 1024x1024", "libtcod add_hill", 40,
             [] { return circles(CircleShape::flat); }}),
    add_row({"Smoothing heights 3x3, 1024x1024", "libtcod kernel transform", 50, smoothing}),
    add_row({"Noise heights, 6 octaves, 1024x1024", "libtcod simplex fBm", 30, fractal_noise}),
};

}  // namespace
}  // namespace wendgate::bench
