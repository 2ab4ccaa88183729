#pragma once

#include <algorithm>
#include <limits>
#include <span>

#include "spanning_tree.hpp"
#include "wendgate/plot/routes.hpp"

namespace wendgate::plot {

/// The cycle that one more gate makes with the tree.
struct Loop {
  int door = 0;  ///< Into RouteGround::strides.
  int near = 0;  ///< The door's side that is reached first.
  int far = 0;
  /// From the fork down to `near`, and from `far` up again.
  std::vector<int> ring;
  int far_index = 0;
  int saving = 0;  ///< How much shorter the door is than the way round.

  int size() const { return static_cast<int>(ring.size()); }
  int fork() const { return ring.front(); }
};

/// Keeps the choice of most merit, and breaks ties by chance.
template <class Choice>
class Best {
 public:
  explicit Best(Random& random) : random_(&random) {}

  void offer(int merit, const Choice& choice) {
    merit = 4 * merit + random_->below(8);
    if (merit <= merit_) return;
    merit_ = merit;
    choice_ = choice;
  }
  std::optional<Choice> choice() const {
    return merit_ == none ? std::nullopt : std::optional(choice_);
  }

 private:
  static constexpr int none = std::numeric_limits<int>::min();

  Random* random_;
  Choice choice_{};
  int merit_ = none;
};

/// A level while routes are laid over it. A gate of the tree is named by the section that it leads
/// into. Each serves one route at most, so no route can spoil another.
class Warren {
 public:
  Warren(Level& level, LockPlan& plan, const RouteGround& ground, Random random);

  const Level& level() const { return *level_; }
  const LockPlan& plan() const { return *plan_; }
  const RouteGround& ground() const { return *ground_; }
  Random& random() { return random_; }
  std::span<const int> sections() const { return tree_.order; }
  int parent(int section) const { return tree_.nodes[section].parent; }
  int depth(int section) const { return tree_.nodes[section].depth; }
  int gate_into(int section) const { return tree_.nodes[section].gate; }
  bool is_on_path(int section) const { return on_path_[section]; }
  bool is_dead_end(int section) const;
  /// Whether the way to the exit or to a key leads through it.
  bool is_needed(int section) const;
  bool has_key(int section) const;
  /// Whether it has room for a route's things, and no other use.
  bool is_roomy(int section) const;
  bool can_hold_foes(int section) const;

  /// Those that no route has touched, and whose door could only ever lead back.
  std::vector<const Loop*> spare_loops() const;
  /// Whether no lock lies on it.
  bool is_level(const Loop& loop) const;
  /// The length of the way from `ring[index]` to the next section.
  int stride(const Loop& loop, int index) const;
  /// Takes a loop's gates, digs its door if need be, and returns that.
  int close(const Loop& loop);

  bool can_shut(int section) const;
  /// Takes the gate into a section, with no lock, and returns it.
  int take(int section);
  /// The same, for a gate that shuts off all that is beyond it.
  int shut(int section);
  /// Blocks the shortcuts and ledges that lead out from behind the gate that was shut last.
  void block_ways_out();

  /// Up to `count` other sections that can be entered by whoever can enter this one, the best
  /// hiding places first. None is `barred`, or lies beyond it.
  std::vector<int> hideaways(int section, int count, std::optional<int> barred = std::nullopt);
  void stock(std::span<const int> spots);
  void set_use(int section, RoomUse use);

  /// Whether the key of this gate could lie in a section instead.
  bool can_move_key(int lock, int section) const;
  void move_key(int lock, int section);

  bool has(RoutePattern pattern) const {
    return std::ranges::count(result_.routes, pattern, &RoutePlan::pattern) > 0;
  }
  void add(RoutePlan route) { result_.routes.push_back(std::move(route)); }
  RoutePlans finish() && { return std::move(result_); }

 private:
  void add_loop(int door, const Level::Gate& gate);
  bool is_under(int section, int top) const;

  Level* level_;
  LockPlan* plan_;
  const RouteGround* ground_;
  Random random_;
  SpanningTree tree_;
  int first_breach_;
  int locks_ = 0;
  std::vector<Loop> loops_;
  std::vector<bool> on_path_;  ///< By section, like the next two.
  std::vector<bool> is_taken_;
  std::vector<bool> is_stocked_;
  RoutePlans result_;
};

// Each lays its pattern where it fits best, and says whether it fitted anywhere.

// cycles.cpp
bool lay_two_ways(Warren& warren);
bool lay_risky_way(Warren& warren);
bool lay_hidden_shortcut(Warren& warren);
bool lay_seen_early(Warren& warren);
bool lay_blocked_retreat(Warren& warren);
bool lay_changed_return(Warren& warren);
bool lay_own_prize(Warren& warren);
bool lay_kept_shortcut(Warren& warren);

}  // namespace wendgate::plot
