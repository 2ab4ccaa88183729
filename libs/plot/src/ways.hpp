#pragma once

#include <limits>
#include <span>
#include <vector>

#include "wendgate/plot/level_plan.hpp"

namespace wendgate::plot {

inline constexpr int no_door = -1;
inline constexpr int unreached = std::numeric_limits<int>::max();

/// Whether anyone can cross a gate at will, to no effect.
bool is_free(const logic::Gate& gate);

/// The moves between sections that might ever be made, once some doors are blocked.
class Ways {
 public:
  struct Way {
    logic::SectionId to = 0;
    int door = no_door;
    bool is_free = true;
  };

  /// The best way from the start to a section.
  struct Approach {
    int cost = unreached;
    logic::SectionId from = logic::anywhere;
    int door = no_door;
  };

  Ways(const PlainLevel& level, const std::vector<bool>& blocked);

  std::span<const Way> from(logic::SectionId section) const { return onward_[section]; }

  /// By section. A move through a `costly` door costs 1, and any other nothing.
  std::vector<Approach> approaches(const std::vector<bool>& costly) const;
  /// By section: the fewest moves from the start.
  std::vector<int> depths() const;

  /// By section: the highest `cost` that a way from it to a target need never fall below, or -1.
  std::vector<int> footholds(std::span<const Approach> approaches,
                             std::span<const logic::SectionId> targets) const;

  /// By section: whether free moves lead there from `origin` and back. `shut` doors are sorted.
  std::vector<bool> round_trips(logic::SectionId origin, std::span<const int> shut) const;

 private:
  using Lists = std::vector<std::vector<Way>>;

  logic::SectionId start_;
  Lists onward_;
  Lists backward_;
};

}  // namespace wendgate::plot
