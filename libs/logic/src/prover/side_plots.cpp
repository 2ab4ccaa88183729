#include "prover/side_plots.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>

#include "prover/slice.hpp"
#include "prover/twins.hpp"

namespace wendgate::logic {
namespace {

/// A quest with more states than this is left to the search on the whole level.
constexpr std::size_t most_states = 20'000;

bool changes_any(const Rule& rule, const Marks& names) {
  bool found = false;
  for_each_change(rule, [&](NameId name, Drift /*any*/) { found = found || names.has(name); });
  return found;
}

}  // namespace

/// One quest's events, all in one place. A state is a number, with a digit for each name and for
/// each event that must be remembered as used.
class SidePlots::Flat {
 public:
  Flat(const SidePlots& plots, const Condition& settled)
      : plots_(plots), graph_(*plots.graph_), settled_(settled), counts_(graph_.names.size()) {
    gather();
  }

  /// False if it reads a name that the ground can lower, or is too large to number.
  bool number_states() {
    for (Digit& digit : digits_) {
      if (plots_.outer_.has(digit.name) && plots_.falling_.has(digit.name)) return false;
      if (plots_.falling_.has(digit.name)) digit.most = most_of(digit.name);
      for (const Amount limit : graph_.limits) {
        if (limit.name == digit.name) digit.most = std::min(digit.most, limit.count);
      }
      digit.unit = claim(digit.most + 1);
    }
    for (Deed& deed : deeds_) {
      const bool is_remembered = !deed.event->repeat && !bars_itself(*deed.event, plots_.falling_);
      if (is_remembered) deed.used_unit = claim(2);
    }
    return next_unit_ != 0;
  }

  /// The names that it reads, and that the player can earn on the ground.
  std::vector<NameId> earnable() const {
    std::vector<NameId> names;
    for (const Digit& digit : digits_) {
      if (plots_.earned_.has(digit.name) && digit.helps) names.push_back(digit.name);
    }
    return names;
  }

  std::vector<const Event*> events() const {
    std::vector<const Event*> all(deeds_.size());
    std::ranges::transform(deeds_, all.begin(), &Deed::event);
    return all;
  }

  bool is_always_settled(std::span<const NameId> counted_on) {
    for (const Digit& digit : digits_) counts_[digit.name] = 0;
    for (const Amount held : graph_.inventory) counts_[held.name] = held.count;
    states_ = {packed(0)};
    numbers_ = {{states_.front(), 0}};
    ways_back_.clear();
    std::vector<int> settled;
    for (int state = 0; state < std::ssize(states_); ++state) {
      if (states_.size() > most_states) return false;
      unpack(states_[state]);
      if (settled_.holds(counts_)) settled.push_back(state);
      expand(state, counted_on);
    }
    const auto count = static_cast<int>(states_.size());
    const Marks hopeful = flood(count, std::move(settled), ways_back_);
    for (int state = 0; state < count; ++state) {
      if (!hopeful.has(state)) return false;
    }
    return true;
  }

 private:
  using Number = std::uint64_t;

  struct Digit {
    NameId name = 0;
    Count most = 1;  ///< For a name that only rises, all higher counts test the same.
    bool helps = false;
    Number unit = 0;
  };
  struct Deed {
    const Event* event = nullptr;
    Number used_unit = 0;
  };

  Digit& digit_of(NameId name) {
    const auto found = std::ranges::find(digits_, name, &Digit::name);
    return found != digits_.end() ? *found : digits_.emplace_back(Digit{name});
  }

  void read(const Condition& condition, bool wanted = true) {
    if (condition.kind() == Condition::Kind::comparison) {
      Digit& digit = digit_of(condition.name());
      const bool is_floor = condition.relation() == Condition::Relation::at_least ||
                            condition.relation() == Condition::Relation::below;
      digit.most = std::max(digit.most, condition.number() + (is_floor ? 0 : 1));
      digit.helps = digit.helps || condition.drift_toward(wanted).rises;
    }
    for (const Condition& part : condition.parts()) {
      read(part, wanted != (condition.kind() == Condition::Kind::negation));
    }
  }

  void gather() {
    constexpr std::size_t most_digits = std::numeric_limits<Number>::digits;
    Marks seen(static_cast<int>(graph_.events.size()));
    read(settled_);
    for (std::size_t next = 0; next < digits_.size() && digits_.size() <= most_digits; ++next) {
      for (const int index : plots_.writers_[digits_[next].name]) {
        if (!seen.add(index)) continue;
        const Event& event = graph_.events[index];
        deeds_.push_back({&event});
        read(event.rule.needs);
        for (const Amount cost : event.rule.spends) digit_of(cost.name);
      }
    }
    if (digits_.size() > most_digits) next_unit_ = 0;
  }

  Count most_of(NameId name) const {
    Count most = 1;
    for (const Amount held : graph_.inventory) most += held.name == name ? held.count : 0;
    for (const Deed& deed : deeds_) {
      for (const Amount gift : deed.event->rule.gives) {
        if (gift.name == name) most += deed.event->repeat ? largest_number : gift.count;
      }
    }
    return most;
  }

