#include "prover/unfold.hpp"

#include <algorithm>
#include <optional>
#include <ranges>
#include <tuple>
#include <utility>

#include "prover/walker.hpp"

namespace wendgate::logic {
namespace {

using Kind = Condition::Kind;

/// In all rounds together. It bounds their time and memory.
constexpr int most_steps = 200'000;

bool has_bit(int bits, std::size_t index) { return ((bits >> index) & 1) != 0; }

/// What is left of a condition when the `known` counts are put in.
Condition given(const Condition& condition, const Amounts& known) {
  const auto constant = [](bool holds) { return holds ? Condition() : Condition::never(); };
  if (condition.kind() == Kind::comparison) {
    const auto found = std::ranges::find(known, condition.name(), &Amount::name);
    if (found == known.end()) return condition;
    return constant(condition.may_compare(true, {found->count, found->count}));
  }
  std::vector<Condition> parts;
  for (const Condition& whole : condition.parts()) {
    Condition part = given(whole, known);
    if (!part.is_always() && !part.is_never()) {
      parts.push_back(std::move(part));
    } else if (condition.kind() == Kind::negation) {
      return constant(part.is_never());
    } else if (part.kind() != condition.kind()) {
      return part;
    }
  }
  if (condition.kind() == Kind::negation) return Condition::negation(std::move(parts.front()));
  return Condition::joined(condition.kind(), std::move(parts));
}

}  // namespace

Unfolding::Unfolding(Board board, Switches switches)
    : board_(std::move(board)), switches_(std::move(switches)), first_copies_{0} {
  for (const std::vector<int>& carried : switches_.carried) {
    first_copies_.push_back(first_copies_.back() + (1 << carried.size()));
  }
}

Puzzle Unfolding::unfolded() {
  Puzzle puzzle{.places = first_copies_.back(),
                .start = {first_copies_[board_.start.at], board_.start.counts},
                .limits = board_.limits};
  puzzle.start.counts.resize(token_of(static_cast<int>(switches_.all.size())), 1);
  puzzle.steps.reserve(2 * board_.steps.size());
  for (StepId id = 0; id < board_.size(); ++id) {
    if (!switches_.possible.has(id)) continue;
    for (int setting = 0; setting < 1 << switches_.of_step[id].size(); ++setting) {
      Step step = step_for({id, setting});
      if (step.rule.needs.is_never()) continue;
      puzzle.steps.push_back(std::move(step));
      sources_.push_back({id, setting});
    }
  }
  return puzzle;
}

Step Unfolding::step_for(Source source) const {
  Step step = board_.steps[source.step];
  const std::vector<int>& numbers = switches_.of_step[source.step];
  Source after = source;
  Amounts known;
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const Switch& current = switches_.all[numbers[index]];
    const NameId token = token_of(numbers[index]);
    const bool is_thrown = has_bit(source.setting, index);
    for (const NameId name : current.names) {
      known.push_back({name, board_.start.counts[name] ^ Count{is_thrown}});
    }
    if (is_thrown && !is_carried(step.from, numbers[index]) &&
        !has_free_lever(step.from, current)) {
      step.rule.needs = Condition::both(step.rule.needs,
                                        Condition::compare(token, Condition::Relation::below, 1));
    }
    if (!changes(step.rule, current.names.front())) continue;
    step.rule.toggles.clear();
    if (std::ranges::count(current.sure_levers, source.step) > 0) {
      step.token = token;
      step.rule.spends = {{token}};
      if (is_thrown) step.rule.needs = Condition::never();
    } else {
      step.to = step.from;
      after.setting ^= 1 << index;
    }
  }
  if (!known.empty()) step.rule.needs = given(step.rule.needs, known);
  step.from = copy_of(step.from, source);
  step.to = copy_of(step.to, after);
  return step;
}

PlaceId Unfolding::copy_of(PlaceId place, Source source) const {
  if (place < 0) return place;
  const std::vector<int>& numbers = switches_.of_step[source.step];
  int copy = 0;
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    if (is_carried(place, numbers[index])) copy = 2 * copy + int{has_bit(source.setting, index)};
  }
  return first_copies_[place] + copy;
}

bool Unfolding::has_free_lever(PlaceId place, const Switch& current) const {
  return std::ranges::any_of(current.sure_levers, [&](StepId id) {
    return board_.steps[id].from == place && board_.steps[id].rule.needs.is_always();
  });
}

bool Unfolding::is_carried(PlaceId place, int number) const {
  return std::ranges::count(switches_.carried[place], number) > 0;
}

std::vector<StepId> Unfolding::folded(const Board& unfolded, std::span<const StepId> path) const {
  std::vector<StepId> steps;
  Walker walker(board_);
  const auto take = [&](StepId id) {
    steps.push_back(id);
    walker.take(id);
  };
  const auto pull = [&](const Switch& current, PlaceId here) {
    take(std::ranges::min(current.sure_levers, {}, [&](StepId id) {
      const std::optional<int> distance = walker.distance_to(id);
      return std::tuple(!distance, board_.steps[id].from != here, distance);
    }));
  };
  for (const StepId id : with_walks(unfolded, path)) {
    const Source source = sources_[id];
    if (unfolded.steps[id].token >= board_.names()) continue;
    const std::vector<int>& numbers = switches_.of_step[source.step];
    for (std::size_t index = 0; index < numbers.size(); ++index) {
      const Switch& current = switches_.all[numbers[index]];
      const NameId name = current.names.front();
      const bool is_thrown = walker.counts()[name] != board_.start.counts[name];
      if (is_thrown != has_bit(source.setting, index)) {
        pull(current, board_.steps[source.step].from);
      }
    }
    take(source.step);
  }
  return without_walks(board_, steps);
}

Unfoldings::Unfoldings(Puzzle puzzle, Reductions& reductions) : last_(std::move(puzzle)) {
  const auto toggles = [](const Step& step) { return !step.rule.toggles.empty(); };
  if (!reductions.allows(Reduction::unfold)) return;
  for (int steps = 0; steps < most_steps && std::ranges::any_of(last_.steps, toggles);) {
    Switches switches = find_switches(last_);
    if (switches.all.empty()) return;
    reductions.note_use(Reduction::unfold);
    last_ = Board(rounds_.emplace_back(std::move(last_), std::move(switches)).unfolded());
    steps += last_.size();
  }
}

std::vector<StepId> Unfoldings::folded(std::vector<StepId> path) const {
  const Board* unfolded = &last_;
  for (const Unfolding& round : std::views::reverse(rounds_)) {
    path = round.folded(*unfolded, path);
    unfolded = &round.board();
  }
  return path;
}

}  // namespace wendgate::logic
