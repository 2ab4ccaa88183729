#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "wendgate/core/random.hpp"

// Locks and keys for a closed level. A minimal spanning tree keeps one way to every section; the
// other gates are blocked. Locks go on the tree's critical path, and each key in the deepest
// section before its lock.

namespace wendgate::plot {

/// Sections, joined into one piece by gates.
struct Level {
  struct Gate {
    int a = 0;
    int b = 0;
    int weight = 0;      ///< The tree prefers light gates.
    bool fixed = false;  ///< Never locked: a staircase. It must be the only way between its sides.
  };

  int sections = 0;
  std::vector<Gate> gates;
  int entrance = 0;
  int exit = 0;
};

/// How many gates lie between a section and each other one.
std::vector<int> distances_from(const Level& level, int section);

enum class GateUse : std::uint8_t {
  open,
  locked,    ///< Takes a small key. Any of the level's will do.
  boss,      ///< The last gate before the exit. It has a key of its own.
  blocked,   ///< For good.
  shortcut,  ///< Blocked until it is opened from the far side.
  ledge,     ///< Leads only from the far side to the near one.
  routed,    ///< A route has taken it over: see routes.hpp.
};

struct GatePlan {
  GateUse use = GateUse::blocked;
  int near = 0;  ///< The side that the player comes to first.
  int far = 0;
  int key = 0;  ///< Where its key or lever is, if it has one.
};

struct LockPlan {
  std::vector<GatePlan> gates;        ///< In the level's order.
  std::vector<int> critical_path;     ///< Sections, from the entrance to the exit.
  std::vector<int> dead_ends;         ///< Leaves of the tree that hold no key and are not the exit.
  std::vector<std::uint64_t> behind;  ///< By section: a bit for each lock on the way to it.

  /// Whether a player who can enter section `b` can enter section `a`.
  bool is_no_later(int a, int b) const { return (behind[a] & ~behind[b]) == 0; }
};

struct LockOptions {
  int locks = 1;  ///< At most 60.
  int loops =
      60;  ///< The percentage of blocked gates that become shortcuts or ledges, if they can.
};

/// No order of spending keys strands the player. Nothing, if there are too few gates to lock.
std::optional<LockPlan> plan_locks(const Level& level, const LockOptions& options, Random random);

}  // namespace wendgate::plot
