#include "routes/warren.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace wendgate::plot {
namespace {

constexpr int least_room = 16;
constexpr int least_den = 24;

bool takes_key(const GatePlan& gate) {
  return gate.use == GateUse::locked || gate.use == GateUse::boss;
}

bool leads_back(const GatePlan& gate) {
  return gate.use == GateUse::shortcut || gate.use == GateUse::ledge;
}

}  // namespace

Warren::Warren(Level& level, LockPlan& plan, const RouteGround& ground, Random random)
    : level_(&level),
      plan_(&plan),
      ground_(&ground),
      random_(random),
      tree_(level),
      first_breach_(static_cast<int>(level.gates.size())),
      locks_(static_cast<int>(std::ranges::count_if(plan.gates, takes_key))),
      on_path_(level.sections),
      is_taken_(level.sections),
      is_stocked_(level.sections) {
  result_.uses.resize(level.sections);
  for (const int section : plan.critical_path) on_path_[section] = true;
  for (int gate = 0; gate < first_breach_; ++gate) {
    const Level::Gate& ends = level.gates[gate];
    if (gate_into(ends.a) != gate && gate_into(ends.b) != gate) add_loop(gate, ends);
  }
  for (int door = first_breach_; const Level::Gate& breach : ground.breaches) {
    add_loop(door++, breach);
  }
}

void Warren::add_loop(int door, const Level::Gate& gate) {
  const auto lateness = [&](int at) { return std::pair(plan_->behind[at], depth(at)); };
  Loop loop{.door = door, .near = gate.a, .far = gate.b, .saving = -ground_->strides[door]};
  if (lateness(loop.far) < lateness(loop.near)) std::swap(loop.near, loop.far);
  std::vector<int> far_arm;
  int near = loop.near;
  for (int far = loop.far; near != far;) {
    const bool is_near = depth(near) > depth(far);
    int& deeper = is_near ? near : far;
    (is_near ? loop.ring : far_arm).push_back(deeper);
    loop.saving += ground_->strides[gate_into(deeper)];
    deeper = parent(deeper);
  }
  loop.ring.push_back(near);
  std::ranges::reverse(loop.ring);
  loop.far_index = loop.size();
  loop.ring.insert(loop.ring.end(), far_arm.begin(), far_arm.end());
  const auto is_drawn = [&](int section) { return ground_->rooms[section].is_drawn; };
  const bool is_past_exit = loop.far != level_->exit && is_under(loop.far, level_->exit);
  if (loop.size() >= 3 && !is_past_exit && std::ranges::none_of(loop.ring, is_drawn)) {
    loops_.push_back(std::move(loop));
  }
}

bool Warren::is_under(int section, int top) const {
  while (depth(section) > depth(top)) section = parent(section);
  return section == top;
}

bool Warren::is_dead_end(int section) const {
  return std::ranges::count(plan_->dead_ends, section) > 0 && !is_stocked_[section];
}

bool Warren::is_needed(int section) const {
  return on_path_[section] || std::ranges::any_of(plan_->gates, [&](const GatePlan& gate) {
           return takes_key(gate) && is_under(gate.key, section);
         });
}

bool Warren::has_key(int section) const {
  return std::ranges::any_of(
      plan_->gates, [&](const GatePlan& gate) { return takes_key(gate) && gate.key == section; });
}

bool Warren::is_roomy(int section) const {
  const RouteGround::Room& room = ground_->rooms[section];
  return !room.is_drawn && room.area >= least_room && section != level_->exit &&
         result_.uses[section] == RoomUse::any && !is_stocked_[section];
}

bool Warren::can_hold_foes(int section) const {
  const RouteGround::Room& room = ground_->rooms[section];
  return is_roomy(section) && room.area >= least_den && !room.is_quiet;
}

std::vector<const Loop*> Warren::spare_loops() const {
  std::vector<const Loop*> spare;
  for (const Loop& loop : loops_) {
    if (plan_->is_no_later(loop.near, loop.far) &&
        std::none_of(loop.ring.begin() + 1, loop.ring.end(),
                     [&](int section) { return is_taken_[section]; })) {
      spare.push_back(&loop);
    }
  }
  return spare;
}

bool Warren::is_level(const Loop& loop) const {
  return plan_->behind[loop.far] == plan_->behind[loop.fork()];
}

