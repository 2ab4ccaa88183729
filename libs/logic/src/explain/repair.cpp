#include "wendgate/logic/repair.hpp"

#include <algorithm>
#include <utility>

#include "explain/ideas.hpp"
#include "explain/story.hpp"

namespace wendgate::logic {
namespace {

constexpr std::size_t most_repairs = 3;
constexpr int most_skipped = 3;
constexpr std::size_t most_changes = 4;

/// Changes that are not yet enough, what is still wrong, and what might be done about that.
struct Draft {
  Repair changes;
  Condition root;
  std::vector<Idea> ideas;
};

/// What the last blocker lacks.
Condition root_of(const Story& story) {
  if (story.blockers.empty() || story.blockers.back().lacks.empty()) return {};
  return story.blockers.back().lacks.front().needs;
}

class Mender {
 public:
  Mender(const Graph& graph, const Proof& proof, const ProofOptions& options,
         const Rebuild& rebuild)
      : graph_(&graph),
        proof_(&proof),
        rebuild_(&rebuild),
        inquirer_(options, allowance_for(graph, proof)) {}

  std::vector<Repair> run(const Story& story) {
    const Draft first{{}, root_of(story), ideas_for(*graph_, story)};
    std::vector<Repair> repairs = singles_of(first.ideas);
    if (repairs.empty()) repairs = settle_undecided();
    if (repairs.empty()) repairs = longer_than(first);
    for (Repair& repair : repairs) stint(repair);
    return repairs;
  }

 private:
  /// A change can make a level far harder to decide, so each is first given little more than the
  /// level itself took.
  std::int64_t first_budget() const { return 4 * proof_->states + 100; }

  /// One repair, or none. Traps are found soon, so a change that outlasts its budget is promising.
  std::vector<Repair> settle_undecided() {
    for (Repair& repair : std::exchange(undecided_, {})) {
      if (verdict_after(repair, Inquirer::any_number) == Verdict::proved) {
        return {std::move(repair)};
      }
    }
    return {};
  }

  std::vector<Repair> singles_of(const std::vector<Idea>& ideas) {
    std::vector<Repair> repairs;
    std::optional<Change::Kind> kind;
    std::int64_t reserve = 0;
    for (const auto& [is_evasive, idea] : ideas) {
      if (is_evasive && !repairs.empty()) break;
      // On a large level, one kind must leave work for the others.
      if (std::exchange(kind, idea.kind) != idea.kind) reserve = inquirer_.work_left() / 4 * 3;
      if (inquirer_.work_left() < reserve) continue;
      const bool is_new_kind = repairs.empty() || repairs.back().front().kind != idea.kind;
      // To take a lock away is to give up on it.
      const bool is_wanted =
          repairs.size() < (idea.kind == Change::Kind::unlock ? 2 : most_repairs);
      if (!is_new_kind || !is_wanted || !works({idea})) continue;
      repairs.push_back({idea});
      if (idea.kind == Change::Kind::respell) break;
    }
    return repairs;
  }

  std::optional<Graph> graph_after(const Repair& repair) const {
    if (inquirer_.work_left() == 0) return std::nullopt;
    return *rebuild_ ? (*rebuild_)(repair) : changed(*graph_, repair);
  }

  /// The goal's, or that of a quest which was proved and is no longer.
  Verdict verdict_after(const Repair& repair, std::int64_t most_states) {
    std::optional<Graph> graph = graph_after(repair);
    if (!graph) return Verdict::unwinnable;
    const std::vector<Quest> quests = std::exchange(graph->quests, {});
    const Verdict verdict = inquirer_.prove(*graph, false, most_states).verdict;
    if (verdict != Verdict::proved) return verdict;
    for (std::size_t quest = 0; quest < quests.size(); ++quest) {
      if (proof_->quests[quest].verdict == Verdict::proved) graph->quests.push_back(quests[quest]);
    }
    if (graph->quests.empty()) return verdict;
    for (const QuestProof& quest : inquirer_.prove(*graph, false, most_states).quests) {
      if (quest.verdict != Verdict::proved) return quest.verdict;
    }
    return verdict;
  }

  bool works(const Repair& repair) {
    const Verdict verdict = verdict_after(repair, first_budget());
    if (verdict == Verdict::unknown) undecided_.push_back(repair);
    return verdict == Verdict::proved;
  }

  /// Gives no more keys than it must, of the few that the ideas skip over.
  void stint(Repair& repair) {
    for (Change& change : repair) {
      if (change.kind != Change::Kind::add_pickup) continue;
      for (int fewer = 0; fewer < most_skipped && change.amount.count > 1; ++fewer) {
        --change.amount.count;
        if (works(repair)) continue;
        ++change.amount.count;
        break;
      }
    }
  }

  static Repair extended(Repair changes, const Idea& idea) {
    changes.push_back(idea.change);
    return changes;
  }

  std::optional<Draft> draft_of(Repair changes) {
    std::optional<Graph> graph = graph_after(changes);
    if (!graph) return std::nullopt;
    graph->quests.clear();
    const Proof proof = inquirer_.prove(*graph, true, first_budget());
    if (proof.verdict != Verdict::softlock && proof.verdict != Verdict::unwinnable) {
      return std::nullopt;
    }
    const Story story = tell(*graph, proof.verdict == Verdict::softlock ? *proof.trap : Trace{},
                             std::nullopt, Telling::rough, inquirer_);
    return Draft{std::move(changes), root_of(story), ideas_for(*graph, story)};
  }

  /// One repair with at least two more changes than `draft`, or none. A change that brings another
  /// trouble to light is tried first, and only the very first is followed further.
  std::vector<Repair> longer_than(const Draft& draft) {
    std::vector<Draft> sequels;
    for (const Idea& idea : draft.ideas) {
      if (auto sequel = draft_of(extended(draft.changes, idea))) {
        sequels.push_back(std::move(*sequel));
      }
    }
    const auto is_promising = [&](const Draft& sequel) { return sequel.root != draft.root; };
    std::ranges::stable_partition(sequels, is_promising);
    for (const Draft& sequel : sequels) {
      for (const Idea& idea : sequel.ideas) {
        Repair repair = extended(sequel.changes, idea);
        if (works(repair)) return {std::move(repair)};
      }
      if (std::vector<Repair> found = settle_undecided(); !found.empty()) return found;
    }
    if (sequels.empty() || draft.changes.size() + 2 >= most_changes) return {};
    return longer_than(sequels.front());
  }

  const Graph* graph_;
  const Proof* proof_;
  const Rebuild* rebuild_;
  Inquirer inquirer_;
  std::vector<Repair> undecided_;
};

}  // namespace

std::vector<Repair> find_repairs(const Graph& graph, const Proof& proof, const Story& story,
                                 const ProofOptions& options, const Rebuild& rebuild) {
  return Mender(graph, proof, options, rebuild).run(story);
}

}  // namespace wendgate::logic
