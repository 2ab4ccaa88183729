#include "agreement.hpp"

#include <algorithm>

#include "wendgate/logic/play.hpp"
#include "wendgate/logic/way.hpp"

namespace wendgate::logic::testing {
namespace {

using ::testing::AssertionFailure;
using ::testing::AssertionResult;
using ::testing::AssertionSuccess;

AssertionResult has_right_trap(const BruteForce& truth, int aim, Verdict verdict,
                               const std::optional<Trace>& trap) {
  if (verdict != truth.verdict(aim)) {
    return AssertionFailure() << "aim " << aim << " is " << name_of(truth.verdict(aim)) << ", not "
                              << name_of(verdict);
  }
  if (trap.has_value() != (verdict == Verdict::softlock)) {
    return AssertionFailure() << "a trap must come with a softlock, and only then";
  }
  if (!trap) return AssertionSuccess();
  const auto end = truth.replay(*trap, true);
  if (end && truth.is_stranded(*end, aim)) return AssertionSuccess();
  return AssertionFailure() << "the trap for aim " << aim << " strands nobody";
}

}  // namespace

AssertionResult agrees(const Graph& graph, const BruteForce& truth, Reductions& reductions) {
  const Proof proof = prove(graph, {}, reductions);
  if (auto result = has_right_trap(truth, BruteForce::goal, proof.verdict, proof.trap); !result) {
    return result;
  }
  for (int aim = 0; aim < std::ssize(graph.quests); ++aim) {
    const QuestProof& quest = proof.quests.at(aim);
    if (auto result = has_right_trap(truth, aim, quest.verdict, quest.trap); !result) return result;
  }
  if (proof.walkthrough.has_value() == (proof.verdict == Verdict::unwinnable)) {
    return AssertionFailure() << "a walkthrough must come with a way to win, and only then";
  }
  const std::optional<Trace> way = find_way(graph, ProofOptions{}.most_states);
  if (way.has_value() != proof.walkthrough.has_value()) {
    return AssertionFailure() << "a way must be found when there is one, and only then";
  }
  const auto wins = [&](const Trace& trace) {
    const auto end = truth.replay(trace, false);
    return end && truth.is_won(*end);
  };
  if (!way || (wins(*way) && wins(*proof.walkthrough))) return AssertionSuccess();
  return AssertionFailure() << "the walkthrough does not win";
}

AssertionResult is_decided(const Graph& graph, Verdict expected, std::int64_t most_states) {
  const Proof proof = prove(graph, {.most_states = most_states});
  if (proof.verdict != expected) return AssertionFailure() << "it is " << name_of(proof.verdict);
  const Play play(graph);
  if (expected != Verdict::unwinnable) {
    const auto end = play.replay(proof.walkthrough.value());
    const auto is_mishap = [&](Move move) { return play.is_mishap(move); };
    if (!end || !play.is_won(*end) || std::ranges::any_of(*proof.walkthrough, is_mishap)) {
      return AssertionFailure() << "the walkthrough does not win";
    }
  }
  if (expected == Verdict::softlock) {
    const auto end = play.replay(proof.trap.value());
    if (!end || play.is_won(*end)) return AssertionFailure() << "the trap does not replay";
  }
  return AssertionSuccess();
}

}  // namespace wendgate::logic::testing
