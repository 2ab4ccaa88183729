#include <tuple>
#include <vector>

#include "walls/axis.hpp"
#include "walls/lake_steps.hpp"
#include "walls/short_walks.hpp"

namespace wendgate::mapgen {
namespace {

/// A line of deep water between two walkable cells.
struct Span {
  Point from;
  Point to;
  Rect deck;
  int cost = 0;  ///< Its length, and more where it runs beside a wall or a shore.

  auto rank() const { return std::tuple(cost, from.y, from.x, to.x); }
};

std::vector<Span> spans_in(const Grid<Tile>& tiles, const Grid<Tile>& before, Rect area) {
  const auto is_deep = [&](Point cell) {
    return tiles[cell] == Tile::deep_water && before[cell] != Tile::deep_water;
  };
  std::vector<Span> spans;
  for (const Axis axis : axes) {
    for_each_cell(area, [&](Point first) {
      const Point from = first - axis.along();
      if (!is_deep(first) || !is_walkable(tiles[from])) return;
      Point to = first;
      int cost = 0;
      for (; is_deep(to); to = to + axis.along()) {
        cost += is_deep(to - axis.across()) && is_deep(to + axis.across()) ? 1 : 3;
      }
      if (is_walkable(tiles[to])) {
        spans.push_back({from, to, spanning(first, to - axis.along()), cost});
      }
    });
  }
  std::ranges::sort(spans, {}, &Span::rank);
  return spans;
}

}  // namespace

void build_bridges(Grid<Tile>& tiles, const Grid<Tile>& before, Rect area, int detour) {
  ShortWalks walks(tiles);
  for (const Span& span : spans_in(tiles, before, area)) {
    const bool is_clear =
        all_cells(span.deck, [&](Point cell) { return tiles[cell] == Tile::deep_water; });
    if (is_clear && !walks.within(2 * span.deck.area() + detour, span.from, span.to)) {
      tiles.fill(span.deck, Tile::bridge);
    }
  }
}

}  // namespace wendgate::mapgen
