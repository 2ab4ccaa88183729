#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "wendgate/content/recipe.hpp"

// The order in which zones open, and what stands between them. Each zone's dungeon holds a prize
// that opens the next zones. The order branches, and the last zone asks for the prize of every
// branch.

namespace wendgate::plot {

/// A bit for each zone.
using ZoneSet = std::uint64_t;
constexpr ZoneSet only(int zone) { return ZoneSet{1} << zone; }
constexpr bool holds(ZoneSet set, int zone) { return (set & only(zone)) != 0; }

/// Two zones that touch.
struct Frontier {
  int a = 0;
  int b = 0;
  bool can_cross = true;

  int other(int zone) const { return a + b - zone; }
};

struct ZoneStep {
  /// The frontier by which it is first entered. Its other side is always reached before the means
  /// to cross it, so the player sees each zone before they can enter it.
  std::optional<int> entrance;
  std::vector<int> openers;  ///< The zones whose prizes that takes.
  ZoneSet before = 0;        ///< The zones whose prizes must all be won before entering.
};

struct ZoneOrder {
  std::vector<ZoneStep> steps;  ///< By zone.
  std::vector<int> sequence;    ///< One possible order of play, from the start to the goal's zone.
};

/// The frontiers that can be crossed must join all the zones, of which there are at most 64.
ZoneOrder order_zones(int zones, const std::vector<Frontier>& frontiers, std::optional<int> start,
                      Random random);

enum class Prize : std::uint8_t { ability, seal, relic };

struct ZonePlan {
  int biome = 0;
  std::optional<int> twin;  ///< An earlier zone, of which this reads as the far bank.
  Prize prize = Prize::seal;
  int barrier = 0;  ///< The one that its prize crosses, if that is an ability.
  bool has_town = false;
  /// A cache for each of these later zones, behind the barrier that its prize crosses.
  std::vector<int> caches;
};

struct FrontierPlan {
  enum class Kind : std::uint8_t {
    closed,
    entrance,   ///< Crossed with an ability.
    gatehouse,  ///< A gate in a barrier that nothing crosses, opened with seals.
    bypass,     ///< Crossed with an ability that comes when both sides are open anyway.
  };

  Kind kind = Kind::closed;
  int barrier = 0;
  int near = 0;              ///< The zone on the side that is reached first.
  std::vector<int> openers;  ///< The zones whose prizes open it.
};

struct Progression {
  ZoneOrder order;
  std::vector<ZonePlan> zones;
  std::vector<FrontierPlan> frontiers;
};

Progression plan_progression(const content::Pack& pack, const content::OverworldRecipe& recipe,
                             int zones, const std::vector<Frontier>& frontiers,
                             const Random& random);

}  // namespace wendgate::plot
