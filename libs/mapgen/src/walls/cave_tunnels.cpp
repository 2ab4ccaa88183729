#include "walls/cave_tunnels.hpp"

#include <tuple>
#include <utility>
#include <vector>

#include "wendgate/core/regions.hpp"

namespace wendgate::mapgen {
namespace {

using Pockets = Regions<Tile>;

/// A floor cell of a pocket.
struct Mouth {
  Point at;
  int pocket = -1;
};

/// A tunnel that could be dug.
struct Gap {
  Mouth from;
  Mouth to;

  int length() const { return steps_between(from.at, to.at); }
  auto rank() const { return std::tuple(length(), from.at.y, from.at.x, to.at.y, to.at.x); }
};

/// The rock between pockets that face each other along a row or a column. Some face none, so each
/// is also paired with the one before it in reading order.
std::vector<Gap> gaps_between(const Pockets& pockets, int width) {
  std::vector<Gap> gaps;
  const auto add = [&](Mouth from, Mouth to) {
    if (from.pocket < 0 || from.pocket == to.pocket) return;
    const Gap gap{from, to};
    if (gaps.empty() || gaps.back().from.pocket != from.pocket ||
        gaps.back().to.pocket != to.pocket) {
      gaps.push_back(gap);
    } else if (gap.length() < gaps.back().length()) {
      gaps.back() = gap;
    }
  };

  std::vector<Mouth> above(width);
  Mouth before;
  for (const Pockets::Run& run : pockets.runs()) {
    const Point start{run.begin, run.y};
    if (before.at.y == run.y || start == pockets.regions()[run.region].first) {
      add(before, {start, run.region});
    }
    for (int x = run.begin; x < run.end; ++x) {
      before = {{x, run.y}, run.region};
      add(std::exchange(above[x], before), before);
    }
  }
  return gaps;
}

/// Bends the line at a displaced midpoint, and each half likewise. What is left is dug by a brush
/// that always covers the cell it is on.
void dig_tunnel(Grid<Tile>& tiles, Point from, Point to, Random& random) {
  const Rect inside = tiles.bounds().grown(-1);
  const int length = steps_between(from, to);
  if (length > 3) {
    const Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
    const Point bend = random.in(Rect::of(middle).grown(length / 4).clipped(inside));
    dig_tunnel(tiles, from, bend, random);
    dig_tunnel(tiles, bend, to, random);
    return;
  }
  for (Point cell = from;;) {
    const Point corner = random.in(Rect{cell.x - 1, cell.y - 1, 2, 2});
    tiles.fill(Rect::of(corner, {2, 2}).clipped(inside), Tile::floor);
    if (cell == to) return;
    if (std::abs(to.x - cell.x) > std::abs(to.y - cell.y)) {
      cell.x += to.x > cell.x ? 1 : -1;
    } else {
      cell.y += to.y > cell.y ? 1 : -1;
    }
  }
}

}  // namespace

void join_pockets(Grid<Tile>& tiles, Random random) {
  const Pockets pockets(tiles);
  std::vector<Gap> gaps = gaps_between(pockets, tiles.width());
  std::ranges::sort(gaps, {}, &Gap::rank);
  DisjointSets joined(static_cast<int>(pockets.regions().size()));
  for (const Gap& gap : gaps) {
    if (joined.join(gap.from.pocket, gap.to.pocket)) {
      dig_tunnel(tiles, gap.from.at, gap.to.at, random);
    }
  }
}

}  // namespace wendgate::mapgen
