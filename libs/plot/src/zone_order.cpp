#include <algorithm>
#include <bit>
#include <utility>

#include "wendgate/plot/locks.hpp"
#include "wendgate/plot/progression.hpp"

namespace wendgate::plot {
namespace {

/// A way for the prize of `opener` to open `zone`.
struct Opening {
  int opener = 0;
  int frontier = 0;
  int zone = 0;
};

/// Grows a tree of zones, in which each is opened by its parent's prize. A zone may lie beside any
/// of its ancestors, which is what sends the player back through old ground with a new ability.
class OrderTree {
 public:
  OrderTree(int zones, const std::vector<Frontier>& frontiers, int start, int last)
      : frontiers_(&frontiers),
        last_(last),
        placed_(only(start) | only(last)),
        leaves_(only(start)) {
    order_.steps.resize(zones);
    order_.sequence.push_back(start);
  }

  /// Adds a zone: on a new branch if `fork`, or else at the end of one, wherever there is a choice.
  void grow(bool fork, Random& random) {
    std::vector<Opening> options = openings(fork ? ~leaves_ : leaves_);
    if (options.empty()) options = openings(~ZoneSet{0});
    const Opening opening = random.pick(options);
    enter(opening.zone, opening.frontier, {opening.opener});
    leaves_ = (leaves_ & ~only(opening.opener)) | only(opening.zone);
  }

  int branches() const { return std::popcount(leaves_); }

  ZoneOrder finish(Random& random) && {
    std::vector<int> openers;
    for (const int zone : order_.sequence) {
      if (holds(leaves_, zone)) openers.push_back(zone);
    }
    std::vector<int> ways_in;
    for (int index = 0; index < std::ssize(*frontiers_); ++index) {
      const Frontier& frontier = (*frontiers_)[index];
      if (frontier.can_cross && (frontier.a == last_ || frontier.b == last_)) {
        ways_in.push_back(index);
      }
    }
    enter(last_, random.pick(ways_in), std::move(openers));
    return std::move(order_);
  }

 private:
  std::vector<Opening> openings(ZoneSet openers) const {
    constexpr int onward_weight = 4;
    std::vector<Opening> options;
    for (int index = 0; index < std::ssize(*frontiers_); ++index) {
      const Frontier& frontier = (*frontiers_)[index];
      if (!frontier.can_cross || holds(placed_, frontier.a) == holds(placed_, frontier.b)) continue;
      const int from = holds(placed_, frontier.a) ? frontier.a : frontier.b;
      for (const int opener : order_.sequence) {
        if (!holds(openers, opener) || !holds(order_.steps[opener].before | only(opener), from)) {
          continue;
        }
        options.insert(options.end(), opener == from ? onward_weight : 1,
                       {opener, index, frontier.other(from)});
      }
    }
    return options;
  }

  void enter(int zone, int frontier, std::vector<int> openers) {
    ZoneSet before = 0;
    for (const int opener : openers) before |= order_.steps[opener].before | only(opener);
    order_.steps[zone] = {frontier, std::move(openers), before};
    order_.sequence.push_back(zone);
    placed_ |= only(zone);
  }

  const std::vector<Frontier>* frontiers_;
  int last_;
  ZoneSet placed_;
  ZoneSet leaves_;
  ZoneOrder order_;
};

/// No zone lies only beyond the farthest one, so it can be left for last.
int farthest_from(int start, int zones, const std::vector<Frontier>& frontiers) {
  Level level{.sections = zones};
  for (const Frontier& frontier : frontiers) {
    if (frontier.can_cross) level.gates.push_back({frontier.a, frontier.b});
  }
  const std::vector<int> distances = distances_from(level, start);
  return static_cast<int>(std::ranges::max_element(distances) - distances.begin());
}

}  // namespace

ZoneOrder order_zones(int zones, const std::vector<Frontier>& frontiers, std::optional<int> start,
                      Random random) {
  if (zones == 1) return {.steps = {{}}, .sequence = {0}};
  const int additions = zones - 2;
  const int wanted = additions < 2 ? 1 : std::max(2, zones / 5);

  // The map can force a fork or forbid one, so keep the best of a few trees.
  constexpr int most_trees = 32;
  std::optional<OrderTree> best;
  const auto fault = [&](const OrderTree& tree) {
    return tree.branches() < wanted ? zones : tree.branches() - wanted;
  };
  for (int count = 0; count < most_trees && (!best || fault(*best) > 0); ++count) {
    const int first = start.value_or(random.below(zones));
    OrderTree tree(zones, frontiers, first, farthest_from(first, zones, frontiers));
    for (int added = 0; added < additions; ++added) {
      // Forks come in the first two thirds, so that branches have some length.
      const int chances = std::max(additions * 2 / 3 - added, 1);
      tree.grow(added > 0 && random.below(chances) < wanted - tree.branches(), random);
    }
    if (!best || fault(tree) < fault(*best)) best = std::move(tree);
  }
  return std::move(*best).finish(random);
}

}  // namespace wendgate::plot
