#include "wendgate/plot/locks.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "spanning_tree.hpp"

// Small keys are alike, so the player may spend one on any door. That is safe because every door
// has a key that lies behind no lock but those before the door itself: whichever doors have been
// opened, there is a key for each of them and for each that is now in sight.

namespace wendgate::plot {
namespace {

class Locksmith {
 public:
  Locksmith(const Level& level, Random random)
      : level_(&level),
        tree_(level),
        random_(random),
        on_path_(level.sections),
        keys_in_(level.sections) {
    plan_.behind.resize(level.sections);
    for (const Level::Gate& gate : level.gates) {
      plan_.gates.push_back({.near = gate.a, .far = gate.b});
    }
    for (const int section : tree_.order) {
      const SpanningTree::Node& node = tree_.nodes[section];
      if (node.gate != SpanningTree::none) {
        plan_.gates[node.gate] = {GateUse::open, node.parent, section};
      }
    }
    for (int at = level.exit; at != SpanningTree::none; at = tree_.nodes[at].parent) {
      on_path_[at] = true;
      plan_.critical_path.push_back(at);
    }
    std::ranges::reverse(plan_.critical_path);
  }

  /// False if there are too few gates.
  bool choose_locks(int count) {
    std::vector<int> path = lockable(true);
    if (path.empty()) return false;
    gate_into(path.back()).use = GateUse::boss;
    path.pop_back();

    // With three locks or more, one may guard a side room instead, which makes keys a choice.
    std::vector<int> aside = lockable(false);
    const int vaults = count >= 3 && aside.size() >= 2 * static_cast<std::size_t>(count) ? 1 : 0;
    const int on_path = std::min(count - vaults, static_cast<int>(path.size()));
    if (count - on_path > std::ssize(aside)) return false;
    lock_path(path, on_path);
    random_.shuffle(aside);
    std::ranges::stable_partition(aside, [&](int section) { return tree_.nodes[section].is_leaf; });
    for (int lock = 0; lock < count - on_path; ++lock) gate_into(aside[lock]).use = GateUse::locked;
    return true;
  }

  void place_keys() {
    std::vector<int> locks;
    for (const int section : tree_.order) {
      if (section == level_->entrance) continue;
      plan_.behind[section] = plan_.behind[tree_.nodes[section].parent];
      if (gate_into(section).use == GateUse::open) continue;
      plan_.behind[section] |= std::uint64_t{1} << locks.size();
      locks.push_back(section);
    }
    for (const int section : locks) {
      GatePlan& gate = gate_into(section);
      gate.key = deepest_before(gate.near);
      ++keys_in_[gate.key];
    }
  }

  /// A shortcut may only lead back: its far side is behind every lock that its near side is.
  void open_shortcuts(int loops) {
    for (GatePlan& gate : plan_.gates) {
      if (gate.use != GateUse::blocked) continue;
      const auto lateness = [&](int at) {
        return std::pair(plan_.behind[at], tree_.nodes[at].depth);
      };
      if (lateness(gate.far) < lateness(gate.near)) std::swap(gate.near, gate.far);
      const bool saves_a_walk = tree_.distance(gate.near, gate.far) >= 3;
      if (!saves_a_walk || !plan_.is_no_later(gate.near, gate.far)) continue;
      if (!random_.percent(loops)) continue;
      gate.use = random_.percent(25) ? GateUse::ledge : GateUse::shortcut;
      gate.key = gate.far;
    }
  }

  LockPlan finish() && {
    for (const int section : tree_.order) {
      if (tree_.nodes[section].is_leaf && keys_in_[section] == 0 && !on_path_[section]) {
        plan_.dead_ends.push_back(section);
      }
    }
    return std::move(plan_);
  }

 private:
  GatePlan& gate_into(int section) { return plan_.gates[tree_.nodes[section].gate]; }

  /// The sections, on or off the critical path, whose gate from their parent can be locked.
  std::vector<int> lockable(bool on_path) const {
    std::vector<int> sections;
    for (const int section : tree_.order) {
      if (section != level_->entrance && on_path_[section] == on_path &&
          !level_->gates[tree_.nodes[section].gate].fixed) {
        sections.push_back(section);
      }
    }
    return sections;
  }

  /// Each lock has its own stretch of the path. Within it, lock and key are chosen together: the
  /// lock comes after a branch, if there is one, so that its key can lie off the path.
  void lock_path(const std::vector<int>& path, int count) {
    std::vector<bool> has_branch(level_->sections);
    for (const int section : tree_.order) {
      if (!on_path_[section]) has_branch[tree_.nodes[section].parent] = true;
    }
    const auto length = static_cast<int>(path.size());
    int passed = 0;  // Sections of the critical path before the last lock.
    for (int lock = 0; lock < count; ++lock) {
      int branch = passed;
      while (branch + 1 < std::ssize(plan_.critical_path) &&
             !has_branch[plan_.critical_path[branch]]) {
        ++branch;
      }
      int first = lock * length / count;
      const int last = (lock + 1) * length / count - 1;
      while (first < last && tree_.nodes[path[first]].depth <= branch) ++first;
      const int section = path[random_.in(Range{first, last})];
      gate_into(section).use = GateUse::locked;
      passed = tree_.nodes[section].depth;
    }
  }

  /// The deepest section no later than this one: off the path, and with no key yet, if possible.
  int deepest_before(int section) const {
    const auto merit = [&](int at) {
      return std::tuple(plan_.is_no_later(at, section), -keys_in_[at], !on_path_[at],
                        tree_.nodes[at].depth);
    };
    return std::ranges::max(tree_.order, {}, merit);
  }

  const Level* level_;
  SpanningTree tree_;
  Random random_;
  std::vector<bool> on_path_;
  std::vector<int> keys_in_;
  LockPlan plan_;
};

}  // namespace

std::optional<LockPlan> plan_locks(const Level& level, const LockOptions& options, Random random) {
  Locksmith locksmith(level, random);
  if (!locksmith.choose_locks(options.locks)) return std::nullopt;
  locksmith.place_keys();
  locksmith.open_shortcuts(options.loops);
  return std::move(locksmith).finish();
}

}  // namespace wendgate::plot
