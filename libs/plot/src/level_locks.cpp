#include "level_locks.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

// A section's stage is the fewest doors between the start and it. Every way to the target leaves
// each stage for the last time by some door, and those doors are the stage's cut. In a tree a cut
// is one door of the critical path. Where the level's own gates lead round that door, the cut holds
// the doors of those ways too, so a lock on a whole cut is never bypassed.

namespace wendgate::plot {
namespace {

using logic::SectionId;

struct Cut {
  int stage = 0;
  std::vector<int> doors;
  std::set<SectionId> near_sides;
};

class PathLocker {
 public:
  PathLocker(const PlainLevel& level, const Ways& ways, Random random)
      : level_(&level),
        ways_(&ways),
        random_(random),
        depths_(ways.depths()),
        on_path_(depths_.size(), false) {}

  LevelPlan run(std::span<const SectionId> targets, LockWish wish) && {
    std::vector<bool> lockable;
    lockable.reserve(level_->doors.size());
    for (const Door& door : level_->doors) lockable.push_back(wish.one_ways || !door.one_way);
    approaches_ = ways_->approaches(lockable);
    const SectionId target = std::ranges::min(targets, {}, [&](SectionId at) { return stage(at); });
    if (stage(target) == unreached) return {};
    footholds_ = ways_->footholds(approaches_, targets);
    trace_path(target);
    find_cuts(stage(target));

    // A cut whose key has nowhere to lie is rare, so it is found only by trying.
    constexpr int most_tries = 32;
    for (int tries = 0; tries < most_tries && !cuts_.empty(); ++tries) {
      if (place_keys(choose_stages(wish))) break;
    }
    return std::move(plan_);
  }

 private:
  int stage(SectionId section) const { return approaches_[section].cost; }

  void trace_path(SectionId target) {
    for (SectionId at = target; at != logic::anywhere; at = approaches_[at].from) {
      on_path_[at] = true;
      if (approaches_[at].door != no_door) plan_.critical_path.push_back(approaches_[at].door);
    }
    std::ranges::reverse(plan_.critical_path);
  }

  void find_cuts(int stages) {
    cuts_.resize(stages);
    for (SectionId at = 0; at < std::ssize(approaches_); ++at) {
      if (footholds_[at] >= 0 && !on_path_[at] && level_->has_room[at]) {
        forks_.insert(footholds_[at]);
      }
      if (stage(at) >= stages) continue;
      Cut& cut = cuts_[stage(at)];
      cut.stage = stage(at);
      for (const Ways::Way& way : ways_->from(at)) {
        if (footholds_[way.to] <= cut.stage) continue;
        cut.doors.push_back(way.door);
        cut.near_sides.insert(at);
      }
    }
    for (Cut& cut : cuts_) std::ranges::sort(cut.doors);
  }

  /// Lock and key are chosen together: a lock follows a fork, so that its key lies off the path.
  std::set<int> choose_stages(LockWish wish) {
    const auto is_single = [](const Cut& cut) { return cut.doors.size() == 1; };
    const bool has_singles = std::ranges::count_if(cuts_, is_single) >= wish.count;
    std::vector<int> stages;
    std::vector<std::vector<int>> stretches;  // From one fork to the next.
    for (const Cut& cut : cuts_) {
      if (has_singles && !is_single(cut)) continue;
      const auto fork = forks_.upper_bound(stages.empty() ? -1 : stages.back());
      if (fork != forks_.end() && *fork <= cut.stage) stretches.emplace_back();
      if (!stretches.empty()) stretches.back().push_back(cut.stage);
      stages.push_back(cut.stage);
    }

    std::set<int> chosen;
    const auto length = static_cast<int>(stretches.size());
    const int count = std::min(wish.count, length);
    for (int lock = 0; lock < count; ++lock) {
      const int stretch = random_.between(lock * length / count, (lock + 1) * length / count - 1);
      chosen.insert(random_.pick(stretches[stretch]));
    }
    // The first door comes last, since its key could lie only at the player's feet.
    std::span later = std::span(stages).subspan(1);
    random_.shuffle(later);
    std::ranges::reverse(stages);
    const int least = wish.is_exact ? wish.count : (wish.count + 1) / 2;
    for (const int extra : stages) {
      if (std::ssize(chosen) < least) chosen.insert(extra);
    }
    return chosen;
  }

  /// Drops a cut and fails, if its key has nowhere to lie.
  bool place_keys(const std::set<int>& stages) {
    std::vector<int> keys_in(depths_.size());
    std::vector<LevelPlan::Lock> locks;
    for (const int chosen : stages) {
      const auto cut = std::ranges::lower_bound(cuts_, chosen, {}, &Cut::stage);
      std::vector<SectionId> places = places_before(*cut);
      if (places.empty()) {
        cuts_.erase(cut);
        return false;
      }
      random_.shuffle(places);
      const SectionId key = std::ranges::max(places, {}, [&](SectionId at) {
        return std::tuple(-keys_in[at], !on_path_[at], depths_[at]);
      });
      ++keys_in[key];
      locks.push_back({cut->doors, key, !on_path_[key]});
    }
    plan_.locks = std::move(locks);
    return true;
  }

  /// Where a player who stands at any door of the cut can surely go, and come back from.
  std::vector<SectionId> places_before(const Cut& cut) const {
    const std::vector<bool> trips = ways_->round_trips(*cut.near_sides.begin(), cut.doors);
    std::vector<SectionId> places;
    if (!std::ranges::all_of(cut.near_sides, [&](SectionId at) { return trips[at]; })) return {};
    for (SectionId at = 0; at < std::ssize(trips); ++at) {
      if (trips[at] && level_->has_room[at]) places.push_back(at);
    }
    return places;
  }

  const PlainLevel* level_;
  const Ways* ways_;
  Random random_;
  std::vector<int> depths_;
  std::vector<bool> on_path_;
  std::vector<Ways::Approach> approaches_;
  std::vector<int> footholds_;
  std::vector<Cut> cuts_;
  std::set<int> forks_;  ///< The stages at which a side section leaves the path.
  LevelPlan plan_;
};

}  // namespace

LevelPlan lock_path(const PlainLevel& level, const Ways& ways, std::span<const SectionId> targets,
                    LockWish wish, Random random) {
  if (targets.front() == logic::anywhere) return {};
  return PathLocker(level, ways, random).run(targets, wish);
}

}  // namespace wendgate::plot
