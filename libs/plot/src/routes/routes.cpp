#include "wendgate/plot/routes.hpp"

#include <algorithm>

#include "routes/warren.hpp"

// The patterns that need no cycle, and the dealing of them all.

namespace wendgate::plot {
namespace {

/// A section whose gate is to be shut, and where the means to open it can lie.
struct Barred {
  int section = 0;
  std::vector<int> spots;
};

/// The best gate to shut, of those with enough hideaways before them.
std::optional<Barred> find_gate(Warren& warren, Range count) {
  std::vector<std::pair<int, int>> ranked;
  for (const int section : warren.sections()) {
    if (!warren.can_shut(section) || !warren.is_roomy(warren.parent(section))) continue;
    const int merit = (warren.is_on_path(section) ? 4 : 0) + (warren.is_needed(section) ? 8 : 0) +
                      std::min(warren.depth(section), 4) + warren.random().below(4);
    ranked.emplace_back(-merit, section);
  }
  std::ranges::sort(ranked);
  for (const auto& [merit, section] : ranked) {
    std::vector<int> spots = warren.hideaways(warren.parent(section), count.most, section);
    if (std::ssize(spots) >= count.least) return Barred{section, std::move(spots)};
  }
  return std::nullopt;
}

RoutePlan bar(Warren& warren, RoutePattern pattern, const Barred& barred) {
  warren.stock(barred.spots);
  return {pattern,
          warren.parent(barred.section),
          std::nullopt,
          {warren.shut(barred.section)},
          barred.spots};
}

bool lay_seals(Warren& warren) {
  const std::optional<Barred> barred = find_gate(warren, {3, 3});
  if (barred) warren.add(bar(warren, RoutePattern::seals, *barred));
  return barred.has_value();
}

bool lay_kept_gate(Warren& warren) {
  const std::optional<Barred> barred = find_gate(warren, {1, 2});
  if (!barred) return false;
  warren.add(bar(warren, RoutePattern::kept_gate, *barred));
  warren.set_use(warren.parent(barred->section), RoomUse::safe);
  return true;
}

/// The tool opens the way on, and a vault too if there is a dead end for one.
bool lay_found_tool(Warren& warren) {
  const std::optional<Barred> barred = find_gate(warren, {1, 1});
  if (!barred) return false;
  RoutePlan route = bar(warren, RoutePattern::found_tool, *barred);
  Best<int> best(warren.random());
  for (const int section : warren.sections()) {
    if (warren.is_dead_end(section) && warren.can_shut(section) && warren.is_roomy(section)) {
      best.offer(-std::abs(warren.depth(section) - warren.depth(route.section)), section);
    }
  }
  if (const std::optional<int> vault = best.choice()) {
    route.gates.push_back(warren.shut(*vault));
    warren.set_use(*vault, RoomUse::vault);
  }
  warren.add(std::move(route));
  return true;
}

bool lay_false_goal(Warren& warren) {
  Best<int> best(warren.random());
  for (const int section : warren.sections()) {
    if (warren.is_dead_end(section) && warren.can_shut(section) && warren.can_hold_foes(section)) {
      const RouteGround::Room& room = warren.ground().rooms[section];
      best.offer(4 * room.floor + warren.depth(section) / 2 + room.area / 20, section);
    }
  }
  const std::optional<int> hall = best.choice();
  if (!hall) return false;
  warren.add({RoutePattern::false_goal, warren.parent(*hall), {}, {warren.take(*hall)}, {*hall}});
  warren.set_use(*hall, RoomUse::false_hall);
  return true;
}

/// Gates of one floor with no lock between them, in the order in which they are met.
std::vector<int> find_gates_to_swap(Warren& warren) {
  constexpr std::size_t most_gates = 4;
  std::vector<int> gates;
  for (const int section : warren.sections()) {
    if (warren.can_shut(section) && warren.is_roomy(warren.parent(section))) {
      gates.push_back(section);
    }
  }
  std::ranges::stable_partition(gates, [&](int section) { return warren.is_needed(section); });
  const auto ward_of = [&](int section) {
    return std::pair(warren.plan().behind[section], warren.ground().rooms[section].floor);
  };
  Best<std::vector<int>> best(warren.random());
  for (const int first : gates) {
    std::vector<int> set;
    int needed = 0;
    for (const int section : gates) {
      if (set.size() == most_gates || ward_of(section) != ward_of(first)) continue;
      set.push_back(section);
      needed += warren.is_needed(section) ? 1 : 0;
    }
    if (needed >= 2) best.offer(needed + static_cast<int>(set.size()), set);
  }
  return best.choice().value_or(std::vector<int>{});
}

/// The gates belong to the two sets in turn. There is a lever before each, with no gate between.
bool lay_swapped_gates(Warren& warren) {
  const std::vector<int> sections = find_gates_to_swap(warren);
  if (sections.empty() || warren.has(RoutePattern::changed_return)) return false;
  RoutePlan route{RoutePattern::swapped_gates, warren.parent(sections.front())};
  for (const int section : sections) {
    route.gates.push_back(warren.shut(section));
    warren.block_ways_out();
  }
  for (const int section : sections) {
    const int before = warren.parent(section);
    const auto serves = [&](int lever) {
      return warren.plan().behind[lever] == warren.plan().behind[before];
    };
    if (std::ranges::none_of(route.spots, serves)) route.spots.push_back(before);
  }
  warren.stock(route.spots);
  warren.add(std::move(route));
  return true;
}

/// By RoutePattern.
constexpr std::array layers{lay_two_ways,   lay_risky_way,       lay_hidden_shortcut,
                            lay_seen_early, lay_blocked_retreat, lay_changed_return,
                            lay_false_goal, lay_swapped_gates,   lay_seals,
                            lay_own_prize,  lay_found_tool,      lay_kept_gate};
static_assert(layers.size() == content::route_pattern_ids.size());

}  // namespace

RoutePlans plan_routes(Level& level, LockPlan& plan, const RouteGround& ground,
                       const RouteOptions& options, RouteDeck& deck, Random random) {
  Warren warren(level, plan, ground, random.stream("places"));
  const auto uses = [&](RoutePattern pattern) -> int& {
    return deck.uses[static_cast<int>(pattern)];
  };
  // One kept gate in three has a way round. Those go first, while there are loops to spare.
  int kept = options.kept_gates;
  int& all_kept = uses(RoutePattern::kept_gate);
  if (kept > 0 && 3 * deck.ways_round <= all_kept && lay_kept_shortcut(warren)) {
    --kept;
    ++all_kept;
    ++deck.ways_round;
  }

  std::vector<RoutePattern> patterns = options.patterns;
  random.shuffle(patterns);
  std::ranges::stable_sort(patterns, {}, uses);
  for (int wanted = options.routes; const RoutePattern pattern : patterns) {
    if (wanted == 0 || !layers[static_cast<int>(pattern)](warren)) continue;
    --wanted;
    ++uses(pattern);
  }
  for (; kept > 0 && lay_kept_gate(warren); --kept) ++all_kept;
  return std::move(warren).finish();
}

}  // namespace wendgate::plot
