#include "prover/switches.hpp"

#include <algorithm>
#include <utility>

#include "prover/agenda.hpp"
#include "prover/homing.hpp"

namespace wendgate::logic {
namespace {

/// A step is copied for every setting of its switches.
constexpr int most_switches_of_a_step = 4;

class SwitchFinder {
 public:
  explicit SwitchFinder(const Landmarks& landmarks)
      : board_(landmarks.board()),
        outlook_(landmarks.outlook()),
        landmarks_(landmarks),
        steady_(find_steady(landmarks)),
        found_{.possible = outlook_.steps,
               .carried = std::vector<std::vector<int>>(board_.places),
               .of_step = std::vector<std::vector<int>>(board_.size())} {}

  Switches run() {
    Marks tried(board_.names());
    for (const StepId id : outlook_.order) {
      const std::vector<NameId>& names = board_.steps[id].rule.toggles;
      if (!names.empty() && tried.add(std::ranges::min(names)) && is_switch(names)) consider(names);
    }
    return std::move(found_);
  }

 private:
  bool is_switch(const std::vector<NameId>& names) const {
    const auto is_lever = [&](StepId id) {
      const Step& step = board_.steps[id];
      return step.to == stays && step.from != anywhere && step.rule.spends.empty() &&
             step.rule.gives.empty() && std::ranges::is_permutation(step.rule.toggles, names);
    };
    return std::ranges::all_of(names, [&](NameId name) {
      return board_.start.counts[name] <= 1 &&
             std::ranges::all_of(possible(board_.writers(name)), is_lever);
    });
  }

  void consider(const std::vector<NameId>& names) {
    std::vector<StepId> steady_levers;
    std::vector<StepId> other_levers;
    std::vector<StepId> free_levers;
    Marks beside_free_lever(board_.places);
    for (const StepId id : possible(board_.writers(names.front()))) {
      const Step& lever = board_.steps[id];
      const bool is_lasting = !lever.mishap && lever.rule.needs.is_lasting(outlook_.drifts);
      (is_lasting && steady_.has(lever.from) ? steady_levers : other_levers).push_back(id);
      if (!lever.mishap && lever.rule.needs.is_always()) {
        free_levers.push_back(id);
        beside_free_lever.add(lever.from);
      }
    }
    const auto can_be_undone = [&](StepId id) { return follows_any(id, steady_levers); };
    if (std::ranges::all_of(other_levers, can_be_undone)) {
      add({names, steady_levers}, steady_);
    } else {
      add({names, free_levers}, beside_free_lever);
    }
  }

  bool follows_any(StepId id, std::span<const StepId> levers) const {
    const Facts facts = landmarks_.before(board_.steps[id]);
    return std::ranges::any_of(levers, [&](StepId lever) {
      return facts.has_visited(board_.steps[lever].from) &&
             facts.ensure(board_.steps[lever].rule.needs);
    });
  }

  /// Whether the player could surely walk round instead, whatever the switches say.
  bool is_short_cut(const Step& step) const {
    if (!step.is_walk()) return false;
    const Facts facts = landmarks_.before(step);
    Agenda agenda(board_);
    agenda.reach(step.from);
    agenda.run([&](StepId id) {
      if (agenda.reached().has(step.to)) return true;
      const Step& way = board_.steps[id];
      if (way.is_walk() && way.rule.needs.is_lasting(outlook_.drifts) &&
          facts.ensure(way.rule.needs)) {
        agenda.reach(way.to);
      }
      return true;
    });
    return agenda.reached().has(step.to);
  }

  /// Follows the switch back from its readers, as far as the places where it can be set at will.
  void add(Switch candidate, const Marks& at_will) {
    std::vector<StepId> steps;
    for (const NameId name : candidate.names) append(steps, board_.readers(name));
    std::erase_if(steps, [&](StepId id) {
      const Step& step = board_.steps[id];
      const bool is_in_the_way =
          step.from != anywhere && steady_.has(step.from) && !at_will.has(step.from);
      if (is_in_the_way && is_short_cut(step)) found_.possible.remove(id);
      return !found_.possible.has(id);
    });
    std::vector<PlaceId> carriers;
    Marks carries(board_.places);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t next = 0; next < steps.size(); ++next) {
      const PlaceId place = board_.steps[steps[next]].from;
      if (place == anywhere) return;
      if (at_will.has(place) || !carries.add(place)) continue;
      // Nearly the whole level would be copied.
      if (steady_.has(place)) return;
      carriers.push_back(place);
      append(steps, board_.entering(place));
    }
    for (const PlaceId place : carriers) append(steps, board_.leaving(place));
    append(steps, board_.writers(candidate.names.front()));
    const auto is_full = [&](StepId id) {
      return std::ssize(found_.of_step[id]) == most_switches_of_a_step;
    };
    if (std::ranges::any_of(steps, is_full)) return;

    const int number = static_cast<int>(found_.all.size());
    found_.all.push_back(std::move(candidate));
    for (const PlaceId place : carriers) found_.carried[place].push_back(number);
    for (const StepId id : steps) {
      std::vector<int>& numbers = found_.of_step[id];
      if (numbers.empty() || numbers.back() != number) numbers.push_back(number);
    }
  }

  void append(std::vector<StepId>& steps, std::span<const StepId> more) const {
    for (const StepId id : more) {
      if (found_.possible.has(id)) steps.push_back(id);
    }
  }

  std::vector<StepId> possible(std::span<const StepId> all) const {
    std::vector<StepId> steps;
    append(steps, all);
    return steps;
  }

  const Board& board_;
  const Outlook& outlook_;
  const Landmarks& landmarks_;
  Marks steady_;
  Switches found_;
};

}  // namespace

Switches find_switches(const Board& board) {
  const Outlook outlook = foresee(board, board.start.counts, {&board.start.at, 1}, nullptr);
  const Landmarks landmarks(board, board.start, outlook);
  return SwitchFinder(landmarks).run();
}

}  // namespace wendgate::logic
