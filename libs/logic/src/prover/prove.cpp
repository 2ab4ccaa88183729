#include <algorithm>
#include <numeric>
#include <utility>

#include "prover/compile.hpp"
#include "prover/ending.hpp"
#include "prover/merge.hpp"
#include "prover/search.hpp"
#include "prover/side_plots.hpp"
#include "prover/trim.hpp"
#include "prover/twins.hpp"
#include "prover/unfold.hpp"
#include "prover/walkthrough.hpp"
#include "wendgate/logic/resume.hpp"
#include "wendgate/logic/way.hpp"

namespace wendgate::logic {
namespace {

constexpr std::int64_t states_between_reports = 1000;

/// For a search that is only worth trying if it is short.
constexpr std::int64_t few_states = 100;

using Method = decltype(&search);

/// One puzzle, searched, with its paths turned back into moves on demand.
class Inquiry {
 public:
  Inquiry(const Play& play, Puzzle puzzle, Method method, const Budget& budget,
          Reductions& reductions)
      : play_(play),
        boards_(std::move(puzzle), reductions),
        merged_(merge_places(boards_.last(), reductions)),
        finding_(method(merged_, budget, reductions)) {}

  const Finding& finding() const { return finding_; }

  Journey trap() const { return journey(unmerged(*finding_.trap)); }

