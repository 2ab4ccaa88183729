#pragma once

#include <optional>
#include <vector>

#include "wendgate/core/random.hpp"
#include "wendgate/logic/graph.hpp"

// The lock-and-key method of locks.hpp, for a level that someone else made. Such a level has
// one-way gates, conditions and events that must stay as they are. So each lock has a key of its
// own, which is never spent and can always be fetched from the lock: the verdict does not change.

namespace wendgate::plot {

/// A free way between two sections, which a plan may lock or block.
struct Door {
  logic::SectionId a = 0;
  logic::SectionId b = 0;
  std::vector<int> gates;  ///< The graph's gates that it stands for.
  bool one_way = false;    ///< Never blocked, and locked only if nothing else can be.
};

/// A door for each gate with no rule. Opposite one-way gates make one two-way door.
std::vector<Door> plain_doors(const logic::Graph& graph);

struct PlainLevel {
  logic::Graph graph;
  std::vector<Door> doors;
  std::vector<bool> has_room;  ///< By section: whether a key or a lever can lie there.
};

struct LevelPlan {
  struct Lock {
    std::vector<int> doors;  ///< One, unless gates that must stay lead round it to another.
    logic::SectionId key = 0;
    bool is_off_path = false;
  };

  struct Shortcut {
    int door = 0;
    logic::SectionId lever = 0;
  };

  std::vector<int> critical_path;  ///< Doors.
  std::vector<Lock> locks;         ///< In the order of opening. Empty if none could matter.
  std::vector<Shortcut> shortcuts;
  std::vector<int> blocked;
  std::optional<int> errand;  ///< The event that the path leads to, if not to the goal.
  std::vector<logic::SectionId> unreached;
};

struct LevelPlanOptions {
  std::optional<int> locks;
  int loops = 0;  ///< The percentage of blocked doors that become shortcuts.
  /// Events that every winner uses. The path leads to one if the goal is too near for the locks.
  std::vector<int> errands;
};

/// Every lock must be opened to win.
LevelPlan plan_level(const PlainLevel& level, const LevelPlanOptions& options, Random random);

/// Some of the events without which a level cannot be won.
std::vector<int> find_errands(const logic::Graph& graph, const std::vector<int>& events_used);

}  // namespace wendgate::plot
