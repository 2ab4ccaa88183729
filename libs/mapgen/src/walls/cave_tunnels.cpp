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
};

/// The rock between pockets that face each other along a row or a column, listed by its length.
/// Some face none, so each is also paired with the one before it in reading order.
std::vector<std::vector<Gap>> gaps_between(const Pockets& pockets, Size size) {
  std::vector<std::vector<Gap>> gaps(size.width + size.height);
  Gap best;  // Of the latest ones, which all join the same pockets.
  const auto list_best = [&] {
    if (best.from.pocket >= 0) gaps[best.length()].push_back(best);
  };
  const auto add = [&](Mouth from, Mouth to) {
    if (from.pocket < 0 || from.pocket == to.pocket) return;
    const Gap gap{from, to};
    const bool is_rival = best.from.pocket == from.pocket && best.to.pocket == to.pocket;
    if (!is_rival) list_best();
    if (!is_rival || gap.length() < best.length()) best = gap;
  };

  std::vector<Mouth> above(size.width);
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
  list_best();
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
  DisjointSets joined(static_cast<int>(pockets.regions().size()));
  const auto is_needless = [&](const Gap& gap) {
    return joined.root(gap.from.pocket) == joined.root(gap.to.pocket);
  };
  for (std::vector<Gap>& gaps : gaps_between(pockets, tiles.size())) {
    std::erase_if(gaps, is_needless);  // Which leaves few to sort.
    std::ranges::sort(gaps, {}, [](const Gap& gap) {
      return std::tie(gap.from.at.y, gap.from.at.x, gap.to.at.y, gap.to.at.x);
    });
    for (const Gap& gap : gaps) {
      if (joined.join(gap.from.pocket, gap.to.pocket)) {
        dig_tunnel(tiles, gap.from.at, gap.to.at, random);
      }
    }
  }
}

}  // namespace wendgate::mapgen
