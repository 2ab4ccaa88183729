#include "explain/blockers.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "explain/prospects.hpp"
#include "explain/reach.hpp"
#include "explain/roam.hpp"

namespace wendgate::logic {
namespace {

using Cause = Lack::Cause;

constexpr std::size_t most_blockers = 60;
/// A wide river is many gates that ask the same.
constexpr std::ptrdiff_t most_alike = 3;
/// Only the first few are worth the proofs that find how much can be brought to them.
constexpr std::size_t most_measured = 6;

void collect_wants(const Condition& condition, bool outcome, Amounts& wants) {
  if (condition.kind() != Condition::Kind::comparison) {
    const bool wanted = outcome != (condition.kind() == Condition::Kind::negation);
    for (const Condition& part : condition.parts()) collect_wants(part, wanted, wants);
    return;
  }
  const Count number = condition.number();
  const auto is_met_by = [&](Count count) {
    return condition.may_compare(outcome, {count, count});
  };
  if (is_met_by(0)) {
    wants.push_back({condition.name(), 0});
  } else {
    wants.push_back({condition.name(), is_met_by(number) ? number : number + 1});
  }
}

/// Works back from the aim: to the gates that bar it, to what they lack, to what would give that,
/// and to the gates that bar those.
class Tracer {
 public:
  Tracer(const Graph& graph, Inquirer& inquirer, Story& story)
      : graph_(&graph),
        inquirer_(&inquirer),
        story_(&story),
        bounds_(rule_out(graph, story.reach)),
        entries_(graph.sections.size()),
        is_traced_(graph.sections.size()),
        is_event_traced_(graph.events.size()) {
    const std::vector<std::vector<Move>> moves = moves_by_section(graph);
    for (SectionId from = 0; from < std::ssize(moves); ++from) {
      for (const Move move : moves[from]) {
        if (move.kind == Move::Kind::use) continue;
        entries_[move.to].push_back({from == std::ssize(entries_) ? graph.start : from, move});
      }
    }
  }

  void run(const Goal& aim) {
    const std::optional<SectionId> at = place_among(aim.at);
    if (at || !aim.needs.may_be(true, bounds_)) {
      add({Blocker::Kind::aim, 0, at.value_or(graph_->start)}, {.needs = aim.needs}, aim.at);
    }
    if (!at) story_->is_cut_off = !trace_ways_to(aim.at);
    for (std::size_t next = 0; next < wants_.size() && !is_full(); ++next) {
      trace_sources_of(wants_[next]);
    }
  }

 private:
  bool is_full() const { return story_->blockers.size() >= most_blockers; }
  Answer answer(SectionId section) const { return story_->reach.sections[section]; }

  std::optional<SectionId> place_among(std::span<const SectionId> sections) const {
    for (const SectionId section : sections) {
      if (section == anywhere) return graph_->start;
      if (answer(section) == Answer::yes) return section;
    }
    return std::nullopt;
  }

  /// Whether any gates lead to them from where the player can be.
  bool trace_ways_to(std::span<const SectionId> targets) {
    std::vector<SectionId> queue;
    const auto visit = [&](SectionId section) {
      if (!is_traced_[section]) queue.push_back(section);
      is_traced_[section] = true;
    };
    std::ranges::for_each(targets, visit);
    bool is_joined = false;
    for (std::size_t next = 0; next < queue.size();) {
      for (const auto& [from, move] : entries_[queue[next++]]) {
        if (answer(from) != Answer::yes) {
          visit(from);
          continue;
        }
        is_joined = true;
        if (answer(move.to) != Answer::no) continue;
        add({Blocker::Kind::gate, move.index, from}, rule_of(*graph_, move), std::array{from});
      }
    }
    return is_joined;
  }

  void trace_sources_of(Amount want) {
    for (int index = 0; index < std::ssize(graph_->events); ++index) {
      const Event& event = graph_->events[index];
      if (is_event_traced_[index] || story_->reach.events[index] != Answer::no ||
          !helps(event.rule, want) || event.rule.needs.is_never()) {
        continue;
      }
      is_event_traced_[index] = true;
      if (const auto at = place_among(event.at)) {
        add({Blocker::Kind::event, index, *at}, event.rule, event.at);
      } else {
        trace_ways_to(event.at);
      }
    }
    for (const Gate& gate : graph_->gates) {
      if (want.count > 0 && helps(gate.rule, want) && answer(gate.to) == Answer::no) {
        trace_ways_to(std::array{gate.to});
      }
    }
  }