  /// The unit of a new digit. All later ones are 0 once the number is full.
  Number claim(Count values) {
    const Number unit = next_unit_;
    if (__builtin_mul_overflow(unit, static_cast<Number>(values), &next_unit_)) next_unit_ = 0;
    return unit;
  }

  void unpack(Number state) {
    for (const Digit& digit : digits_) {
      const auto values = static_cast<Number>(digit.most + 1);
      counts_[digit.name] = static_cast<Count>(state % values);
      state /= values;
    }
  }

  Number packed(Number used) const {
    for (const Digit& digit : digits_) {
      used += digit.unit * static_cast<Number>(std::min(counts_[digit.name], digit.most));
    }
    return used;
  }

  void link(int from, Number to, bool is_own) {
    const auto [entry, is_new] = numbers_.emplace(to, static_cast<int>(states_.size()));
    if (is_new) states_.push_back(to);
    if (is_own) ways_back_.push_back({entry->second, from});
  }

  void expand(int state, std::span<const NameId> counted_on) {
    const Number number = states_[state];
    const Number used = number - packed(0);
    for (const Digit& digit : digits_) {
      const Count count = counts_[digit.name];
      if (!plots_.outer_.has(digit.name) || count == digit.most) continue;
      link(state, number + digit.unit,
           count == 0 && std::ranges::count(counted_on, digit.name) > 0);
    }
    for (const auto [event, used_unit] : deeds_) {
      if (!event->rule.needs.holds(counts_) || !event->rule.is_affordable(counts_) ||
          (used_unit != 0 && number / used_unit % 2 == 1)) {
        continue;
      }
      event->rule.apply(counts_, graph_.limits);
      link(state, packed(used + used_unit), !event->mishap);
      unpack(number);
    }
  }

  const SidePlots& plots_;
  const Graph& graph_;
  const Condition& settled_;
  std::vector<Digit> digits_;
  std::vector<Deed> deeds_;
  Number next_unit_ = 1;
  std::vector<Count> counts_;  ///< Of the state in hand. Only its digits' names mean anything.
  std::vector<Number> states_;
  std::unordered_map<Number, int> numbers_;
  std::vector<Link> ways_back_;
};

SidePlots::SidePlots(const Graph& graph)
    : graph_(&graph),
      falling_(names_that_fall(graph)),
      outer_(graph.names.size()),
      earned_(graph.names.size()) {
  const Marks ground = names_that_matter(graph, {});
  const auto note_ground = [&](const Rule& rule, bool mishap) {
    for_each_change(rule, [&](NameId name, Drift /*any*/) {
      outer_.add(name);
      if (!mishap) earned_.add(name);
    });
  };
  for (const Gate& gate : graph.gates) note_ground(gate.rule, gate.mishap);
  for (const Event& event : graph.events) {
    if (changes_any(event.rule, ground)) note_ground(event.rule, event.mishap);
  }
  writers_ = Lists(graph.names.size(), [&](const auto& add) {
    for (int index = 0; index < std::ssize(graph.events); ++index) {
      const Rule& rule = graph.events[index].rule;
      if (changes_any(rule, ground)) continue;
      for_each_change(rule, [&](NameId name, Drift /*any*/) { add(name, index); });
    }
  });
}

bool SidePlots::admit(const Condition& settled) {
  Flat flat(*this, settled);
  if (!flat.number_states()) return false;
  if (!flat.is_always_settled({})) {
    const std::vector<NameId> earnable = flat.earnable();
    if (earnable.empty() || !flat.is_always_settled(earnable)) return false;
    std::ranges::copy(earnable, std::back_inserter(wanted_));
  }
  for (const Event* event : flat.events()) {
    const auto is_its_site = [&](const std::vector<SectionId>* site) { return *site == event->at; };
    if (event->mishap || event->at.front() == anywhere) continue;
    if (std::ranges::none_of(sites_, is_its_site)) sites_.push_back(&event->at);
  }
  return true;
}

Condition SidePlots::wanted() const {
  std::vector<Condition> parts(wanted_.size());
  std::ranges::transform(wanted_, parts.begin(), [](NameId name) { return Condition::has(name); });
  return Condition::joined(Condition::Kind::all, std::move(parts));
}

Condition SidePlots::add_tour(Puzzle& puzzle) const {
  const auto add_visit = [&](std::span<const SectionId> places, const Condition& needs) {
    const NameId token = puzzle.names();
    const NameId visited = token + 1;
    puzzle.start.counts.insert(puzzle.start.counts.end(), {1, 0});
    for (const SectionId place : places) {
      puzzle.steps.push_back({.from = place,
                              .rule = {.needs = needs, .spends = {{token}}, .gives = {{visited}}},
                              .token = token});
    }
    return Condition::has(visited);
  };
  std::vector<Condition> visits{wanted()};
  visits.reserve(sites_.size() + 1);
  for (const std::vector<SectionId>* site : sites_) visits.push_back(add_visit(*site, {}));
  // A step of its own, since a name that is won by the game's last move comes too late.
  return add_visit({&anywhere, 1}, Condition::joined(Condition::Kind::all, std::move(visits)));
}

}  // namespace wendgate::logic
