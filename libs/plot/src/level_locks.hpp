#pragma once

#include "ways.hpp"

namespace wendgate::plot {

struct LockWish {
  int count = 1;
  bool is_exact = false;  ///< Otherwise it gives way to each key having a side section of its own.
  bool one_ways = false;  ///< Whether one-way doors may be locked.
};

/// The critical path to the nearest of `targets`, with locks on it and their keys.
LevelPlan lock_path(const PlainLevel& level, const Ways& ways,
                    std::span<const logic::SectionId> targets, LockWish wish, Random random);

}  // namespace wendgate::plot
