#include "wendgate/mapgen/rivers.hpp"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "heights/drainage.hpp"
#include "wendgate/mapgen/limits.hpp"

namespace wendgate::mapgen {
namespace {

bool in_hollow(const Waters& waters, const Heights& heights, Point cell) {
  return waters.surface[cell] > heights[cell];
}

/// Makes a lake of the hollow around `start`, and lists its cells.
void fill_hollow(Waters& waters, const Heights& heights, Point start, std::vector<Point>& cells) {
  cells.assign(1, start);
  waters.kinds[start] = Water::lake;
  for (std::size_t done = 0; done < cells.size(); ++done) {
    for (const Point side : sides) {
      const Point next = cells[done] + side;
      if (waters.kinds.value_or(next, Water::sea) == Water::dry &&
          in_hollow(waters, heights, next)) {
        waters.kinds[next] = Water::lake;
        cells.push_back(next);
      }
    }
  }
}

/// Marks the rivers, one cell wide, and the lakes that they reach. Returns the rivers' cells.
std::vector<Point> mark_channels(Waters& waters, const Heights& heights, int catchment,
                                 int least_lake) {
  std::vector<Point> channels;
  std::vector<Point> reached;
  for_each_cell(heights.bounds(), [&](Point cell) {
    if (waters.flow[cell] < catchment || waters.kinds[cell] != Water::dry) return;
    if (in_hollow(waters, heights, cell)) {
      fill_hollow(waters, heights, cell, reached);
      if (std::ssize(reached) >= least_lake) return;
    } else {
      reached.assign(1, cell);
    }
    for (const Point wet : reached) {
      const bool in_stream = waters.flow[wet] >= catchment;
      waters.kinds[wet] = in_stream ? Water::river : Water::dry;
      if (in_stream) channels.push_back(wet);
    }
  });
  return channels;
}

/// Adds a cell to the width of the rivers, on the `banks` given. A bank joins only if it is no
/// lower than the river, and then drains into it, so no water is led uphill.
void widen(Waters& waters, const Heights& heights, std::vector<Point>& rivers,
           std::array<Direction, 2> banks) {
  const std::size_t count = rivers.size();
  for (std::size_t index = 0; index < count; ++index) {
    const Point cell = rivers[index];
    for (const Direction way : banks) {
      const Point bank = cell + offset(way);
      if (waters.kinds.value_or(bank, Water::sea) != Water::dry) continue;
      if (heights[bank] < waters.surface[cell] || in_hollow(waters, heights, bank)) continue;
      waters.kinds[bank] = Water::river;
      waters.downstream[bank] = opposite(way);
      waters.flow[bank] = waters.flow[cell];
      rivers.push_back(bank);
    }
  }
}

}  // namespace

Waters find_waters(const Heights& heights, const RiverOptions& options) {
  require_map_size(heights.size());
  const int catchment = options.catchment.value_or(30 + heights.size().area() / 1000);
  require_between("sea_level", options.sea_level, {0, top_height + 1});
  require_between("catchment", catchment, {1, std::numeric_limits<int>::max()});
  require_between("least_lake", options.least_lake, {1, std::numeric_limits<int>::max()});
  require_between("widest", options.widest, {1, 16});

  Waters waters = drain(heights, options.sea_level);
  std::vector<Point> rivers = mark_channels(waters, heights, catchment, options.least_lake);
  std::int64_t needed = catchment;
  for (int width = 2; width <= options.widest; ++width) {
    needed *= 6;
    std::erase_if(rivers, [&](Point cell) { return waters.flow[cell] < needed; });
    widen(waters, heights, rivers,
          width % 2 == 0 ? std::array{Direction::east, Direction::south}
                         : std::array{Direction::west, Direction::north});
  }
  return waters;
}

}  // namespace wendgate::mapgen
