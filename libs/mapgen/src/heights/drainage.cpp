#include "heights/drainage.hpp"

#include <algorithm>
#include <vector>

namespace wendgate::mapgen {
namespace {

/// The four steps between the indices of cells, in the order of Direction.
std::array<int, 4> steps_on(Size size) { return {-size.width, 1, size.width, -1}; }

void mark_outlets(Waters& waters, int sea_below) {
  const std::span<const std::uint16_t> heights = waters.surface.cells();
  const std::span<Water> kinds = waters.kinds.cells();
  std::ranges::transform(heights, kinds.begin(),
                         [=](int height) { return height < sea_below ? Water::sea : Water::dry; });
  if (std::ranges::find(kinds, Water::sea) == kinds.end()) {
    kinds[std::ranges::min_element(heights) - heights.begin()] = Water::lake;
  }
}

/// Lets the water rise from the outlets, a level at a time. Each cell drains the way that the
/// water came, and one that it reaches from above is in a hollow.
class Flood {
 public:
  explicit Flood(Waters& waters)
      : size_(waters.kinds.size()),
        surface_(waters.surface.cells()),
        downstream_(waters.downstream.cells()),
        next_waiting_(waters.flow.cells()),
        first_waiting_(top_height + 1, none) {
    const std::span<const Water> kinds = waters.kinds.cells();
    std::ranges::transform(kinds, next_waiting_.begin(),
                           [](Water kind) { return kind == Water::dry ? unreached : none; });
    for (int cell = 0; cell < size_.area(); ++cell) {
      if (kinds[cell] != Water::dry) spread_from(cell, -1);
    }
  }

  void rise() {
    for (int level = 0; level <= top_height; ++level) {
      if (first_waiting_[level] == none) continue;
      level_.clear();
      for (int cell = first_waiting_[level]; cell != none; cell = next_waiting_[cell]) {
        level_.push_back(cell);
      }
      // NOLINTNEXTLINE(modernize-loop-convert): spreading adds to the list.
      for (std::size_t done = 0; done < level_.size(); ++done) spread_from(level_[done], level);
    }
  }

 private:
  static constexpr int none = -1;
  static constexpr int unreached = -2;

  void spread_from(int cell, int level) {
    const int x = cell % size_.width;
    if (cell >= size_.width) reach(cell - size_.width, Direction::south, level);
    if (x + 1 < size_.width) reach(cell + 1, Direction::west, level);
    if (cell + size_.width < size_.area()) reach(cell + size_.width, Direction::north, level);
    if (x > 0) reach(cell - 1, Direction::east, level);
  }

  void reach(int cell, Direction back, int level) {
    if (next_waiting_[cell] != unreached) return;
    downstream_[cell] = back;
    if (surface_[cell] > level) {
      next_waiting_[cell] = std::exchange(first_waiting_[surface_[cell]], cell);
    } else {
      next_waiting_[cell] = none;
      surface_[cell] = level;
      level_.push_back(cell);
    }
  }

  Size size_;
  std::span<std::uint16_t> surface_;
  std::span<Direction> downstream_;
  /// The cells that the water has touched wait in a list for each height. The flow is not yet
  /// known, so its grid holds the links.
  std::span<int> next_waiting_;
  std::vector<int> first_waiting_;
  std::vector<int> level_;
};

/// Always taking the steepest of four ways would rule rivers along the axes. Taking each way down
/// as often as it is steep follows the true slope, and lets streams wander into each other.
void follow_slopes(Waters& waters) {
  const Heights& surface = waters.surface;
  for_each_cell(surface.bounds(), [&](Point cell) {
    if (waters.kinds[cell] != Water::dry) return;
    const std::uint16_t here = surface[cell];
    std::array<int, 4> drops_so_far{};
    int total = 0;
    for (int way = 0; way < 4; ++way) {
      total += std::max(here - surface.value_or(cell + sides[way], here), 0);
      drops_so_far[way] = total;
    }
    if (total == 0) return;
    const int pick = Random(surface.index_of(cell)).below(total);
    waters.downstream[cell] =
        directions[std::ranges::count_if(drops_so_far, [&](int sum) { return sum <= pick; })];
  });
}

/// Passes each cell's rain on once all that drain into it have passed on theirs.
void gather_rain(Waters& waters) {
  constexpr std::uint8_t never = 255;
  const std::array<int, 4> steps = steps_on(waters.kinds.size());
  const std::span<const Water> kinds = waters.kinds.cells();
  const std::span<const Direction> downstream = waters.downstream.cells();
  const std::span<int> flow = waters.flow.cells();
  const auto below = [&](int cell) { return cell + steps[static_cast<int>(downstream[cell])]; };
  const int cells = static_cast<int>(kinds.size());

  std::ranges::fill(flow, 1);
  std::vector<std::uint8_t> awaited(cells);
  for (int cell = 0; cell < cells; ++cell) {
    if (kinds[cell] == Water::dry) {
      ++awaited[below(cell)];
    } else {
      ++awaited[cell];
    }
  }
  for (int source = 0; source < cells; ++source) {
    for (int cell = source; awaited[cell] == 0; cell = below(cell)) {
      awaited[cell] = never;
      flow[below(cell)] += flow[cell];
      --awaited[below(cell)];
    }
  }
}

}  // namespace

Waters drain(const Heights& heights, int sea_below) {
  const Size size = heights.size();
  Waters waters{Grid<Water>(size), heights, Grid<Direction>(size), Grid<int>(size)};
  mark_outlets(waters, sea_below);
  Flood(waters).rise();
  follow_slopes(waters);
  gather_rain(waters);
  return waters;
}

}  // namespace wendgate::mapgen
