#include "prover/twins.hpp"

#include <algorithm>
#include <utility>

#include "prover/puzzle.hpp"

namespace wendgate::logic {
namespace {

/// More events than this that give the same are not compared with each other.
constexpr std::size_t largest_family = 16;

std::span<const Condition> conjuncts_of(const Condition& needs) {
  return needs.kind() == Condition::Kind::all ? needs.parts() : std::span(&needs, 1);
}

bool denies(const Condition& a, const Condition& b) {
  return a.kind() == Condition::Kind::negation && a.parts().front() == b;
}

/// The name whose lack an event needs, and that it gives for good.
std::optional<NameId> bar_of(const Event& event, const Marks& falling_names) {
  for (const Condition& part : conjuncts_of(event.rule.needs)) {
    for (const Amount gift : event.rule.gives) {
      if (!falling_names.has(gift.name) && denies(part, Condition::has(gift.name))) {
        return gift.name;
      }
    }
  }
  return std::nullopt;
}

/// What both need, if they differ only in one part that they need opposite ways.
std::optional<Condition> common_needs(const Condition& a, const Condition& b) {
  std::vector<Condition> shared;
  const auto odd_one = [&](const Condition& own, const Condition& other) -> const Condition* {
    const Condition* odd = nullptr;
    const std::span<const Condition> others = conjuncts_of(other);
    shared.clear();
    for (const Condition& part : conjuncts_of(own)) {
      if (std::ranges::find(others, part) != others.end()) {
        shared.push_back(part);
      } else if (std::exchange(odd, &part) != nullptr) {
        return nullptr;
      }
    }
    return odd;
  };
  const Condition* in_a = odd_one(a, b);
  const Condition* in_b = odd_one(b, a);
  if (in_a == nullptr || in_b == nullptr || !(denies(*in_a, *in_b) || denies(*in_b, *in_a))) {
    return std::nullopt;
  }
  return Condition::joined(Condition::Kind::all, std::move(shared));
}

bool act_alike(const Event& a, const Event& b) {
  return a.at == b.at && a.mishap == b.mishap && a.rule.spends == b.rule.spends &&
         a.rule.gives == b.rule.gives && a.rule.toggles == b.rule.toggles;
}

}  // namespace

Marks names_that_fall(const Graph& graph) {
  Marks fall(graph.names.size());
  const auto note = [&](NameId name, Drift drift) {
    if (drift.falls) fall.add(name);
  };
  for (const Gate& gate : graph.gates) for_each_change(gate.rule, note);
  for (const Event& event : graph.events) for_each_change(event.rule, note);
  return fall;
}

bool bars_itself(const Event& event, const Marks& falling_names) {
  return bar_of(event, falling_names).has_value();
}

Twins::Twins(const Graph& graph) : graph_(&graph) {
  const Marks falling_names = names_that_fall(graph);
  std::map<NameId, std::vector<int>> families;
  for (int event = 0; event < std::ssize(graph.events); ++event) {
    if (const auto bar = bar_of(graph.events[event], falling_names)) {
      families[*bar].push_back(event);
    }
  }
  for (auto& [bar, events] : families) {
    if (events.size() <= largest_family) fold(std::move(events));
  }
}

void Twins::fold(std::vector<int> events) {
  for (std::size_t later = 1; later < events.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      const int kept = events[earlier];
      const int gone = events[later];
      const std::vector<Event>& all = folded().events;
      if (!act_alike(all[kept], all[gone])) continue;
      std::optional<Condition> needs = common_needs(all[kept].rule.needs, all[gone].rule.needs);
      if (!needs) continue;
      if (!folded_) folded_ = *graph_;
      folded_->events[kept].rule.needs = std::move(*needs);
      folded_->events[gone].rule = {.needs = Condition::never()};
      std::vector<int>& absorbed = absorbed_[kept];
      absorbed.push_back(gone);
      std::ranges::copy(absorbed_[gone], std::back_inserter(absorbed));
      events.erase(events.begin() + static_cast<std::ptrdiff_t>(later));
      // What it now needs may match another's.
      later = 0;
      break;
    }
  }
}

void Twins::unfold(std::optional<Trace>& trace) const {
  if (!trace || !folded_) return;
  const Play play(*graph_);
  State state = play.start();
  for (Move& move : *trace) {
    const auto twins = absorbed_.find(move.index);
    if (move.kind == Move::Kind::use && twins != absorbed_.end()) {
      for (const int twin : twins->second) {
        if (!play.allows(state, move)) move.index = twin;
      }
    }
    play.make(state, move);
  }
}

}  // namespace wendgate::logic
