#include "prover/ample_keys.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>

#include "prover/errands.hpp"
#include "prover/ground.hpp"
#include "prover/matching.hpp"

namespace wendgate::logic {
namespace {

/// The steps that share a token: a door from each of its sides, or a pickup in each of its places.
using Door = std::vector<StepId>;
using Pickup = std::vector<StepId>;

/// The matching for one kind of key.
class Ledger {
 public:
  Ledger(const Landmarks& landmarks, const Errands& errands, NameId key)
      : landmarks_(landmarks), board_(landmarks.board()), errands_(errands), key_(key) {}

  /// False unless the name is used as a key alone: spent singly, once each, at steady doors.
  bool find_doors() {
    std::map<NameId, Door> by_token;
    for (const StepId id : board_.readers(key_)) {
      if (!landmarks_.outlook().steps.has(id)) continue;
      const Step& step = board_.steps[id];
      if (std::ranges::count(step.rule.spends, Amount{key_, 1}) == 0) return false;
      if (step.token == no_token || step.token == key_) return false;
      if (!errands_.is_steady(step.from)) return false;
      if (std::ranges::binary_search(step.rule.needs.names_read(), key_)) return false;
      by_token[step.token].push_back(id);
    }
    for (auto& [token, door] : by_token) doors_.push_back(std::move(door));
    const auto toggles_it = [&](StepId id) {
      return std::ranges::count(board_.steps[id].rule.toggles, key_) > 0;
    };
    return !doors_.empty() && std::ranges::none_of(board_.writers(key_), toggles_it);
  }

  void find_keys(const Marks& harmless) {
    const auto add = [&](Count count, const Pickup& pickup) {
      pickups_.insert(pickups_.end(), std::min<Count>(count, std::ssize(doors_)), pickup);
    };
    add(landmarks_.origin().counts[key_], {});
    std::map<NameId, Pickup> by_token;
    for (const StepId id : board_.writers(key_)) {
      const Step& step = board_.steps[id];
      if (harmless.has(id) && step.to == stays) by_token[step.token].push_back(id);
    }
    for (const auto& [token, pickup] : by_token) {
      const Amounts& gifts = board_.steps[pickup.front()].rule.gives;
      add(std::ranges::find(gifts, key_, &Amount::name)->count, pickup);
    }
  }

  /// Nothing if the key is ample.
  std::optional<std::vector<StepId>> find_shortage() {
    Matching matching(static_cast<int>(pickups_.size()));
    std::vector<int> numbers(doors_.size(), Matching::nobody);
    std::optional<std::vector<StepId>> shortage;
    for (std::size_t i = 0; i < doors_.size(); ++i) {
      auto keys = keys_once_open(doors_[i]);
      if (!keys) continue;
      if (matching.add_door(std::move(*keys))) {
        numbers[i] = static_cast<int>(matched_.size());
        matched_.push_back(&doors_[i]);
      } else {
        shortage = steps_of(matching.rivals());
        shortage->insert(shortage->end(), doors_[i].begin(), doors_[i].end());
      }
    }
    for (std::size_t i = 0; i < doors_.size() && !shortage; ++i) {
      for (const StepId id : doors_[i]) {
        const Facts facts = landmarks_.before(board_.steps[id]);
        if (is_from_far_side(id, facts) || errands_.can_win(facts)) continue;
        if (matching.can_free(keys_given(facts), numbers[i])) continue;
        if (!guards_only_keys(board_.steps[id])) return steps_of(matching.rivals());
      }
    }
    return shortage;
  }

 private:
  /// Whether the door is surely open already, so that the step never happens.
  bool is_from_far_side(StepId id, const Facts& before) const {
    return before.ensure(Condition::compare(board_.steps[id].token, Condition::Relation::below, 1));
  }

  /// Whether nothing is lost if the door stays shut, as with a vault that holds the spare key.
  bool guards_only_keys(const Step& door) const {
    if (!door.moves()) return false;
    const Ground vault(landmarks_, door);
    const auto is_within = [&](PlaceId place) { return vault.holds(place); };
    if (!is_idle(door, vault) || std::ranges::any_of(errands_.perilous(), is_within)) return false;
    return std::ranges::all_of(vault.steps(), [&](StepId id) {
      const Step& step = board_.steps[id];
      if (step.from == anywhere) return true;
      const bool leaves = step.moves() && !vault.holds(step.to);
      return !step.wins() && is_idle(step, vault) && (!leaves || errands_.is_steady(step.to));
    });
  }

  /// Whether the step opens nothing away from the vault, and neither it nor a step that it rules
  /// out changes anything but the keys.
  bool is_idle(const Step& step, const Ground& vault) const {
    if (step.token == no_token) return changes_only_keys(step);
    return std::ranges::all_of(board_.readers(step.token), [&](StepId id) {
      if (!landmarks_.outlook().steps.has(id)) return true;
      const Step& reader = board_.steps[id];
      const bool enters = errands_.is_steady(reader.from) && vault.holds(reader.to);
      return (vault.holds(reader.from) || enters) && changes_only_keys(reader);
    });
  }

  bool changes_only_keys(const Step& step) const {
    bool found_other = false;
    for_each_change(step.rule, [&](NameId name, Drift /*any*/) {
      found_other |= name != key_ && name != step.token;
    });
    return !found_other;
  }

  std::vector<int> keys_given(const Facts& facts) const {
    Errands::Runner runner(errands_, facts);
    const auto can_run = [&](StepId id) { return runner.can_run(board_.steps[id]); };
    std::vector<int> keys;
    for (int key = 0; key < std::ssize(pickups_); ++key) {
      if (pickups_[key].empty() || std::ranges::any_of(pickups_[key], can_run)) keys.push_back(key);
    }
    return keys;
  }

  /// Nothing if opening the door is as good as winning.
  std::optional<std::vector<int>> keys_once_open(const Door& door) const {
    std::optional<std::vector<int>> keys;
    for (const StepId id : door) {
      const Facts facts = landmarks_.after(board_.steps[id]);
      if (board_.steps[id].wins() || errands_.can_win(facts)) continue;
      const std::vector<int> found = keys_given(facts);
      if (!keys) keys = found;
      std::erase_if(*keys, [&](int key) { return !std::ranges::binary_search(found, key); });
    }
    return keys;
  }

  std::vector<StepId> steps_of(const std::vector<int>& numbers) const {
    std::vector<StepId> steps;
    for (const int number : numbers) {
      std::ranges::copy(*matched_[number], std::back_inserter(steps));
    }
    return steps;
  }

  const Landmarks& landmarks_;
  const Board& board_;
  const Errands& errands_;
  NameId key_;
  std::vector<Door> doors_;
  std::vector<const Door*> matched_;
  std::vector<Pickup> pickups_;  ///< One for each key. Empty for one that is held already.
};

}  // namespace

KeySupply count_keys(const Landmarks& landmarks, const Homing& homing, const Marks& harmless) {
  const Errands errands(landmarks, homing, harmless);
  KeySupply supply{.ample = Marks(landmarks.board().names())};
  for (NameId name = 0; name < landmarks.board().names(); ++name) {
    Ledger ledger(landmarks, errands, name);
    if (!ledger.find_doors()) continue;
    ledger.find_keys(harmless);
    if (auto shortage = ledger.find_shortage()) {
      supply.shortages.push_back(std::move(*shortage));
    } else {
      supply.ample.add(name);
    }
  }
  return supply;
}

}  // namespace wendgate::logic
