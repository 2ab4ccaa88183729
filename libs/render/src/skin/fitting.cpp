#include "skin/fitting.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace wendgate::render {
namespace {

/// An edge against the wrong background is a small fault beside one that is missing.
int misfit(LookId wanted, LookId found, LookId own) {
  if (found == wanted || found == any_look) return 0;
  return wanted != own && found != own ? 1 : 4;
}

/// Those of the least cost.
template <class Cost>
FitList cheapest(std::span<const FittedTile> fits, const FitList& among, const Cost& cost_of) {
  FitList best;
  std::pair<decltype(cost_of(Marks{})), bool> least;
  for (const int index : among) {
    const std::pair cost(cost_of(fits[index].marks), fits[index].weight == 0);
    if (best.empty() || cost < least) {
      best.clear();
      least = cost;
    }
    if (cost == least) best.push_back(index);
  }
  return best;
}

/// The part of a cell that holds this corner.
Rect quarter_of(Size cell, int corner) {
  const Point way = around[corner];
  const Point middle{cell.width / 2, cell.height / 2};
  return {way.x < 0 ? 0 : middle.x, way.y < 0 ? 0 : middle.y,
          way.x < 0 ? middle.x : cell.width - middle.x,
          way.y < 0 ? middle.y : cell.height - middle.y};
}

}  // namespace

FitList exact_fits(std::span<const FittedTile> fits, const FitList& among, const Marks& wanted) {
  FitList exact;
  std::ranges::copy_if(among, std::back_inserter(exact), [&](int index) {
    return std::ranges::equal(fits[index].marks, wanted, [](LookId found, LookId mark) {
      return found == mark || found == any_look;
    });
  });
  return cheapest(fits, exact,
                  [](const Marks& marks) { return std::ranges::count(marks, any_look); });
}

Image from_quarters(std::span<const FittedTile> fits, const FitList& among, const Marks& wanted,
                    LookId own) {
  Image tile(fits[among.front()].image.size());
  for (int corner = 1; corner < 8; corner += 2) {
    const FitList best = cheapest(fits, among, [&](const Marks& marks) {
      const auto at = [&](int way) { return misfit(wanted[way % 8], marks[way % 8], own); };
      const auto near = [&](int middle) {
        return 2 * at(middle + 7) + at(middle) + 2 * at(middle + 1);
      };
      // Faces and banks are tall, so the quarter above or below matters more than the others.
      const int upright = (12 - corner) % 8;
      return std::tuple(near(corner), near(upright), near(8 - corner) + near(8 - upright));
    });
    const int commonest = std::ranges::max(best, {}, [&](int index) { return fits[index].weight; });
    const Rect part = quarter_of(tile.size(), corner);
    draw_over(tile, part_of(fits[commonest].image, part), part.corner());
  }
  return tile;
}

FitList nearest_cornered(std::span<const FittedTile> fits, const FitList& among,
                         const Marks& wanted, int corner, LookId own) {
  return cheapest(fits, among, [&](const Marks& marks) {
    const auto at = [&](int way) { return misfit(wanted[way % 8], marks[way % 8], own); };
    return std::tuple(at(corner), at(corner + 2) + at(corner + 6), at(corner + 4));
  });
}

Image between_corners(const std::array<const Image*, 4>& tiles) {
  const Size cell = tiles[0]->size();
  Image image(cell);
  for (int index = 0; index < std::ssize(tiles); ++index) {
    const Point way = around[2 * index + 1];
    const Point point{way.x > 0 ? cell.width : 0, way.y > 0 ? cell.height : 0};
    draw_over(image, *tiles[index], point - Point{cell.width / 2, cell.height / 2});
  }
  return image;
}

}  // namespace wendgate::render
