#include "walls/lake_steps.hpp"
#include "wendgate/mapgen/noise.hpp"

namespace wendgate::mapgen {
namespace {

/// Shapes are worked out in a square of this side, whatever the lake's size.
constexpr int unit = 1024;

struct Basin {
  Point centre;
  int radius = 0;

  /// `unit` at the centre, 0 at the rim, and less beyond.
  int depth_at(Point p) const {
    return unit - squared_length(p - centre) * 64 / (radius * radius / 16);
  }
};

/// Basins of unlike size along a bent line through the middle.
std::array<Basin, 5> chain_of_basins(Random& random) {
  constexpr int reach = unit * 3 / 10;
  const Point middle{unit / 2, unit / 2};
  const int slant = random.between(-reach, reach);
  const Point tip = random.percent(50) ? Point{reach, slant} : Point{slant, reach};
  const int bend = random.between(-40, 40);

  std::array<Basin, 5> basins;
  for (int along = -2; Basin & basin : basins) {
    const int aside = bend * (2 - along * along);
    const Point shift{(tip.x * along * 50 - tip.y * aside / 2) / 100,
                      (tip.y * along * 50 + tip.x * aside / 2) / 100};
    basin.centre = middle + shift;
    const int space = unit / 2 - std::max(std::abs(shift.x), std::abs(shift.y));
    const int most = std::clamp(space, unit / 8, unit * 3 / 10);
    basin.radius = random.between(most * 3 / 5, most);
    ++along;
  }
  return basins;
}

}  // namespace

Grid<Tile> lake_shape(int length, Random random) {
  const std::array<Basin, 5> basins = chain_of_basins(random);
  const Size size{length, length};
  const Grid<std::int16_t> ripple =
      noise(size, {.period = length / 4 + 2, .octaves = 2}, random.stream("ripple"));
  const Grid<std::int16_t> shoals =
      noise(size, {.period = length / 2 + 2, .octaves = 2}, random.stream("shoals"));
  Grid<Tile> shape(size, Tile::wall);
  const Rect inner = shape.bounds().grown(-1);
  for_each_cell(inner, [&](Point cell) {
    const Point at{(2 * cell.x + 1) * unit / (2 * length), (2 * cell.y + 1) * unit / (2 * length)};
    int depth = -unit * unit;
    for (const Basin& basin : basins) depth = std::max(depth, basin.depth_at(at));
    depth += ripple[cell] / 3;
    if (depth > 0) shape[cell] = Tile::shallows;
    if (depth > std::max(unit / 4 + shoals[cell] / 3, 0)) shape[cell] = Tile::deep_water;
  });
  for_each_cell(inner, [&](Point cell) {
    if (shape[cell] != Tile::deep_water) return;
    for (const Point step : around) {
      if (shape[cell + step] == Tile::wall) shape[cell + step] = Tile::shallows;
    }
  });
  return shape;
}

}  // namespace wendgate::mapgen