int Warren::stride(const Loop& loop, int index) const {
  if (index + 1 == loop.far_index) return ground_->strides[loop.door];
  return ground_->strides[gate_into(loop.ring[index < loop.far_index ? index + 1 : index])];
}

int Warren::close(const Loop& loop) {
  for (const int section : std::span(loop.ring).subspan(1)) is_taken_[section] = true;
  int gate = loop.door;
  if (gate >= first_breach_) {
    result_.dug.push_back(gate - first_breach_);
    gate = static_cast<int>(level_->gates.size());
    level_->gates.push_back({loop.near, loop.far, std::numeric_limits<int>::max()});
    plan_->gates.emplace_back();
  }
  plan_->gates[gate] = {GateUse::routed, loop.near, loop.far};
  return gate;
}

bool Warren::can_shut(int section) const {
  // A pattern shuts up to four, and each takes a bit of `behind`.
  constexpr int most_locks = 60;
  if (section == level_->entrance || is_under(section, level_->exit) || is_taken_[section] ||
      locks_ > most_locks) {
    return false;
  }
  const int gate = gate_into(section);
  return plan_->gates[gate].use == GateUse::open && !level_->gates[gate].fixed &&
         !ground_->rooms[section].is_drawn && !ground_->rooms[parent(section)].is_drawn;
}

int Warren::take(int section) {
  is_taken_[section] = true;
  plan_->gates[gate_into(section)].use = GateUse::routed;
  return gate_into(section);
}

int Warren::shut(int section) {
  const std::uint64_t bit = std::uint64_t{1} << locks_++;
  plan_->behind[section] |= bit;
  for (const int other : sections().subspan(1)) {
    plan_->behind[other] |= plan_->behind[parent(other)] & bit;
  }
  for (GatePlan& gate : plan_->gates) {
    if (leads_back(gate) && !plan_->is_no_later(gate.near, gate.far)) gate.use = GateUse::blocked;
  }
  return take(section);
}

void Warren::block_ways_out() {
  for (GatePlan& gate : plan_->gates) {
    const std::uint64_t crossed = plan_->behind[gate.near] ^ plan_->behind[gate.far];
    if (leads_back(gate) && std::bit_width(crossed) == static_cast<unsigned>(locks_)) {
      gate.use = GateUse::blocked;
    }
  }
}

std::vector<int> Warren::hideaways(int section, int count, std::optional<int> barred) {
  constexpr int far_enough = 3;
  std::vector<std::pair<int, int>> ranked;
  for (const int other : sections()) {
    if (other == section || !is_roomy(other) || !plan_->is_no_later(other, section)) continue;
    if (barred && is_under(other, *barred)) continue;
    const int floors = std::abs(ground_->rooms[other].floor - ground_->rooms[section].floor);
    const int merit = (on_path_[other] ? 0 : 6) + (tree_.nodes[other].is_leaf ? 3 : 0) -
                      (has_key(other) ? 5 : 0) - 8 * floors -
                      std::abs(tree_.distance(other, section) - far_enough) + random_.below(3);
    ranked.emplace_back(-merit, other);
  }
  std::ranges::sort(ranked);
  std::vector<int> best(std::min<std::size_t>(count, ranked.size()));
  for (std::size_t index = 0; index < best.size(); ++index) best[index] = ranked[index].second;
  return best;
}

void Warren::stock(std::span<const int> spots) {
  for (const int section : spots) is_stocked_[section] = true;
}

void Warren::set_use(int section, RoomUse use) {
  result_.uses[section] = use;
  if (use == RoomUse::false_hall || use == RoomUse::rigged) std::erase(plan_->dead_ends, section);
}

bool Warren::can_move_key(int lock, int section) const {
  const GatePlan& gate = plan_->gates[lock];
  return takes_key(gate) && plan_->is_no_later(section, gate.near) && is_roomy(section) &&
         (gate.key == section || !has_key(section)) && !ground_->rooms[gate.key].is_drawn &&
         std::ranges::count(result_.routes, std::optional(lock), &RoutePlan::lock) == 0;
}

void Warren::move_key(int lock, int section) {
  const int old = std::exchange(plan_->gates[lock].key, section);
  std::erase(plan_->dead_ends, section);
  if (tree_.nodes[old].is_leaf && !on_path_[old] && !has_key(old)) plan_->dead_ends.push_back(old);
}

}  // namespace wendgate::plot
