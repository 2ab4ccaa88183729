#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "wendgate/world/world.hpp"

namespace wendgate::world {

/// Some cells of one map.
struct Destination {
  int map = 0;
  Rect area;
};

/// How far a destination would be if there were no walls, which is never farther than it is.
class Compass {
 public:
  explicit Compass(const World& world);

  /// With no destination, everywhere is at 0. Portals that work anywhere are not counted.
  void aim_at(const std::optional<Destination>& destination,
              const std::function<bool(ObjectRef)>& is_open);

  /// Nothing if no portals lead there.
  std::optional<int> distance_from(Position at) const;

 private:
  /// The destination or a portal, and how far it is from there.
  struct Beacon {
    Rect area;
    int distance = 0;
  };

  const World* world_;
  std::vector<std::vector<ObjectRef>> arrivals_;  ///< By map: the portals that lead to it.
  std::vector<std::vector<Beacon>> beacons_;      ///< By map.
  bool is_aimed_ = false;
};

}  // namespace wendgate::world
