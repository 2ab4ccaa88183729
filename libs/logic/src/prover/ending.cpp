#include "prover/ending.hpp"

#include <algorithm>
#include <utility>

namespace wendgate::logic {
namespace {

using Kind = Condition::Kind;
using Relation = Condition::Relation;

Count amount_of(const Amounts& amounts, NameId name, Count otherwise = 0) {
  const auto found = std::ranges::find(amounts, name, &Amount::name);
  return found == amounts.end() ? otherwise : found->count;
}

/// Turns a condition on the counts after a rule into one on the counts before it.
class Hindsight {
 public:
  Hindsight(const Rule& rule, const Amounts& limits) : rule_(rule), limits_(limits) {}

  Condition before(const Condition& after) const {
    if (after.kind() == Kind::comparison) return comparison(after);
    if (after.kind() == Kind::negation) return Condition::negation(before(after.parts().front()));
    std::vector<Condition> parts;
    for (const Condition& part : after.parts()) parts.push_back(before(part));
    return Condition::joined(after.kind(), std::move(parts));
  }

 private:
  Condition comparison(const Condition& after) const {
    Condition reaches = ends_with(after.name(), after.number());
    Condition passes = ends_with(after.name(), after.number() + 1);
    switch (after.relation()) {
      case Relation::at_least: return reaches;
      case Relation::above: return passes;
      case Relation::below: return Condition::negation(reaches);
      case Relation::at_most: return Condition::negation(passes);
      case Relation::equal: return Condition::both(reaches, Condition::negation(passes));
      case Relation::unequal: break;
    }
    return Condition::joined(Kind::any, {Condition::negation(reaches), passes});
  }

  Condition ends_with(NameId name, Count least) const {
    if (std::ranges::count(rule_.toggles, name) == 0) return is_given(name, least);
    if (least == 1) return Condition::negation(is_given(name, 1));
    return least < 1 ? Condition() : Condition::never();
  }

  Condition is_given(NameId name, Count least) const {
    if (least > amount_of(limits_, name, least)) return Condition::never();
    return Condition::has(name,
                          least + amount_of(rule_.spends, name) - amount_of(rule_.gives, name));
  }

  const Rule& rule_;
  const Amounts& limits_;
};

bool sways(const Step& step, const Condition& condition) {
  bool found = false;
  for_each_name(condition, [&](NameId name) { found |= changes(step.rule, name); });
  return found;
}

class Ender {
 public:
  Ender(Puzzle& puzzle, const Goal& goal, const Condition* settled)
      : puzzle_(puzzle),
        goal_(goal),
        settled_(settled),
        is_everywhere_(goal.at.front() == anywhere),
        places_(puzzle.places) {
    for (const SectionId section : goal.at) {
      if (section != anywhere) places_.add(section);
    }
  }

  void run() {
    std::vector<Step> steps = std::exchange(puzzle_.steps, {});
    puzzle_.steps.reserve(steps.size());
    for (Step& step : steps) {
      if (step.roams() && !is_everywhere_ && sways(step, goal_.needs)) {
        // Whether it ends the game depends on where it happens.
        for (step.from = 0; step.from < puzzle_.places; ++step.from) add(step);
      } else {
        add(std::move(step));
      }
    }
  }

 private:
  bool is_goal(PlaceId place) const {
    return is_everywhere_ || (place != anywhere && places_.has(place));
  }

  void add(Step step) {
    const bool may_end = is_goal(step.moves() ? step.to : step.from) &&
                         (!is_goal(step.from) || sways(step, goal_.needs));
    if (may_end) {
      const Hindsight hindsight(step.rule, puzzle_.limits);
      // A quest that the last move leaves as it was is settled before that move, if at all.
      if (!step.mishap && (settled_ == nullptr || sways(step, *settled_))) {
        const Condition wanted =
            settled_ == nullptr ? goal_.needs : Condition::both(goal_.needs, *settled_);
        Step& last = puzzle_.steps.emplace_back(step);
        last.to = victory;
        last.rule.needs = Condition::both(step.rule.needs, hindsight.before(wanted));
      }
      if (goal_.needs.is_always()) return;
      step.rule.needs =
          Condition::both(step.rule.needs, Condition::negation(hindsight.before(goal_.needs)));
    }
    puzzle_.steps.push_back(std::move(step));
  }

  Puzzle& puzzle_;
  const Goal& goal_;
  const Condition* settled_;  ///< Null if the goal itself is the aim.
  bool is_everywhere_;
  Marks places_;
};

}  // namespace

void offer_victory(Puzzle& puzzle, const Goal& goal) {
  for (const SectionId section : goal.at) {
    puzzle.steps.push_back({.from = section, .to = victory, .rule = {.needs = goal.needs}});
  }
}

void aim_at_goal(Puzzle& puzzle, const Goal& goal) { Ender(puzzle, goal, nullptr).run(); }

void aim_at_quest(Puzzle& puzzle, const Goal& goal, const Condition& settled) {
  Ender(puzzle, goal, &settled).run();
  offer_victory(puzzle, {.at = {anywhere}, .needs = settled});
}

}  // namespace wendgate::logic
