#include "prover/puzzle.hpp"

#include <utility>

namespace wendgate::logic {
namespace {

/// `list_keys(step, add)` calls `add` with each key that the step is listed under.
template <class ListKeys>
Lists steps_by_key(const Puzzle& puzzle, int keys, const ListKeys& list_keys) {
  return Lists(keys, [&](const auto& add) {
    for (StepId id = 0; id < puzzle.size(); ++id) {
      list_keys(puzzle.steps[id], [&](int key) { add(key, id); });
    }
  });
}

}  // namespace

Board::Board(Puzzle puzzle) : Puzzle(std::move(puzzle)), limit_of_(names()) {
  leaving_ = steps_by_key(*this, places + 1,
                          [](const Step& step, const auto& add) { add(step.from - anywhere); });
  entering_ = steps_by_key(*this, places, [](const Step& step, const auto& add) {
    if (step.moves()) add(step.to);
  });
  readers_ = steps_by_key(*this, names(), [](const Step& step, const auto& add) {
    for_each_name(step.rule.needs, add);
    for (const Amount& cost : step.rule.spends) add(cost.name);
  });
  writers_ = steps_by_key(*this, names(), [](const Step& step, const auto& add) {
    for_each_change(step.rule, [&](NameId name, Drift /*any*/) { add(name); });
  });
  for (const auto [name, most] : limits) limit_of_[name] = most;
}

}  // namespace wendgate::logic
