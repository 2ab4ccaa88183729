#include <algorithm>
#include <utility>

#include "prover/compile.hpp"
#include "prover/ending.hpp"
#include "prover/merge.hpp"
#include "prover/search.hpp"
#include "prover/trim.hpp"
#include "prover/unfold.hpp"
#include "prover/walkthrough.hpp"

namespace wendgate::logic {
namespace {

constexpr std::int64_t states_between_reports = 1000;

/// One puzzle, searched, with its paths turned back into moves on demand.
class Inquiry {
 public:
  Inquiry(const Play& play, Puzzle puzzle, const Budget& budget, Reductions& reductions)
      : play_(play),
        boards_(std::move(puzzle), reductions),
        merged_(merge_places(boards_.last(), reductions)),
        finding_(search(merged_, budget, reductions)) {}

  const Finding& finding() const { return finding_; }

  Journey trap() const { return journey(unmerged(*finding_.trap)); }

  Trace walkthrough() const {
    return journey(reordered(boards_.last(), unmerged(trimmed(merged_, *finding_.win)))).trace;
  }

 private:
  Journey journey(std::vector<StepId> path) const {
    return played_out(play_, boards_.first(), boards_.folded(std::move(path)));
  }

  std::vector<StepId> unmerged(std::vector<StepId> path) const {
    for (StepId& id : path) id = merged_.steps[id].unmerged;
    return path;
  }

  const Play& play_;
  Unfoldings boards_;
  Board merged_;
  Finding finding_;
};

class Prover {
 public:
  Prover(const Graph& graph, const ProofOptions& options, Reductions& reductions)
      : graph_(graph), options_(options), reductions_(reductions), play_(graph) {}

  Proof run() {
    proof_.quests.assign(graph_.quests.size(), {Verdict::proved});
    if (play_.is_won(play_.start())) {
      proof_.verdict = Verdict::proved;
      if (options_.traces) proof_.walkthrough.emplace();
      return proof_;
    }
    if (!decide_with_optional_ending()) decide_exactly();
    if (!are_quests_proved_together()) {
      std::ranges::transform(graph_.quests, proof_.quests.begin(),
                             [&](const Quest& quest) { return decide_quest(quest); });
    }
    return std::move(proof_);
  }

 private:
  Inquiry inquire(Puzzle puzzle, std::int64_t most_states) {
    const auto note_spent = [&](std::int64_t spent) { show_progress(proof_.states + spent); };
    Inquiry inquiry(play_, std::move(puzzle), {most_states, note_spent}, reductions_);
    proof_.states += inquiry.finding().states;
    return inquiry;
  }

  void show_progress(std::int64_t states) {
    if (!options_.progress || states < states_shown_ + states_between_reports) return;
    states_shown_ = states;
    options_.progress(states);
  }

  /// False if the trap that it finds is no trap, because the game ends on the way there.
  bool decide_with_optional_ending() {
    if (graph_.goal.needs.is_always() || !reductions_.allows(Reduction::optional_ending)) {
      return false;
    }
    Puzzle puzzle = compile(play_, {}, reductions_);
    offer_victory(puzzle, graph_.goal);
    const Inquiry inquiry = inquire(std::move(puzzle), options_.most_states);
    if (inquiry.finding().trap && inquiry.trap().is_won) return false;
    reductions_.note_use(Reduction::optional_ending);
    report(inquiry);
    return true;
  }

  void decide_exactly() {
    Puzzle puzzle = compile(play_, {}, reductions_);
    aim_at_goal(puzzle, graph_.goal);
    const Inquiry inquiry = inquire(std::move(puzzle), options_.most_states);
    report(inquiry);
  }

  void report(const Inquiry& inquiry) {
    proof_.verdict = inquiry.finding().verdict;
    proof_.trap = trap_of(inquiry);
    if (options_.traces && inquiry.finding().win) proof_.walkthrough = inquiry.walkthrough();
  }

  std::optional<Trace> trap_of(const Inquiry& inquiry) const {
    if (!options_.traces || !inquiry.finding().trap) return std::nullopt;
    return inquiry.trap().trace;
  }

  Inquiry inquire_after(const Condition& settled, std::int64_t most_states) {
    Puzzle puzzle = compile(play_, settled, reductions_);
    aim_at_quest(puzzle, graph_.goal, settled);
    return inquire(std::move(puzzle), most_states);
  }

  /// If all can always be settled at once then so can each, and one search does for them all.
  bool are_quests_proved_together() {
    if (graph_.quests.size() < 2 || !reductions_.allows(Reduction::quests_together)) return false;
    std::vector<Condition> parts(graph_.quests.size());
    std::ranges::transform(graph_.quests, parts.begin(), &Quest::settled);
    const Condition all = Condition::joined(Condition::Kind::all, std::move(parts));
    // Quests that share ground multiply each other's states, and are then cheaper apart.
    const std::int64_t most_states = std::min(options_.most_states, proof_.states + 100);
    if (inquire_after(all, most_states).finding().verdict != Verdict::proved) return false;
    reductions_.note_use(Reduction::quests_together);
    return true;
  }

  QuestProof decide_quest(const Quest& quest) {
    const Inquiry inquiry = inquire_after(quest.settled, options_.most_states);
    return {inquiry.finding().verdict, trap_of(inquiry)};
  }

  const Graph& graph_;
  const ProofOptions& options_;
  Reductions& reductions_;
  Play play_;
  Proof proof_;
  std::int64_t states_shown_ = 0;
};

}  // namespace

std::string_view name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::proved: return "proved";
    case Verdict::softlock: return "softlock";
    case Verdict::unwinnable: return "unwinnable";
    case Verdict::unknown: break;
  }
  return "unknown";
}

Proof prove(const Graph& graph, const ProofOptions& options, Reductions& reductions) {
  return Prover(graph, options, reductions).run();
}

Proof prove(const Graph& graph, const ProofOptions& options) {
  Reductions all;
  return prove(graph, options, all);
}

}  // namespace wendgate::logic
