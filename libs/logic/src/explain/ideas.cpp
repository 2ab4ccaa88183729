#include "explain/ideas.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "explain/blockers.hpp"
#include "explain/roam.hpp"
#include "wendgate/logic/warnings.hpp"

namespace wendgate::logic {
namespace {

using Kind = Change::Kind;

constexpr std::ptrdiff_t most_of_a_kind = 12;
constexpr int most_blockers_heeded = 5;
/// How many more keys than one are tried, at the start.
constexpr std::array<Count, 6> spare_keys{1, 2, 3, 5, 7, 11};

bool is_amount(Amount want) { return want.count > 0 && want.count <= largest_number; }

class Brainstorm {
 public:
  Brainstorm(const Graph& graph, const Story& story)
      : graph_(&graph), story_(&story), play_(graph) {}

  std::vector<Idea> run() && {
    for (const auto [name, meant] : missing_names(*graph_)) {
      if (meant) add({.kind = Kind::respell, .index = name, .amount = {*meant}});
    }
    reverse_one_ways();
    if (!story_->trap.empty()) mend_last_move();
    // The last blocker is the root of the trouble, and the first bars the goal.
    const std::vector<Blocker>& blockers = story_->blockers;
    const int count = static_cast<int>(blockers.size());
    for (int back = 1; back <= std::min(count, most_blockers_heeded); ++back) {
      heed(blockers[back == most_blockers_heeded ? 0 : count - back]);
    }
    std::ranges::stable_sort(
        ideas_, {}, [](const Idea& idea) { return std::pair(idea.is_evasive, idea.change.kind); });
    return std::move(ideas_);
  }

 private:
  void add(const Change& change, bool is_evasive = false) {
    const auto is_akin = [&](const Idea& idea) {
      return idea.is_evasive == is_evasive && idea.change.kind == change.kind;
    };
    if (std::ranges::count_if(ideas_, is_akin) < most_of_a_kind &&
        std::ranges::count(ideas_, change, &Idea::change) == 0) {
      ideas_.push_back({is_evasive, change});
    }
  }

  void heed(const Blocker& blocker) {
    const bool is_evasive = !std::ranges::equal(blocker.lacks, story_->blockers.back().lacks, {},
                                                &Lack::needs, &Lack::needs);
    for (const Lack& lack : blocker.lacks) {
      for (const Amount want : wants_of(lack.needs)) {
        guard_last_move(want);
        for (const Change& change : supplies(want, lack, blocker.at)) add(change, is_evasive);
      }
    }
    if (blocker.kind == Blocker::Kind::gate) {
      add({.kind = Kind::unlock, .index = blocker.index}, is_evasive);
    }
  }

  SectionId end() const { return story_->trap.empty() ? graph_->start : story_->trap.back().to; }

  /// Those that lead in from out of reach, beginning with the ones that the player came by.
  void reverse_one_ways() {
    const auto reverse = [&](int index, bool is_evasive) {
      const Gate& gate = graph_->gates[index];
      if (!gate.one_way || gate.mishap || gate.from == anywhere) return;
      const std::vector<Answer>& reach = story_->reach.sections;
      if (reach[gate.from] != Answer::yes && reach[gate.to] == Answer::yes) {
        add({.kind = Kind::two_way, .index = index}, is_evasive);
      }
    };
    for (const Move move : std::views::reverse(story_->trap)) {
      if (move.kind == Move::Kind::cross) reverse(move.index, false);
    }
    for (int index = 0; index < std::ssize(graph_->gates); ++index) {
      reverse(index, story_->trap.empty() && !story_->is_cut_off);
    }
  }

  std::vector<Change> supplies(Amount want, const Lack& lack, SectionId before_blocker) const {
    const std::array places{before_blocker, end(), graph_->start};
    std::vector<Change> changes;
    const auto in_each_place = [&](Change change) {
      for (const SectionId at : places) {
        change.at = at;
        changes.push_back(change);
      }
    };
    bool is_switched = false;
    for (int index = 0; index < std::ssize(graph_->events); ++index) {
      const Event& event = graph_->events[index];
      is_switched = is_switched || std::ranges::count(event.rule.toggles, want.name) > 0;
      const auto is_away = [&](SectionId at) {
        return at != anywhere && story_->reach.sections[at] != Answer::yes;
      };
      if (event.mishap || !helps(event.rule, want) || !std::ranges::all_of(event.at, is_away)) {
        continue;
      }
      if (std::ssize(changes) < most_of_a_kind) in_each_place({.kind = Kind::move, .index = index});
    }
    if (is_switched) in_each_place({.kind = Kind::add_switch, .amount = {want.name}});
    if (is_switched || !is_amount(want)) return changes;
    const bool is_short =
        lack.cause == Lack::Cause::too_few || lack.cause == Lack::Cause::too_few_there;
    const Count missing = want.count - (is_short ? lack.bound : 0);
    in_each_place({.kind = Kind::add_pickup, .amount = {want.name, missing}});
    if (!lack.is_price) return changes;
    for (const Count spares : spare_keys) {
      const Count count = std::min(missing + spares * want.count, largest_number);
      changes.push_back({Kind::add_pickup, 0, graph_->start, {want.name, count}});
    }
    return changes;
  }

  void guard_last_move(Amount want) {
    if (story_->trap.empty() || !is_amount(want)) return;
    const Move last = story_->trap.back();
    if (play_.is_mishap(last)) return;
    add({last.kind == Move::Kind::use ? Kind::guard_event : Kind::guard_gate, last.index, 0, want});
  }

  void mend_last_move() {
    if (story_->reach.sections[graph_->start] == Answer::no) {
      add({.kind = Kind::way_back, .at = end()});
    }
    const Move last = story_->trap.back();
    const Amounts& prices = rule_of(*graph_, last).spends;
    for (const Amount price : prices) add({Kind::add_pickup, 0, end(), price});
    if (last.kind == Move::Kind::cross && !prices.empty()) {
      add({.kind = Kind::unlock, .index = last.index});
    }
  }

  const Graph* graph_;
  const Story* story_;
  Play play_;
  std::vector<Idea> ideas_;
};

}  // namespace

std::vector<Idea> ideas_for(const Graph& graph, const Story& story) {
  return Brainstorm(graph, story).run();
}

}  // namespace wendgate::logic
