#include "wendgate/plot/level_plan.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "level_locks.hpp"
#include "wendgate/core/disjoint_sets.hpp"
#include "wendgate/logic/prover.hpp"

namespace wendgate::plot {
namespace {

using logic::SectionId;

/// 1 for up to 5 sections, 2 from 6, 3 from 14, 4 from 24, and so on.
int usual_locks(int sections) {
  constexpr int most = 20;
  int locks = 1;
  while (locks < most && 3 * (locks + 1) * (locks + 1) <= 2 * sections) ++locks;
  return locks;
}

/// By door: whether it is outside a minimal spanning forest, whose weights are random.
std::vector<bool> spare_doors(const PlainLevel& level, const std::vector<int>& depths,
                              Random random) {
  std::vector<bool> is_goal(depths.size(), false);
  for (const SectionId goal : level.graph.goal.at) {
    if (goal != logic::anywhere) is_goal[goal] = true;
  }

  // Free ways that are no doors, such as stairs, cannot be blocked and so go first.
  std::vector<bool> in_door(level.graph.gates.size(), false);
  std::vector<int> doors;
  for (int index = 0; index < std::ssize(level.doors); ++index) {
    const Door& door = level.doors[index];
    for (const int gate : door.gates) in_door[gate] = true;
    if (!door.one_way && std::min(depths[door.a], depths[door.b]) != unreached) {
      doors.push_back(index);
    }
  }
  DisjointSets joined(static_cast<int>(depths.size()));
  for (const Door& way : plain_doors(level.graph)) {
    if (!way.one_way && !in_door[way.gates.front()] && !is_goal[way.a] && !is_goal[way.b]) {
      joined.join(way.a, way.b);
    }
  }

  // The goal ends the game, so no way to another section may lead through it if that can be helped.
  random.shuffle(doors);
  std::ranges::stable_partition(doors, [&](int door) {
    return !is_goal[level.doors[door].a] && !is_goal[level.doors[door].b];
  });
  std::vector<bool> spare(level.doors.size(), false);
  for (const int door : doors) spare[door] = !joined.join(level.doors[door].a, level.doors[door].b);
  return spare;
}

/// A lever lies behind every lock that the other side of its door does, so it only leads back.
void open_shortcuts(const PlainLevel& level, const std::vector<bool>& spare, int loops,
                    Random random, LevelPlan& plan) {
  std::vector<bool> locked(spare.size(), false);
  for (const LevelPlan::Lock& lock : plan.locks) {
    for (const int door : lock.doors) locked[door] = true;
  }
  const Ways ways(level, spare);
  const std::vector<Ways::Approach> approaches = ways.approaches(locked);
  const std::vector<int> depths = ways.depths();
  std::set<std::pair<SectionId, SectionId>> neighbours;
  for (int index = 0; index < std::ssize(spare); ++index) {
    if (!spare[index]) neighbours.insert(std::minmax(level.doors[index].a, level.doors[index].b));
  }
  for (int index = 0; index < std::ssize(spare); ++index) {
    if (!spare[index]) continue;
    const Door& door = level.doors[index];
    const SectionId far = std::ranges::max(door.a, door.b, {}, [&](SectionId at) {
      return std::pair(approaches[at].cost, depths[at]);
    });
    const bool can_be_pulled =
        level.has_room[far] && depths[far] != unreached && !ways.from(far).empty();
    const bool saves_a_walk = !neighbours.contains(std::minmax(door.a, door.b));
    if (can_be_pulled && saves_a_walk && random.percent(loops)) {
      plan.shortcuts.push_back({index, far});
    } else {
      plan.blocked.push_back(index);
    }
  }
}

std::pair<std::ptrdiff_t, std::ptrdiff_t> merit(const LevelPlan& plan) {
  return {std::ssize(plan.locks),
          std::ranges::count(plan.locks, true, &LevelPlan::Lock::is_off_path)};
}

LevelPlan lock_tree(const PlainLevel& level, const Ways& ways, const std::vector<int>& errands,
                    LockWish wish, Random random) {
  LevelPlan best = lock_path(level, ways, level.graph.goal.at, wish, random);
  for (const int errand : errands) {
    if (2 * std::ssize(best.locks) > wish.count) break;
    LevelPlan plan = lock_path(level, ways, level.graph.events[errand].at, wish, random);
    plan.errand = errand;
    if (plan.locks.size() > best.locks.size()) best = std::move(plan);
  }
  return best;
}

}  // namespace

std::vector<Door> plain_doors(const logic::Graph& graph) {
  std::vector<Door> doors;
  std::multimap<std::pair<SectionId, SectionId>, std::size_t> unpaired;
  for (int index = 0; index < std::ssize(graph.gates); ++index) {
    const logic::Gate& gate = graph.gates[index];
    if (!is_free(gate) || gate.from == gate.to) continue;
    const std::pair back(gate.to, gate.from);
    if (const auto twin = unpaired.lower_bound(back);
        gate.one_way && twin != unpaired.end() && twin->first == back) {
      doors[twin->second].gates.push_back(index);
      doors[twin->second].one_way = false;
      unpaired.erase(twin);
      continue;
    }
    if (gate.one_way) unpaired.emplace(std::pair(gate.from, gate.to), doors.size());
    doors.push_back({gate.from, gate.to, {index}, gate.one_way});
  }
  return doors;
}

LevelPlan plan_level(const PlainLevel& level, const LevelPlanOptions& options, Random random) {
  const std::vector<int> depths = Ways(level, std::vector(level.doors.size(), false)).depths();
  std::vector<SectionId> lost;
  int rooms = 0;
  for (SectionId at = 0; at < std::ssize(depths); ++at) {
    if (level.has_room[at] && depths[at] == unreached) lost.push_back(at);
    if (level.has_room[at] && depths[at] != unreached) ++rooms;
  }

  // Some trees have a short path, or none with a fork. The first that has all it needs is taken.
  constexpr int most_trees = 12;
  LockWish wish{options.locks.value_or(usual_locks(rooms)), options.locks.has_value()};
  LevelPlan best;
  std::vector<bool> best_spare;
  for (const bool one_ways : {false, true}) {
    wish.one_ways = one_ways;
    for (int tree = 0; tree < most_trees && merit(best).second < wish.count; ++tree) {
      std::vector<bool> spare = spare_doors(level, depths, random.stream("tree", tree));
      LevelPlan plan =
          lock_tree(level, Ways(level, spare), options.errands, wish, random.stream("locks", tree));
      if (merit(plan) <= merit(best)) continue;
      best = std::move(plan);
      best_spare = std::move(spare);
    }
    if (best.locks.empty()) continue;
    open_shortcuts(level, best_spare, options.loops, random.stream("loops"), best);
    break;
  }
  best.unreached = std::move(lost);
  return best;
}

std::vector<int> find_errands(const logic::Graph& graph, const std::vector<int>& events_used) {
  constexpr std::size_t most_tried = 8;
  constexpr std::int64_t most_states = 20'000;
  std::set<int> tried;
  std::vector<int> errands;
  logic::Graph without = graph;
  for (const int event : events_used | std::views::reverse) {
    if (tried.size() == most_tried || !tried.insert(event).second) continue;
    without.events[event].rule.needs = logic::Condition::never();
    if (prove(without, {most_states, false}).verdict == logic::Verdict::unwinnable) {
      errands.push_back(event);
    }
    without.events[event] = graph.events[event];
  }
  return errands;
}

}  // namespace wendgate::plot
