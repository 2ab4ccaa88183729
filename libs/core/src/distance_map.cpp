#include "wendgate/core/distance_map.hpp"

#include <algorithm>
#include <utility>

#include "relaxer.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/large.hpp"

namespace wendgate {
namespace {

/// How many of the cheapest steps a band of distances spans.
constexpr int band_steps = 64;

/// The most slots of a front that cross a band together. The cells that they cover stay in the
/// cache.
constexpr std::size_t stretch = 2048;

/// A map of more cells is read from main memory.
constexpr int most_cached_cells = 3'000'000;

/// Puts slots that are close on the map close in the list.
void sort_by_square(std::vector<int>& slots, int row) {
  constexpr int side = 128;
  std::vector<std::uint64_t> keyed(slots.size());
  std::ranges::transform(slots, keyed.begin(), [&](int slot) {
    const int square = slot / row / side * row + slot % row / side;
    return static_cast<std::uint64_t>(square) << 32U | static_cast<std::uint32_t>(slot);
  });
  std::ranges::sort(keyed);
  std::ranges::transform(keyed, slots.begin(),
                         [](std::uint64_t key) { return static_cast<int>(key); });
}

}  // namespace

void DistanceMap::measure(const WalkMap& map, std::span<const Point> sources, int limit) {
  size_ = map.size_;
  limit_ = std::min(limit, farthest);
  box_ = {};
  queue_.restart(WalkMap::dearest_step / band_steps + 1);
  Point least{size_.width, size_.height};
  Point most;
  for (const Point source : sources) {
    if (map.cost(source) == 0) continue;
    queue_.push(0, map.slot(source));
    least = {std::min(least.x, source.x), std::min(least.y, source.y)};
    most = {std::max(most.x, source.x), std::max(most.y, source.y)};
  }
  if (limit < 0 || queue_.current().empty()) return;

  const int steps = std::min(limit_ / (map.moves_.straight * map.least_cost()),
                             std::max(size_.width, size_.height));
  box_ = Rect::of(least, {most.x - least.x + 1, most.y - least.y + 1});
  box_ = box_.grown(steps).clipped(map.bounds());

  // Starting just past the limit means that no step beyond it is ever an improvement.
  reserve_large(distances_, map.costs_.size());
  distances_.resize(map.costs_.size());
  for (int y = box_.y - 1; y <= box_.bottom(); ++y) {
    std::fill_n(&distances_[map.slot({box_.x - 1, y})], box_.width + 2, limit_ + 1);
  }
  for (const int source : queue_.current()) distances_[source] = 0;
  spread(map);
}

// Delta-stepping. Bands of distance are finished in order. Within one, the front moves breadth
// first and corrects what it got wrong, which is far cheaper than keeping every cell in order.
void DistanceMap::spread(const WalkMap& map) {
  const Relaxer relaxer(map, map.exits_, distances_);
  const std::uint32_t band = band_steps * map.moves_.straight * map.least_cost();
  const bool is_vast = box_.area() > most_cached_cells;
  const auto put_off = [&](int slot) { queue_.push(distances_[slot] / band, slot); };
  while (queue_.settle()) {
    const auto band_end = static_cast<std::uint32_t>(queue_.priority() + 1) * band;
    std::vector<int>& slots = queue_.current();
    const bool is_long = slots.size() > 2 * stretch;
    if (is_long) sort_by_square(slots, size_.width + 2);
    for (std::span<const int> rest = slots; !rest.empty();) {
      std::span<const int> front = is_long ? rest.first(std::min(stretch, rest.size())) : rest;
      rest = rest.subspan(front.size());
      while (!front.empty()) {
        if (is_vast) relaxer.look_ahead(front, std::ssize(distances_) - 1);
        std::swap(fronts_[0], fronts_[1]);
        front = relaxer.relax(front, fronts_[0], band_end, put_off);
      }
    }
    slots.clear();
  }
}

std::optional<Point> DistanceMap::step_from(const WalkMap& map, Point cell) const {
  if (!at(cell)) return std::nullopt;
  if (map.size_ != size_) throw Error("distance map", "it was measured on a map of another size");
  const std::optional<int> way = map.way_down(map.slot(cell), distances_);
  return way ? std::optional(cell + around[*way]) : std::nullopt;
}

std::vector<Point> DistanceMap::steps_from(const WalkMap& map, Point cell) const {
  std::vector<Point> steps;
  for (auto next = step_from(map, cell); next; next = step_from(map, *next)) steps.push_back(*next);
  return steps;
}

}  // namespace wendgate
