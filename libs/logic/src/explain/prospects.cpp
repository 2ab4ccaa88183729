#include "explain/prospects.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "explain/inquirer.hpp"
#include "explain/roam.hpp"

namespace wendgate::logic {
namespace {

constexpr Count no_limit = std::numeric_limits<Count>::max() / 2;
/// Shut moves are tried again in rounds, which a long enough chain of keys would make quadratic.
constexpr std::int64_t most_tries_by_weight = 300;

class KinderGame {
 public:
  KinderGame(const Graph& graph, const Reach& known)
      : graph_(&graph),
        known_(&known),
        play_(graph),
        moves_(moves_by_section(graph)),
        bounds_(graph.names.size()),
        limits_(graph.names.size(), no_limit),
        is_toggled_(graph.names.size()),
        is_end_(graph.sections.size()),
        is_reached_(graph.sections.size()),
        is_used_(graph.events.size()),
        is_paid_(graph.gates.size()),
        is_open_(graph.gates.size()) {
    for (const auto [name, count] : graph.inventory) bounds_[name] = {count, count};
    for (const auto [name, count] : graph.limits) limits_[name] = count;
    for (const SectionId at : graph.goal.at) {
      if (at != anywhere) is_end_[at] = graph.goal.needs.is_always();
    }
  }

  /// False if it would take too long.
  bool play() {
    std::int64_t tries_left = most_tries_by_weight * weight_of(*graph_);
    waiting_ = moves_.back();
    enter(graph_->start);
    for (bool has_grown = true; has_grown;) {
      has_grown = false;
      std::vector<Move> shut;
      for (std::size_t next = 0; next < waiting_.size();) {
        if (--tries_left < 0) return false;
        const Move move = waiting_[next++];
        const bool is_made = move.kind == Move::Kind::use ? use(move.index) : cross(move);
        if (!is_made) shut.push_back(move);
        has_grown = has_grown || is_made;
      }
      waiting_ = std::move(shut);
    }
    return true;
  }

  const std::vector<Bounds>& bounds() const { return bounds_; }
  bool is_reached(SectionId section) const { return is_reached_[section]; }
  bool is_used(int event) const { return is_used_[event]; }

 private:
  void enter(SectionId section) {
    if (is_reached_[section]) return;
    is_reached_[section] = true;
    if (is_end_[section]) return;
    waiting_.insert(waiting_.end(), moves_[section].begin(), moves_[section].end());
  }

  bool may_pay(const Rule& rule) const {
    return std::ranges::all_of(
        rule.spends, [&](Amount price) { return bounds_[price.name].most >= price.count; });
  }

  void raise(NameId name, Count by) {
    bounds_[name].most = std::min(bounds_[name].most + by, limits_[name]);
  }

  void apply(const Rule& rule, bool repeats) {
    for (const Amount& price : rule.spends) bounds_[price.name].least = 0;
    for (const auto [name, count] : rule.gives) raise(name, repeats ? no_limit : count);
    for (const NameId name : rule.toggles) {
      bounds_[name].least = 0;
      if (!is_toggled_[name]) raise(name, 1);
      is_toggled_[name] = true;
    }
  }

  bool use(int index) {
    const Event& event = graph_->events[index];
    if (is_used_[index] || known_->events[index] == Answer::no) return true;
    if (!event.rule.needs.may_be(true, bounds_) || !may_pay(event.rule)) return false;
    is_used_[index] = true;
    apply(event.rule, event.repeat);
    return true;
  }

  /// Any gate of a lock may be the one that is paid, so a gate waits until it could be.
  bool cross(Move move) {
    const Rule& rule = graph_->gates[move.index].rule;
    if (known_->sections[move.to] == Answer::no) return true;
    if (!rule.needs.may_be(true, bounds_)) return false;
    if (!may_pay(rule)) {
      if (!is_open_[play_.lock_of(move.index)] || is_reached_[move.to]) return false;
      waiting_.push_back(move);
    } else if (rule.has_effects() && !is_paid_[move.index]) {
      is_paid_[move.index] = true;
      is_open_[play_.lock_of(move.index)] = true;
      apply(rule, false);
    }
    enter(move.to);
    return true;
  }

  const Graph* graph_;
  const Reach* known_;
  Play play_;
  std::vector<std::vector<Move>> moves_;
  std::vector<Move> waiting_;
  std::vector<Bounds> bounds_;
  std::vector<Count> limits_;
  std::vector<bool> is_toggled_;
  std::vector<bool> is_end_;
  std::vector<bool> is_reached_;
  std::vector<bool> is_used_;
  std::vector<bool> is_paid_;  ///< By gate.
  std::vector<bool> is_open_;  ///< By lock.
};

}  // namespace

Reach unknown_reach(const Graph& graph) {
  return {std::vector(graph.sections.size(), Answer::unsure),
          std::vector(graph.events.size(), Answer::unsure)};
}

std::vector<Bounds> rule_out(const Graph& graph, Reach& reach) {
  KinderGame game(graph, reach);
  if (!game.play()) return std::vector(graph.names.size(), Bounds{0, no_limit});
  for (SectionId section = 0; section < std::ssize(reach.sections); ++section) {
    if (!game.is_reached(section)) reach.sections[section] = Answer::no;
  }
  for (int event = 0; event < std::ssize(reach.events); ++event) {
    if (!game.is_used(event)) reach.events[event] = Answer::no;
  }
  return game.bounds();
}

}  // namespace wendgate::logic
