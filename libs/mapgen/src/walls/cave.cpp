#include "wendgate/mapgen/cave.hpp"

#include <utility>
#include <vector>

#include "walls/cave_tunnels.hpp"
#include "walls/plots.hpp"
#include "wendgate/core/large.hpp"
#include "wendgate/core/regions.hpp"
#include "wendgate/mapgen/limits.hpp"
#include "wendgate/mapgen/noise.hpp"

namespace wendgate::mapgen {
namespace {

/// The chance of floor is shared by a square of this many cells a side.
constexpr int patch = 4;

/// Random floor, thicker in some parts of the map than in others.
Grid<Tile> scatter(const CaveOptions& options, Random random) {
  const auto [width, height] = options.size;
  const Grid<std::int16_t> swell = noise({width / patch + 1, height / patch + 1},
                                         {.period = 7, .octaves = 2}, random.stream("swell"));
  Grid<Tile> tiles = large_grid(options.size, Tile::wall);
  std::vector<int> chances(width);  // Out of 256.
  for (int y = 1; y < height - 1; ++y) {
    if (y == 1 || y % patch == 0) {
      for (int x = 0; x < width; ++x) {
        chances[x] = options.floor * 256 / 100 +
                     swell[{x / patch, y / patch}] * options.variety / (noise_bound / 2);
      }
    }
    const std::span<Tile> row = tiles.row(y);
    std::uint64_t rolls = 0;
    for (int x = 1; x < width - 1; ++x, rolls >>= 8) {
      if (x % 8 == 1) rolls = random.bits();
      row[x] = static_cast<int>(rolls & 0xff) < chances[x] ? Tile::floor : Tile::wall;
    }
  }
  return tiles;
}

/// One generation, in place. `rule` gets each inner cell and the floor in its 3x3 block.
template <class Rule>
void evolve(Grid<Tile>& tiles, const Rule& rule) {
  const int width = tiles.width();
  const auto sum = [](auto a, auto b, auto c) {
    return static_cast<std::uint8_t>(static_cast<int>(a) + static_cast<int>(b) +
                                     static_cast<int>(c));
  };
  std::vector<Tile> old_row(width, Tile::wall);
  std::vector<std::uint8_t> column_sums(width);
  const std::span<Tile> above = old_row;
  const std::span<std::uint8_t> columns = column_sums;
  for (int y = 1; y < tiles.height() - 1; ++y) {
    const std::span<Tile> row = tiles.row(y);
    const std::span<const Tile> below = tiles.row(y + 1);
    for (int x = 0; x < width; ++x) columns[x] = sum(above[x], row[x], below[x]);
    std::ranges::copy(row, above.begin());
    for (int x = 1; x < width - 1; ++x) {
      row[x] = rule(row[x], sum(columns[x - 1], columns[x], columns[x + 1]));
    }
  }
}

void fill_small_pockets(Grid<Tile>& tiles, int least_area) {
  const Regions<Tile> pockets(tiles);
  for (const auto& run : pockets.runs()) {
    if (pockets.regions()[run.region].area < least_area) tiles.fill(run.area(), Tile::wall);
  }
}

/// Gives each large stretch of solid rock a hollow for a tunnel to lead to. On a thin map, or with
/// little floor, the automaton leaves nothing else.
void hollow_bare_rock(Grid<Tile>& tiles, Random random) {
  const Rect inside = tiles.bounds().grown(-1);
  const EvenPlots plots = EvenPlots::no_larger_than({40, 40}, inside);
  for_each_cell(Rect::of({}, plots.count), [&](Point plot) {
    if (!is_rock(tiles, plots[plot])) return;
    const Point centre = random.in(plots[plot]);
    for (const Rect arm :
         {Rect{centre.x - 2, centre.y - 1, 5, 3}, Rect{centre.x - 1, centre.y - 2, 3, 5}}) {
      tiles.fill(arm.clipped(inside), Tile::floor);
    }
  });
}

}  // namespace

Grid<Tile> make_cave(const CaveOptions& options, Random random) {
  require_map_size(options.size);
  require_between("floor", options.floor, {0, 100});
  require_between("variety", options.variety, {0, 100});
  require_between("smoothing", options.smoothing, {0, 20});
  require_between("pocket", options.pocket, {0, 10'000});

  Grid<Tile> tiles = scatter(options, random);
  for (int generation = 0; generation < options.smoothing; ++generation) {
    evolve(tiles, [](Tile, std::uint8_t floors) { return floors >= 5 ? Tile::floor : Tile::wall; });
  }
  fill_small_pockets(tiles, options.pocket);
  hollow_bare_rock(tiles, random.stream("hollows"));
  join_pockets(tiles, random.stream("tunnels"));
  if (options.smoothing > 0) {
    // Wears away the spikes that digging left. Such a cell has floor at a side, so it is joined.
    evolve(tiles, [](Tile tile, std::uint8_t floors) { return floors >= 6 ? Tile::floor : tile; });
  }
  return tiles;
}

}  // namespace wendgate::mapgen
