#include "prover/compile.hpp"

#include <algorithm>
#include <utility>

#include "prover/slice.hpp"

namespace wendgate::logic {
namespace {

class Compiler {
 public:
  Compiler(const Play& play, const Condition& target, Reductions& reductions)
      : play_(play),
        graph_(play.graph()),
        reductions_(reductions),
        matter_(names_that_matter(graph_, target)) {}

  Puzzle run() {
    puzzle_.places = static_cast<int>(graph_.sections.size());
    puzzle_.start = {graph_.start, play_.start().counts};
    puzzle_.steps.reserve(2 * (graph_.gates.size() + graph_.events.size()));
    add_limits();
    add_gates();
    add_events();
    return std::move(puzzle_);
  }

 private:
  bool is_left_out(NameId name) {
    if (matter_.has(name) || !reductions_.allows(Reduction::slice)) return false;
    reductions_.note_use(Reduction::slice);
    return true;
  }

  bool changes_what_matters(const Rule& rule) {
    bool found = false;
    for_each_change(rule, [&](NameId name, Drift /*any*/) { found = found || !is_left_out(name); });
    return found;
  }

  NameId new_token() {
    puzzle_.start.counts.push_back(1);
    return puzzle_.names() - 1;
  }

  Step step_for(const Rule& rule, NameId token, bool mishap) {
    Step step{.rule = rule, .token = token, .mishap = mishap};
    std::erase_if(step.rule.gives, [&](Amount gift) { return is_left_out(gift.name); });
    std::erase_if(step.rule.toggles, [&](NameId name) { return is_left_out(name); });
    if (token != no_token) step.rule.spends.push_back({token});
    return step;
  }

  /// Only a limit that can be passed is kept, since it makes giving and spending depend on order.
  void add_limits() {
    std::vector<Count> totals = puzzle_.start.counts;
    const auto count_in = [&](const Rule& rule, bool repeats) {
      for (const auto [name, count] : rule.gives) {
        totals[name] += repeats ? largest_number + 1 : count;
      }
      for (const NameId name : rule.toggles) ++totals[name];
    };
    for (const Gate& gate : graph_.gates) count_in(gate.rule, false);
    for (const Event& event : graph_.events) count_in(event.rule, event.repeat);
    for (const Amount& limit : graph_.limits) {
      if (totals[limit.name] > limit.count) puzzle_.limits.push_back(limit);
    }
  }

  void add_gates() {
    const int gates = static_cast<int>(graph_.gates.size());
    std::vector<NameId> tokens(gates, no_token);
    for (int index = 0; index < gates; ++index) {
      NameId& token = tokens[play_.lock_of(index)];
      if (token == no_token && changes_what_matters(graph_.gates[index].rule)) token = new_token();
    }
    for (int index = 0; index < gates; ++index) {
      const Gate& gate = graph_.gates[index];
      if (gate.rule.needs.is_never()) continue;
      const NameId token = gate.rule.has_effects() ? tokens[play_.lock_of(index)] : no_token;
      Step walk{.rule = {.needs = gate.rule.needs}, .mishap = gate.mishap};
      if (token != no_token) {
        add_crossings(index, step_for(gate.rule, token, gate.mishap));
        walk.rule.needs = Condition::both(gate.rule.needs,
                                          Condition::compare(token, Condition::Relation::below, 1));
      }
      add_crossings(index, walk);
    }
  }

  void add_crossings(int index, const Step& model) {
    const auto add = [&](SectionId from, SectionId to) {
      Step& step = puzzle_.steps.emplace_back(model);
      step.from = from;
      step.to = to;
      step.move = Move{Move::Kind::cross, index, to};
    };
    const Gate& gate = graph_.gates[index];
    add(gate.from, gate.to);
    if (!gate.one_way) add(gate.to, gate.from);
  }

  void add_events() {
    for (int index = 0; index < std::ssize(graph_.events); ++index) {
      const Event& event = graph_.events[index];
      if (!changes_what_matters(event.rule)) continue;
      Step step = step_for(event.rule, event.repeat ? no_token : new_token(), event.mishap);
      step.move = Move{Move::Kind::use, index};
      for (const SectionId section : event.at) {
        step.from = section;
        puzzle_.steps.push_back(step);
      }
    }
  }

  const Play& play_;
  const Graph& graph_;
  Reductions& reductions_;
  Marks matter_;
  Puzzle puzzle_;
};

}  // namespace

Puzzle compile(const Play& play, const Condition& target, Reductions& reductions) {
  return Compiler(play, target, reductions).run();
}

}  // namespace wendgate::logic
