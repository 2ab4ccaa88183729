#include "explain/reach.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "explain/prospects.hpp"
#include "explain/roam.hpp"
#include "wendgate/logic/warnings.hpp"

// The kinder game says no, and greedy play says yes. Between them they settle nearly everything,
// and the prover is asked for a way to whatever is left.

namespace wendgate::logic {
namespace {

/// Warnings come with every check, so they must cost little beside its proof.
constexpr std::int64_t work_for_warnings = 400'000;

Condition all_asked_by(const Rule& rule) {
  Condition needs = rule.needs;
  for (const auto [name, count] : rule.spends) {
    needs = Condition::both(needs, Condition::has(name, count));
  }
  return needs;
}

class Explorer {
 public:
  Explorer(const Graph& graph, Inquirer& inquirer)
      : graph_(&graph),
        inquirer_(&inquirer),
        play_(graph),
        roam_(play_),
        reach_(unknown_reach(graph)),
        sections_(graph.sections.size()),
        work_to_look_(weight_of(graph) / 8) {
    std::iota(sections_.begin(), sections_.end(), 0);
  }

  Reach run(const Reach* later) && {
    rule_out(*graph_, reach_);
    reach_.sections[graph_->start] = Answer::yes;
    if (work_to_look_ * std::ssize(graph_->events) > inquirer_->work_left()) {
      return std::move(reach_);
    }
    explore(play_.start());
    for (const SectionId section : sections_) {
      if (later != nullptr && later->sections[section] != Answer::no) continue;
      ask(reach_.sections[section], {std::span(sections_).subspan(section, 1), {}});
    }
    for (std::size_t index = 0; index < graph_->events.size(); ++index) {
      if (later != nullptr && later->events[index] != Answer::no) continue;
      const Event& event = graph_->events[index];
      ask(reach_.events[index], {event.at, all_asked_by(event.rule)});
    }
    while (!probes_.empty() && seek()) drop_answered();
    return std::move(reach_);
  }

 private:
  void ask(Answer& answer, Probe probe) {
    if (answer != Answer::unsure) return;
    answers_.push_back(&answer);
    probes_.push_back(std::move(probe));
  }

  void drop_answered() {
    const std::vector<Answer*> answers = std::exchange(answers_, {});
    std::vector<Probe> probes = std::exchange(probes_, {});
    for (std::size_t i = 0; i < answers.size(); ++i) {
      if (answers[i] != nullptr) ask(*answers[i], std::move(probes[i]));
    }
  }

  /// False if there is no more to learn.
  bool seek() {
    const Proof proof = inquirer_->seek(*graph_, probes_);
    if (proof.verdict == Verdict::unwinnable) {
      for (Answer* answer : answers_) *answer = Answer::no;
    }
    if (!proof.walkthrough) return false;
    const Trace& trace = *proof.walkthrough;
    // It is not asked for again, even if the game ends on this way to it.
    answers_[Inquirer::probe_met(*graph_, probes_, trace.back())] = nullptr;
    if (auto end = play_.replay(std::span(trace).first(trace.size() - 1))) explore(std::move(*end));
    return true;
  }

  void note(Move move) {
    reach_.sections[move.to] = Answer::yes;
    if (move.kind == Move::Kind::use) reach_.events[move.index] = Answer::yes;
  }

  /// Does each deed once: the nearest that is free, or else the nearest.
  void explore(State state) {
    std::vector<bool> is_done(graph_->events.size());
    const auto rank = [&](const Offer& offer) {
      if (offer.move.kind == Move::Kind::use && is_done[offer.move.index]) return 2;
      return rule_of(*graph_, offer.move).spends.empty() ? 0 : 1;
    };
    while (inquirer_->afford(work_to_look_)) {
      roam_.look_from(state);
      for (const SectionId section : roam_.sections()) reach_.sections[section] = Answer::yes;
      for (const Offer& offer : roam_.deeds()) note(offer.move);
      const auto best = std::ranges::min_element(roam_.deeds(), {}, rank);
      if (best == roam_.deeds().end() || rank(*best) == 2) return;
      if (best->move.kind == Move::Kind::use) is_done[best->move.index] = true;
      play_.make(state, best->move);
    }
  }

  const Graph* graph_;
  Inquirer* inquirer_;
  Play play_;
  Roam roam_;
  Reach reach_;
  std::vector<SectionId> sections_;  ///< Each its own number, for probes to point at.
  std::int64_t work_to_look_;
  std::vector<Probe> probes_;
  std::vector<Answer*> answers_;  ///< By probe.
};

}  // namespace

Reach find_reach(const Graph& graph, Inquirer& inquirer, const Reach* later) {
  return Explorer(graph, inquirer).run(later);
}

Reach reach_of(const Graph& graph, const ProofOptions& options) {
  Graph willing = graph;
  willing.quests.clear();
  for (Gate& gate : willing.gates) gate.mishap = false;
  for (Event& event : willing.events) event.mishap = false;
  Inquirer inquirer(options, work_for_warnings);
  return find_reach(willing, inquirer);
}

}  // namespace wendgate::logic