  void add(Blocker blocker, const Rule& rule, std::span<const SectionId> at) {
    if (is_full() || is_past_the_end(blocker)) return;
    if (std::ranges::count(rules_, rule) == most_alike) return;
    rules_.push_back(rule);
    std::vector<Lack>& lacks = blocker.lacks;
    const bool is_list = rule.needs.kind() == Condition::Kind::all;
    for (const Condition& part : is_list ? rule.needs.parts() : std::span(&rule.needs, 1)) {
      lacks.push_back({.needs = part});
    }
    for (const auto [name, count] : rule.spends) {
      lacks.push_back({Condition::has(name, count), true});
    }

    const auto is_vague = [](const Lack& lack) { return lack.cause == Cause::not_there; };
    for (Lack& lack : lacks) judge(lack);
    if (std::ranges::all_of(lacks, is_vague) && story_->blockers.size() < most_measured) {
      for (Lack& lack : lacks) measure(lack, at);
    }
    if (!std::ranges::all_of(lacks, is_vague)) std::erase_if(lacks, is_vague);
    for (const Lack& lack : lacks) {
      for (const Amount want : wants_of(lack.needs)) {
        if (wanted_.emplace(want.name, want.count > 0).second) wants_.push_back(want);
      }
    }
    story_->blockers.push_back(std::move(blocker));
  }

  /// What is met only as the game ends is not shut for lack of anything.
  bool is_past_the_end(const Blocker& blocker) const {
    if (blocker.kind == Blocker::Kind::aim || !graph_->goal.needs.is_always()) return false;
    const auto is_end = [&](SectionId at) { return std::ranges::count(graph_->goal.at, at) > 0; };
    return blocker.kind == Blocker::Kind::gate
               ? is_end(blocker.at)
               : std::ranges::any_of(graph_->events[blocker.index].at, is_end);
  }

  void judge(Lack& lack) const {
    if (lack.needs.may_be(true, bounds_)) return;
    lack.cause = Cause::never_true;
    const Amounts wants = wants_of(lack.needs);
    if (wants.size() != 1) return;
    lack.name = wants.front().name;
    const Bounds bounds = bounds_[lack.name];
    if (wants.front().count > bounds.most) {
      lack.cause = Cause::too_few;
      lack.bound = bounds.most;
    } else if (bounds.least > 0) {
      lack.cause = Cause::too_many;
      lack.bound = bounds.least;
    }
  }

  void measure(Lack& lack, std::span<const SectionId> at) {
    const Amounts wants = wants_of(lack.needs);
    if (wants.size() != 1) return;
    const NameId name = wants.front().name;
    const Count wanted = wants.front().count;
    const auto is_too_much = [&](Count count) {
      const std::array probes{Probe{at, Condition::has(name, count)}};
      return inquirer_->seek(*graph_, probes).verdict == Verdict::unwinnable;
    };
    if (wanted == 0 || !is_too_much(wanted)) return;
    Count too_much = wanted;
    for (Count maybe = 0; maybe + 1 < too_much;) {
      const Count middle = (maybe + too_much) / 2;
      (is_too_much(middle) ? too_much : maybe) = middle;
    }
    lack.cause = Cause::too_few_there;
    lack.name = name;
    lack.bound = too_much - 1;
  }

  const Graph* graph_;
  Inquirer* inquirer_;
  Story* story_;
  std::vector<Bounds> bounds_;
  std::vector<std::vector<Offer>> entries_;  ///< By the section that they lead to.
  std::vector<bool> is_traced_;
  std::vector<bool> is_event_traced_;
  std::vector<Rule> rules_;  ///< By blocker.
  Amounts wants_;
  std::set<std::pair<NameId, bool>> wanted_;
};

}  // namespace

Amounts wants_of(const Condition& condition) {
  Amounts wants;
  collect_wants(condition, true, wants);
  return wants;
}

bool helps(const Rule& rule, Amount want) {
  const Amounts& amounts = want.count > 0 ? rule.gives : rule.spends;
  return std::ranges::count(amounts, want.name, &Amount::name) > 0 ||
         std::ranges::count(rule.toggles, want.name) > 0;
}

void find_blockers(const Graph& rest, const std::optional<Condition>& settled, Inquirer& inquirer,
                   Story& story) {
  story.reach = find_reach(rest, inquirer);
  Tracer(rest, inquirer, story).run(settled ? Goal{{anywhere}, *settled} : rest.goal);
}

}  // namespace wendgate::logic
