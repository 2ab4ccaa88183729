#pragma once

#include <span>
#include <vector>

#include "prover/lists.hpp"

namespace wendgate::logic {

/// Gives each door a key of its own. Doors are numbered as they are added.
class Matching {
 public:
  static constexpr int nobody = -1;

  explicit Matching(int keys) : owners_(keys, nobody) {}

  /// Adds a door that can take any of `keys`. False, with nothing added, if none can be freed.
  bool add_door(std::vector<int> keys);

  /// Whether one of `keys` could be freed if `absent`, a door or `nobody`, gave up its own.
  bool can_free(std::span<const int> keys, int absent);

  /// After a failure, the doors that between them hold every key that would have done.
  std::vector<int> rivals() const;

 private:
  struct Visit {
    int key = 0;
    int parent = nobody;  ///< The visit whose key's owner could take this one instead.
  };

  std::vector<int> owners_;
  std::vector<std::vector<int>> choices_;
  std::vector<Visit> visits_;  ///< Of the last search. If it succeeded, the last is a free key.
};

}  // namespace wendgate::logic
