#include <array>

#include <fmt/core.h>

#include "bench.hpp"
#include "wendgate/core/distance_map.hpp"
#include "wendgate/map.hpp"
#include "wendgate/mapgen/cave.hpp"

// Ten times the cells may take twelve times as long.

namespace wendgate::bench {
namespace {

/// Each has ten times the cells of the last.
constexpr std::array growing_sides{325, 1025, 3241, 10249};

using Job = std::function<double(Size)>;

bool add_growth(std::string_view work, const Job& seconds) {
  const auto a_cell = [seconds](int side) { return seconds({side, side}) / side / side; };
  for (std::size_t step = 1; step < growing_sides.size(); ++step) {
    const int small = growing_sides[step - 1];
    const int large = growing_sides[step];
    add_row({fmt::format("Growth of {}, a cell of {}²", work, large),
             fmt::format("The same of {}²", small), 10.0 / 12,
             [=] { return Times{a_cell(large), a_cell(small)}; }});
  }
  return true;
}

double distances(const Grid<mapgen::Tile>& tiles) {
  const WalkMap map(tiles, mapgen::is_walkable, eight_way);
  Point source = tiles.bounds().centre();
  while (map.cost(source) == 0) ++source.x;
  DistanceMap measured;
  return seconds_for([&] { measured.measure(map, source); });
}

const bool rows = [] {
  for (const MapKind& kind : map_kinds()) {
    add_growth(kind.name, [name = kind.name](Size size) {
      // The processor would learn one small map's branches by heart.
      int seed = 0;
      return seconds_for(
          [&] { keep(BareMap({.kind = name, .seed = std::to_string(++seed), .size = size})); });
    });
  }
  add_growth("open distances",
             [](Size size) { return distances(Grid(size, mapgen::Tile::floor)); });
  return add_growth("cave distances",
                    [](Size size) { return distances(mapgen::make_cave({size}, Random(1))); });
}();

}  // namespace
}  // namespace wendgate::bench
