#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "wendgate/core/bucket_queue.hpp"
#include "wendgate/core/walk_map.hpp"

namespace wendgate {

/// The cost of the cheapest walk from each cell to the nearest of some sources. Keep one and
/// `measure` again, and it stops allocating. It does not refer to the map afterwards.
class DistanceMap {
 public:
  /// The greatest limit, which keeps every distance in an int.
  static constexpr int farthest = 2'000'000'000;

  DistanceMap() = default;
  DistanceMap(const WalkMap& map, std::span<const Point> sources, int limit = farthest) {
    measure(map, sources, limit);
  }
  DistanceMap(const WalkMap& map, Point source, int limit = farthest) {
    measure(map, source, limit);
  }

  /// Cells that cost more than `limit` are out of reach, and take no time if they lie outside the
  /// box that the limit draws round the sources. Blocked and off-map sources are passed over.
  void measure(const WalkMap& map, std::span<const Point> sources, int limit = farthest);
  void measure(const WalkMap& map, Point source, int limit = farthest) {
    measure(map, {&source, 1}, limit);
  }

  /// Nothing if `cell` is blocked, off the map or out of reach.
  std::optional<int> at(Point cell) const {
    if (!box_.contains(cell)) return std::nullopt;
    const auto distance = static_cast<int>(distances_[WalkMap::slot(cell, size_)]);
    return distance <= limit_ ? std::optional(distance) : std::nullopt;
  }

  /// The next cell of a cheapest walk, or nothing at a source or out of reach. If the map has
  /// changed since it was measured, this is the best step downhill that is still allowed.
  /// Throws Error if `map` is of another size.
  std::optional<Point> step_from(const WalkMap& map, Point cell) const;

  /// Every step downhill from `cell`, which is itself left out.
  std::vector<Point> steps_from(const WalkMap& map, Point cell) const;

 private:
  void spread(const WalkMap& map);

  Size size_;
  Rect box_;  ///< Distances are stale, except here and in the cells that border it.
  int limit_ = 0;
  std::vector<std::uint32_t> distances_;
  BucketQueue queue_;
  std::array<std::vector<int>, 2> fronts_;
};

}  // namespace wendgate
