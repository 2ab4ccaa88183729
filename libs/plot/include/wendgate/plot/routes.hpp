#pragma once

#include <array>
#include <optional>
#include <vector>

#include "wendgate/content/route_book.hpp"
#include "wendgate/plot/locks.hpp"

// Cycles and sub-goals, laid over a plan of locks. See packs/reference/routes.md.

namespace wendgate::plot {

using content::RoutePattern;

/// What planning needs to know of a level, besides its graph.
struct RouteGround {
  struct Room {
    int floor = 0;
    int area = 0;
    bool is_drawn = false;  ///< By hand, and so to be left as it is.
    bool is_quiet = false;  ///< No creatures may live here.
  };

  std::vector<Room> rooms;            ///< By section.
  std::vector<Level::Gate> breaches;  ///< Gates that could be dug.
  /// By gate and then by breach: about how long the walk is between the middles of its sections.
  std::vector<int> strides;
  bool prize_is_ability = false;
};

/// What a route asks of a section.
enum class RoomUse : std::uint8_t {
  any,
  plain,  ///< No set piece may hide what lies here.
  false_hall,
  vault,
  rigged,  ///< A vault whose doors change. Nothing else may be put in it.
  safe,
  perilous,
  ambush,
};

struct RoutePlan {
  RoutePattern pattern = RoutePattern::two_ways;
  int section = 0;          ///< Where the player comes upon it.
  std::optional<int> door;  ///< The gate that closes its cycle.
  /// Gates of the tree that it shuts. Where there are two ways, the first gate of each instead, and
  /// the shorter first.
  std::vector<int> gates;
  std::vector<int> spots;   ///< The sections that hold its things.
  std::optional<int> lock;  ///< The gate whose key it has moved.
};

struct RoutePlans {
  std::vector<RoutePlan> routes;
  std::vector<RoomUse> uses;  ///< By section.
  std::vector<int> dug;       ///< The breaches that became the level's last gates, in order.
};

/// What a world's dungeons have had so far. The pattern that has been used least is tried first.
struct RouteDeck {
  std::array<int, content::route_pattern_ids.size()> uses{};
  int ways_round = 0;  ///< Of its kept gates.
};

struct RouteOptions {
  std::vector<RoutePattern> patterns;
  int routes = 0;  ///< Each is of a different pattern. A level that is too small gets fewer.
  int kept_gates = 0;
};

/// Adds the gates that it digs to `level` and `plan`, and marks each gate that a route takes over
/// as `GateUse::routed`. One that shuts off part of the tree counts as a lock in `plan.behind`.
RoutePlans plan_routes(Level& level, LockPlan& plan, const RouteGround& ground,
                       const RouteOptions& options, RouteDeck& deck, Random random);

}  // namespace wendgate::plot
