#include "heights/drainage.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>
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
        steps_(steps_on(size_)),
        kinds_(waters.kinds.cells()),
        surface_(waters.surface.cells()),
        downstream_(waters.downstream.cells()),
        next_slot_(top_height + 1) {
    int land = 0;
    for (int cell = 0; cell < size_.area(); ++cell) {
      if (kinds_[cell] != Water::dry) continue;
      downstream_[cell] = unreached;
      ++next_slot_[surface_[cell]];
      ++land;
    }
    std::exclusive_scan(next_slot_.begin(), next_slot_.end(), next_slot_.begin(), 0);
    // The flow is not yet known, so its grid is free.
    waiting_ = waters.flow.cells().first(land);
    std::ranges::fill(waiting_, none);
  }

  void rise() {
    for (int cell = 0; cell < size_.area(); ++cell) {
      if (kinds_[cell] != Water::dry) spread_from(cell);
    }
    for (std::size_t slot = 0; slot < waiting_.size(); ++slot) {
      if (!covered_.empty() && (waiting_[slot] == none || surface_[waiting_[slot]] != level_)) {
        cross_flats();
      }
      if (waiting_[slot] == none) continue;
      prefetch_around(waiting_[std::min(slot + 8, waiting_.size() - 1)]);
      level_ = surface_[waiting_[slot]];
      spread_from(waiting_[slot]);
    }
    cross_flats();
  }

 private:
  static constexpr int none = -1;
  static constexpr auto unreached = static_cast<Direction>(directions.size());

  /// The cells at one level lie all over the map, so on a large one each is a cache miss.
  void prefetch_around(int cell) const {
    for (const int step : {-size_.width, 0, size_.width}) {
      const int near = std::clamp(cell + step, 0, size_.area() - 1);
      __builtin_prefetch(&surface_[near]);
      __builtin_prefetch(&downstream_[near]);
    }
  }

  /// A random order makes streams that branch, where a queue would rule parallel lines.
  void cross_flats() {
    while (!covered_.empty()) {
      std::swap(covered_[random_.below(static_cast<int>(covered_.size()))], covered_.back());
      const int cell = covered_.back();
      covered_.pop_back();
      spread_from(cell);
    }
  }

  void spread_from(int cell) {
    const int x = cell % size_.width;
    const std::array on_map{cell >= size_.width, x + 1 < size_.width,
                            cell + size_.width < size_.area(), x > 0};
    // Which neighbours are new cannot be foreseen, so they are gathered without branching.
    unsigned ways = 0;
    for (int way = 0; way < 4; ++way) {
      const int next = on_map[way] ? cell + steps_[way] : cell;
      ways |= static_cast<unsigned>(downstream_[next] == unreached) << way;
    }
    for (; ways != 0; ways &= ways - 1) {
      const int way = std::countr_zero(ways);
      const int next = cell + steps_[way];
      downstream_[next] = opposite(directions[way]);
      if (surface_[next] > level_) {
        waiting_[next_slot_[surface_[next]]++] = next;
      } else {
        surface_[next] = level_;
        covered_.push_back(next);
      }
    }
  }

  Size size_;
  std::array<int, 4> steps_;
  std::span<const Water> kinds_;
  std::span<std::uint16_t> surface_;
  std::span<Direction> downstream_;
  int level_ = -1;
  /// The cells that the water has touched from below, lowest first. Each height has a run of slots,
  /// one for each of its cells.
  std::span<int> waiting_;
  std::vector<int> next_slot_;
  std::vector<int> covered_;  ///< Cells at the present level that are yet to be spread from.
  Random random_{0};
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
  const Size size = waters.kinds.size();
  const std::array<int, 4> steps = steps_on(size);
  const std::span<const Water> kinds = waters.kinds.cells();
  const std::span<const Direction> downstream = waters.downstream.cells();
  const std::span<int> flow = waters.flow.cells();
  const auto below = [&](int cell) { return cell + steps[static_cast<int>(downstream[cell])]; };

  // A cell awaits those that drain into it, and its own turn. An outlet's turn never comes.
  std::vector<std::uint8_t> awaited(size.area(), 1);
  for (int cell = 0; cell < size.area(); ++cell) {
    if (kinds[cell] == Water::dry) ++awaited[below(cell)];
  }
  std::ranges::fill(flow, 1);
  std::vector<int> ready(size.width);
  int count = 0;
  const auto release = [&](int cell) {
    ready[count] = cell;
    count += --awaited[cell] == 0 ? 1 : 0;
  };
  for (int row = 0; row < size.area(); row += size.width) {
    for (int cell = row; cell < row + size.width; ++cell) {
      if (kinds[cell] == Water::dry) release(cell);
    }
    while (count > 0) {
      for (const int cell : std::span(ready).first(std::exchange(count, 0))) {
        flow[below(cell)] += flow[cell];
        release(below(cell));
      }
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
