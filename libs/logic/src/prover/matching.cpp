#include "prover/matching.hpp"

#include <algorithm>
#include <utility>

namespace wendgate::logic {

bool Matching::add_door(std::vector<int> keys) {
  if (!can_free(keys, nobody)) return false;
  Visit visit = visits_.back();
  for (; visit.parent != nobody; visit = visits_[visit.parent]) {
    owners_[visit.key] = owners_[visits_[visit.parent].key];
  }
  owners_[visit.key] = static_cast<int>(choices_.size());
  choices_.push_back(std::move(keys));
  return true;
}

bool Matching::can_free(std::span<const int> keys, int absent) {
  visits_.clear();
  Marks seen(static_cast<int>(owners_.size()));
  const auto finds_free = [&](std::span<const int> choices, int parent) {
    return std::ranges::any_of(choices, [&](int key) {
      if (!seen.add(key)) return false;
      visits_.push_back({key, parent});
      return owners_[key] == nobody || owners_[key] == absent;
    });
  };
  if (finds_free(keys, nobody)) return true;
  for (int next = 0; next < std::ssize(visits_); ++next) {
    if (finds_free(choices_[owners_[visits_[next].key]], next)) return true;
  }
  return false;
}

std::vector<int> Matching::rivals() const {
  std::vector<int> doors(visits_.size());
  std::ranges::transform(visits_, doors.begin(), [&](Visit visit) { return owners_[visit.key]; });
  return doors;
}

}  // namespace wendgate::logic
