#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include "wendgate/core/grid.hpp"
#include "wendgate/core/random.hpp"

namespace wendgate {

inline std::ostream& operator<<(std::ostream& out, Point p) { return out << p.x << ',' << p.y; }

/// `#` is blocked, a digit is its cost, and anything else costs 1.
using Drawing = std::vector<std::string>;

inline Grid<std::uint8_t> costs_of(const Drawing& rows) {
  Grid<std::uint8_t> costs({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, 1);
  for_each_cell(costs.bounds(), [&](Point cell) {
    const char letter = rows[cell.y][cell.x];
    if (letter == '#') costs[cell] = 0;
    if (letter >= '1' && letter <= '9') costs[cell] = letter - '0';
  });
  return costs;
}

inline Point place_of(char letter, const Drawing& rows) {
  Point place;
  while (rows.at(place.y).find(letter) == std::string::npos) ++place.y;
  place.x = static_cast<int>(rows[place.y].find(letter));
  return place;
}

/// Anything from open ground to rubble, with open edges, and with costs alike, near or far apart.
inline Grid<std::uint8_t> random_costs(Random& random, Size most) {
  const Point size = random.in(Rect::of({1, 1}, most));
  const int blocked = random.pick(std::array{0, 3, 10, 25, 35, 45, 60});
  const Range range =
      random.pick(std::array<Range, 6>{{{1, 1}, {7, 7}, {1, 3}, {7, 9}, {1, 255}, {254, 255}}});
  Grid<std::uint8_t> costs({size.x, size.y});
  for (std::uint8_t& cost : costs.cells()) cost = random.percent(blocked) ? 0 : random.in(range);
  return costs;
}

}  // namespace wendgate
