#include <algorithm>
#include <bit>

#include "routes/warren.hpp"

// The patterns that close a cycle.

namespace wendgate::plot {
namespace {

/// A loop, and something chosen on it.
struct Pick {
  const Loop* loop = nullptr;
  int index = 0;
};

/// What a shortcut must save, in steps.
constexpr int least_saving = 18;

/// The two ways from a loop's fork to `ring[join]`.
struct Arcs {
  Arcs(const Warren& warren, const Loop& loop, int join)
      : rooms{std::span(loop.ring).subspan(1, join - 1), std::span(loop.ring).subspan(join + 1)} {
    for (int index = 0; index < loop.size(); ++index) {
      lengths[index < join ? 0 : 1] += warren.stride(loop, index);
    }
    shorter = lengths[0] <= lengths[1] ? 0 : 1;
  }

  std::array<std::span<const int>, 2> rooms;  ///< Between the two, by way of `near` and of `far`.
  std::array<int, 2> lengths{};
  int shorter = 0;
};

/// Two ways matter most where they lead on to the exit, and then where they lead to a key.
int worth_of_join(const Warren& warren, const Loop& loop, int join) {
  const int section = loop.ring[join];
  const auto is_further = [&](int other) {
    return warren.is_on_path(other) && warren.depth(other) > warren.depth(section);
  };
  if (warren.is_on_path(section) && std::ranges::none_of(loop.ring, is_further)) return 12;
  return warren.has_key(section) ? 8 : 0;
}

/// Opens the loop on which `merit_of(arcs)` is greatest, of those for which it gives any.
template <class Merit>
std::optional<Arcs> lay_fork(Warren& warren, RoutePattern pattern, const Merit& merit_of) {
  Best<Pick> best(warren.random());
  for (const Loop* loop : warren.spare_loops()) {
    for (int join = 2; warren.is_level(*loop) && join + 2 <= loop->size(); ++join) {
      const std::optional<int> merit = merit_of(Arcs(warren, *loop, join));
      if (merit) best.offer(*merit + worth_of_join(warren, *loop, join), {loop, join});
    }
  }
  const std::optional<Pick> pick = best.choice();
  if (!pick) return std::nullopt;
  const Loop& loop = *pick->loop;
  const Arcs arcs(warren, loop, pick->index);
  const int door = warren.close(loop);
  std::vector<int> mouths{loop.far_index == 1 ? door : warren.gate_into(loop.ring[1]),
                          warren.gate_into(loop.ring.back())};
  if (arcs.shorter == 1) std::ranges::reverse(mouths);
  warren.add({pattern, loop.fork(), door, std::move(mouths), {loop.ring[pick->index]}});
  return arcs;
}

/// The best loop with no lock on it whose door saves a walk, and whose near side passes `test`.
template <class Test>
const Loop* find_shortcut(Warren& warren, const Test& test) {
  Best<const Loop*> best(warren.random());
  for (const Loop* loop : warren.spare_loops()) {
    if (!warren.is_level(*loop) || loop->saving < least_saving || !test(loop->near)) continue;
    best.offer((warren.is_on_path(loop->near) ? 4 : 0) + (warren.is_needed(loop->far) ? 6 : 0) +
                   std::min(loop->saving / 10, 4),
               loop);
  }
  return best.choice().value_or(nullptr);
}

int boss_door_of(const Warren& warren) { return warren.gate_into(warren.level().exit); }

/// A key that is moved should stay behind as many locks as can be.
int locks_lost(const Warren& warren, int lock, int section) {
  const LockPlan& plan = warren.plan();
  return std::popcount(plan.behind[plan.gates[lock].near] & ~plan.behind[section]);
}

}  // namespace

bool lay_two_ways(Warren& warren) {
  const auto evenness = [](const Arcs& arcs) {
    return std::optional(-std::abs(arcs.lengths[0] - arcs.lengths[1]) / 8);
  };
  return lay_fork(warren, RoutePattern::two_ways, evenness).has_value();
}

bool lay_risky_way(Warren& warren) {
  const auto contrast = [&](const Arcs& arcs) -> std::optional<int> {
    const int quick = arcs.lengths[arcs.shorter];
    const int slow = arcs.lengths[1 - arcs.shorter];
    const auto is_den = [&](int room) {
      return warren.can_hold_foes(room) && !warren.has_key(room);
    };
    const auto is_roomy = [&](int room) { return warren.is_roomy(room); };
    if (5 * quick > 3 * slow ||
        arcs.rooms[arcs.shorter].size() >= arcs.rooms[1 - arcs.shorter].size() ||
        !std::ranges::all_of(arcs.rooms[arcs.shorter], is_den) ||
        !std::ranges::all_of(arcs.rooms[1 - arcs.shorter], is_roomy)) {
      return std::nullopt;
    }
    return std::min(2 * slow / std::max(quick, 1), 6);
  };
  const std::optional<Arcs> arcs = lay_fork(warren, RoutePattern::risky_way, contrast);
  if (!arcs) return false;
  for (const int room : arcs->rooms[arcs->shorter]) warren.set_use(room, RoomUse::perilous);
  for (const int room : arcs->rooms[1 - arcs->shorter]) warren.set_use(room, RoomUse::safe);
  return true;
}

bool lay_hidden_shortcut(Warren& warren) {
  const Loop* loop = find_shortcut(warren, [](int) { return true; });
  if (loop == nullptr) return false;
  warren.add({RoutePattern::hidden_shortcut, loop->near, warren.close(*loop)});
  return true;
}

bool lay_seen_early(Warren& warren) {
  Best<Pick> best(warren.random());
  for (const Loop* loop : warren.spare_loops()) {
    const int lead = warren.depth(loop->far) - warren.depth(loop->near);
    const bool is_passed = warren.plan().is_no_later(loop->near, loop->fork()) &&
                           loop->far_index <= (warren.is_level(*loop) ? 1 : 2);
    if (loop->size() < 4 || lead < 2 || !is_passed) continue;
    for (int lock = 0; lock < std::ssize(warren.plan().gates); ++lock) {
      if (!warren.can_move_key(lock, loop->far)) continue;
      best.offer(lead + (warren.is_level(*loop) ? 0 : 6) + (warren.is_on_path(loop->far) ? 0 : 4) +
                     (lock == boss_door_of(warren) ? 2 : 0) -
                     4 * locks_lost(warren, lock, loop->far),
                 {loop, lock});
    }
  }
  const std::optional<Pick> pick = best.choice();
  if (!pick) return false;
  const Loop& loop = *pick->loop;
  warren.move_key(pick->index, loop.far);
  warren.set_use(loop.far, RoomUse::plain);
  warren.add(
      {RoutePattern::seen_early, loop.near, warren.close(loop), {}, {loop.far}, pick->index});
  return true;
}

/// The way in and the way out each lead one way, and no lock lies between them.
bool lay_blocked_retreat(Warren& warren) {
  Best<Pick> best(warren.random());
  for (const Loop* loop : warren.spare_loops()) {
    for (const int room : std::span(loop->ring).subspan(loop->far_index + 1)) {
      if (warren.can_shut(room) && warren.can_hold_foes(room) &&
          warren.plan().is_no_later(loop->far, room)) {
        best.offer(warren.is_needed(room) ? 8 : 0, {loop, room});
      }
    }
  }
  const std::optional<Pick> pick = best.choice();
  if (!pick) return false;
  const int room = pick->index;
  const int door = warren.close(*pick->loop);
  warren.add(
      {RoutePattern::blocked_retreat, warren.parent(room), door, {warren.shut(room)}, {room}});
  warren.block_ways_out();
  warren.set_use(room, RoomUse::ambush);
  return true;
}

/// A treasure room has two doors, and just one of them is open at any time. It holds nothing that
/// is needed, since the prover would have to search whatever lies behind a gate that can close.
bool lay_changed_return(Warren& warren) {
  // Behind swapped gates, it would keep the prover from turning their lever into places.
  if (warren.has(RoutePattern::swapped_gates)) return false;
  Best<const Loop*> best(warren.random());
  for (const Loop* loop : warren.spare_loops()) {
    if (warren.is_dead_end(loop->far) && warren.can_shut(loop->far) && warren.is_roomy(loop->far)) {
      best.offer(std::min(loop->size(), 6), loop);
    }
  }
  const Loop* loop = best.choice().value_or(nullptr);
  if (loop == nullptr) return false;
  const int room = loop->far;
  const int door = warren.close(*loop);
  warren.add(
      {RoutePattern::changed_return, warren.parent(room), door, {warren.shut(room)}, {room}});
  warren.block_ways_out();
  warren.set_use(room, RoomUse::rigged);
  return true;
}

/// Whoever has the prize has passed every lock before the door's near side.
bool lay_own_prize(Warren& warren) {
  if (!warren.ground().prize_is_ability) return false;
  Best<const Loop*> best(warren.random());
  for (const Loop* loop : warren.spare_loops()) {
    if (loop->far == warren.level().exit && loop->saving >= least_saving) {
      best.offer(-warren.depth(loop->near), loop);
    }
  }
  const Loop* loop = best.choice().value_or(nullptr);
  if (loop == nullptr) return false;
  warren.add({RoutePattern::own_prize, loop->near, warren.close(*loop)});
  return true;
}

bool lay_kept_shortcut(Warren& warren) {
  const Loop* loop = find_shortcut(warren, [&](int near) { return warren.is_roomy(near); });
  if (loop == nullptr) return false;
  std::vector<int> spots = warren.hideaways(loop->near, 2);
  if (spots.empty()) return false;
  warren.stock(spots);
  warren.set_use(loop->near, RoomUse::safe);
  warren.add({RoutePattern::kept_gate, loop->near, warren.close(*loop), {}, std::move(spots)});
  return true;
}

}  // namespace wendgate::plot
