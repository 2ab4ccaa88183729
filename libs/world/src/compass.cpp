#include "compass.hpp"

#include <algorithm>
#include <limits>
#include <queue>
#include <utility>

namespace wendgate::world {
namespace {

int steps_to(Rect area, Point from) {
  return steps_between(from, {std::clamp(from.x, area.x, area.right() - 1),
                              std::clamp(from.y, area.y, area.bottom() - 1)});
}

}  // namespace

Compass::Compass(const World& world)
    : world_(&world), arrivals_(world.maps.size()), beacons_(world.maps.size()) {
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    if (object.type == ObjectType::portal && !object.mishap && !object.anywhere) {
      arrivals_[object.target.map].push_back(ref);
    }
  });
}

void Compass::aim_at(const std::optional<Destination>& destination,
                     const std::function<bool(ObjectRef)>& is_open) {
  for (std::vector<Beacon>& beacons : beacons_) beacons.clear();
  is_aimed_ = destination.has_value();

  if (!destination) return;

  using Entry = std::pair<int, ObjectRef>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  const auto light = [&](int map, Beacon beacon) {
    beacons_[map].push_back(beacon);

    for (const ObjectRef portal : arrivals_[map]) {
      const Point landing = world_->position_of((*world_)[portal].target).cell;
      if (is_open(portal)) {
        queue.emplace(beacon.distance + steps_to(beacon.area, landing) + 1, portal);
      }
    }
  };
  light(destination->map, {destination->area, 0});
  while (!queue.empty()) {
    const int distance = queue.top().first;
    const ObjectRef portal = queue.top().second;
    queue.pop();
    // Most portals lead away, and are no nearer a way than one that is known.
    const Rect area = (*world_)[portal].area;
    const bool is_needless = all_cells(area, [&](Point cell) {
      return distance_from({portal.map, cell}).value_or(distance + 1) <= distance;
    });
    if (!is_needless) light(portal.map, {area, distance});
  }
}

std::optional<int> Compass::distance_from(Position at) const {
  if (!is_aimed_) return 0;
  const std::vector<Beacon>& beacons = beacons_[at.map];
  if (beacons.empty()) return std::nullopt;
  int least = std::numeric_limits<int>::max();
  for (const auto& [area, distance] : beacons) {
    least = std::min(least, distance + steps_to(area, at.cell));
  }
  return least;
}

}  // namespace wendgate::world
