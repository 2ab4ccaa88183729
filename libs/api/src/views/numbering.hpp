#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "wendgate/atlas.hpp"
#include "wendgate/world/step.hpp"

// The engine's own values, as the public headers give them.

namespace wendgate::views {

template <class Range, class Convert>
auto converted(const Range& range, const Convert& convert) {
  std::vector<std::decay_t<decltype(convert(*std::begin(range)))>> all;
  all.reserve(std::size(range));
  for (const auto& entry : range) all.push_back(convert(entry));
  return all;
}

inline int in_range(int index, std::ptrdiff_t count, const std::string& name) {
  if (index >= 0 && index < count) return index;
  throw std::out_of_range(name + " " + std::to_string(index) + " is out of range: there are " +
                          std::to_string(count));
}

/// Numbers a world's objects, map by map.
class Numbering {
 public:
  explicit Numbering(const world::World& world) {
    firsts_.reserve(world.maps.size() + 1);
    for (const world::Map& map : world.maps) {
      firsts_.push_back(firsts_.back() + static_cast<int>(map.objects.size()));
    }
  }

  int count() const { return firsts_.back(); }

  int operator()(std::optional<world::ObjectRef> ref) const {
    return ref ? firsts_[ref->map] + ref->object : Atlas::none;
  }

  world::ObjectRef at(int index) const {
    const auto first = std::ranges::upper_bound(firsts_, in_range(index, count(), "object")) - 1;
    return {static_cast<int>(first - firsts_.begin()), index - *first};
  }

 private:
  std::vector<int> firsts_{0};
};

Atlas atlas_of(const world::World& world, const world::Footings& footings);

}  // namespace wendgate::views