  Journey win() const {
    return journey(reordered(boards_.last(), unmerged(trimmed(merged_, *finding_.win))));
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
  /// With `search_for_win`, only the walkthrough means anything.
  Prover(const Graph& graph, const ProofOptions& options, Reductions& reductions, Method method)
      : graph_(graph), options_(options), reductions_(reductions), method_(method), play_(graph) {}

  Proof run() {
    proof_.quests.assign(graph_.quests.size(), {Verdict::proved});
    if (play_.is_won(play_.start())) {
      proof_.verdict = Verdict::proved;
      if (options_.traces) proof_.walkthrough.emplace();
      return proof_;
    }
    if (method_ == search) put_side_plots_aside();
    if (!decide_with_optional_ending()) decide_exactly();
    if (!are_quests_proved_together()) {
      for (const int quest : open_quests_) {
        proof_.quests[quest] = decide_quest(graph_.quests[quest]);
      }
    }
    return std::move(proof_);
  }

 private:
  Inquiry inquire(const Play& play, Puzzle puzzle, Method method, std::int64_t most_states) {
    const auto note_spent = [&](std::int64_t spent) { show_progress(proof_.states + spent); };
    Inquiry inquiry(play, std::move(puzzle), method, {most_states, note_spent}, reductions_);
    proof_.states += inquiry.finding().states;
    return inquiry;
  }

  void show_progress(std::int64_t states) {
    if (!options_.progress || states < states_shown_ + states_between_reports) return;
    states_shown_ = states;
    options_.progress(states);
  }

  /// Leaves in `open_quests_` those that must be searched on the whole level.
  void put_side_plots_aside() {
    constexpr std::int64_t most_states_in_a_tour = 20'000;
    open_quests_.resize(graph_.quests.size());
    std::iota(open_quests_.begin(), open_quests_.end(), 0);
    if (open_quests_.empty() || !reductions_.allows(Reduction::side_plots)) return;
    SidePlots plots(graph_);
    std::vector<int> rest = open_quests_;
    const auto is_admitted = [&](int quest) { return plots.admit(graph_.quests[quest].settled); };
    if (std::erase_if(rest, is_admitted) == 0) return;
    Puzzle puzzle = compile(play_, plots.wanted(), reductions_);
    const Condition toured = plots.add_tour(puzzle);
    aim_at_quest(puzzle, graph_.goal, toured);
    const std::int64_t most_states = std::min(options_.most_states, most_states_in_a_tour);
    const Inquiry tour = inquire(play_, std::move(puzzle), search, most_states);
    if (tour.finding().verdict != Verdict::proved) return;
    reductions_.note_use(Reduction::side_plots);
    open_quests_ = std::move(rest);
  }

  /// False if the trap that it finds is no trap, because the game ends on the way there.
  bool decide_with_optional_ending() {
    if (graph_.goal.needs.is_always() || !reductions_.allows(Reduction::optional_ending)) {
      return false;
    }
    Puzzle puzzle = compile(play_, {}, reductions_);
    offer_victory(puzzle, graph_.goal);
    const Inquiry inquiry = inquire(play_, std::move(puzzle), method_, options_.most_states);
    if (inquiry.finding().trap && inquiry.trap().is_won) return false;
    reductions_.note_use(Reduction::optional_ending);
    report(inquiry);
    return true;
  }

  void decide_exactly() {
    Puzzle puzzle = compile(play_, {}, reductions_);
    aim_at_goal(puzzle, graph_.goal);
    const Inquiry inquiry = inquire(play_, std::move(puzzle), method_, options_.most_states);
    report(inquiry);
  }

  void report(const Inquiry& inquiry) {
    proof_.verdict = inquiry.finding().verdict;
    proof_.trap = trap_of(inquiry);
    const bool needs_eve = !open_quests_.empty() && !graph_.goal.needs.is_always() &&
                           reductions_.allows(Reduction::last_move);
    if (!inquiry.finding().win || !(options_.traces || needs_eve)) return;
    Trace walkthrough = inquiry.win().trace;
    if (needs_eve) eve_.emplace(walkthrough.begin(), walkthrough.end() - 1);
    if (options_.traces) proof_.walkthrough = std::move(walkthrough);
  }

  std::optional<Trace> trap_of(const Inquiry& inquiry) const {
    if (!options_.traces || !inquiry.finding().trap) return std::nullopt;
    return inquiry.trap().trace;
  }

  Inquiry inquire_after(const Play& play, const Condition& settled, Method method,
                        std::int64_t most_states) {
    Puzzle puzzle = compile(play, settled, reductions_);
    aim_at_quest(puzzle, graph_.goal, settled);
    return inquire(play, std::move(puzzle), method, most_states);
  }

  /// If all can always be settled at once then so can each, and one search does for them all.
  bool are_quests_proved_together() {
    if (open_quests_.size() < 2 || !reductions_.allows(Reduction::quests_together)) return false;
    std::vector<Condition> parts(open_quests_.size());
    std::ranges::transform(open_quests_, parts.begin(),
                           [&](int quest) { return graph_.quests[quest].settled; });
    const Condition all = Condition::joined(Condition::Kind::all, std::move(parts));
    if (is_lost_on_the_eve(all)) return false;
    // Quests that share ground multiply each other's states, and are then cheaper apart.
    const std::int64_t most_states = std::min(options_.most_states, proof_.states + few_states);
    if (inquire_after(play_, all, search, most_states).finding().verdict != Verdict::proved) {
      return false;
    }
    reductions_.note_use(Reduction::quests_together);
    return true;
  }

  QuestProof decide_quest(const Quest& quest) {
    if (is_lost_on_the_eve(quest.settled) && is_soon_settled(quest)) {
      reductions_.note_use(Reduction::last_move);
      return {Verdict::softlock, options_.traces ? eve_ : std::nullopt};
    }
    const Inquiry inquiry = inquire_after(play_, quest.settled, search, options_.most_states);
    return {inquiry.finding().verdict, trap_of(inquiry)};
  }

  /// Looks for a way as if the game had no end, and then sees that it does not end on that way.
  bool is_soon_settled(const Quest& quest) {
    Puzzle puzzle = compile(play_, quest.settled, reductions_);
    offer_victory(puzzle, {.at = {anywhere}, .needs = quest.settled});
    const Inquiry inquiry = inquire(play_, std::move(puzzle), search_for_win, options_.most_states);
    return inquiry.finding().win && !inquiry.win().is_won;
  }

  /// A goal with needs can bar the way to a quest once they are all met. A search would come to
  /// that only after trying them in every order.
  bool is_lost_on_the_eve(const Condition& settled) {
    if (!eve_) return false;
    const Graph rest = resumed(graph_, play_.replay(*eve_).value());
    const Play play(rest);
    const std::int64_t most_states = std::min(options_.most_states, few_states);
    return inquire_after(play, settled, search_for_win, most_states).finding().verdict ==
           Verdict::unwinnable;
  }

  const Graph& graph_;
  const ProofOptions& options_;
  Reductions& reductions_;
  Method method_;
  Play play_;
  Proof proof_;
  std::vector<int> open_quests_;
  std::optional<Trace> eve_;  ///< The walkthrough but for its last move.
  std::int64_t states_shown_ = 0;
};

Proof decide(const Graph& graph, const ProofOptions& options, Reductions& reductions,
             Method method) {
  if (!reductions.allows(Reduction::twins)) return Prover(graph, options, reductions, method).run();
  const Twins twins(graph);
  if (twins.are_any()) reductions.note_use(Reduction::twins);
  Proof proof = Prover(twins.folded(), options, reductions, method).run();
  twins.unfold(proof.walkthrough);
  twins.unfold(proof.trap);
  for (QuestProof& quest : proof.quests) twins.unfold(quest.trap);
  return proof;
}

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
  return decide(graph, options, reductions, search);
}

std::optional<Trace> find_way(const Graph& graph, std::int64_t most_states) {
  Reductions all;
  return decide(graph, {.most_states = most_states}, all, search_for_win).walkthrough;
}

Proof prove(const Graph& graph, const ProofOptions& options) {
  Reductions all;
  return prove(graph, options, all);
}

}  // namespace wendgate::logic
