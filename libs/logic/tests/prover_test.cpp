#include <algorithm>
#include <iterator>
#include <string>

#include <fmt/core.h>

#include "agreement.hpp"
#include "large_levels.hpp"
#include "sketch.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/logic/graph_file.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::logic::testing {
namespace {

// A budget of states stands in for a time: each of these takes some microseconds.

Graph without_event(Graph graph, std::size_t index) {
  graph.events.erase(graph.events.begin() + static_cast<std::ptrdiff_t>(index));
  return graph;
}

/// The level with each gate made a ledge, in turn.
std::vector<Graph> with_ledges(const Graph& graph) {
  std::vector<Graph> levels;
  for (std::size_t i = 0; i < graph.gates.size(); ++i) {
    if (!graph.gates[i].one_way) levels.emplace_back(graph).gates[i].one_way = true;
  }
  return levels;
}

/// The level with each event deleted and each gate sealed, in turn.
std::vector<Graph> damaged(const Graph& graph) {
  std::vector<Graph> levels(graph.gates.size(), graph);
  for (std::size_t i = 0; i < graph.gates.size(); ++i) {
    levels[i].gates[i].rule.needs = Condition::never();
  }
  for (std::size_t i = 0; i < graph.events.size(); ++i) levels.push_back(without_event(graph, i));
  return levels;
}

bool are_all_decided(const std::vector<Graph>& levels, std::int64_t most_states) {
  return std::ranges::all_of(levels, [&](const Graph& graph) {
    const Proof proof = prove(graph, {.most_states = most_states, .traces = false});
    return proof.verdict != Verdict::unknown &&
           std::ranges::count(proof.quests, Verdict::unknown, &QuestProof::verdict) == 0;
  });
}

TEST(Prover, MatchesTheReferenceCases) {
  const auto folder = wendgate::testing::shared_cases();
  if (!exists(folder)) GTEST_SKIP() << "the reference cases are not beside this checkout";
  const JsonValue expected = JsonValue::parse(read_file(folder / "expected.json", 1 << 20));
  int checked = 0;
  for (const JsonValue& entry : expected.members()) {
    if (!entry.key().starts_with("logic/") && !entry.key().starts_with("zelda/")) continue;
    const Graph graph = parse_graph(read_file(folder / entry.key(), largest_logic_file));
    const Verdict verdict = prove(graph, {.traces = false}).verdict;
    EXPECT_EQ(name_of(verdict), entry["verdict"].text()) << entry.key();
    EXPECT_TRUE(is_decided(graph, verdict, 200)) << entry.key();
    ++checked;
  }
  EXPECT_GE(checked, 45);
}

TEST(Prover, AStartThatMeetsTheGoalHasWon) {
  const Proof proof = prove(sketch("goal start; start > pit; quest false"));
  EXPECT_EQ(proof.verdict, Verdict::proved);
  EXPECT_EQ(proof.walkthrough, Trace{});
  EXPECT_EQ(proof.quests.at(0).verdict, Verdict::proved);
}

TEST(Prover, QuestsAreReportedApart) {
  const Proof proof = prove(
      sketch("start - goal; at start | needs not dead | gives saved; at * | gives dead | mishap;"
             "quest saved; quest saved or dead; quest crown"));
  EXPECT_EQ(proof.verdict, Verdict::proved);
  EXPECT_EQ(proof.quests.at(0).verdict, Verdict::softlock);
  EXPECT_EQ(proof.quests.at(0).trap, (Trace{{Move::Kind::use, 1, 0}}));
  EXPECT_EQ(proof.quests.at(1).verdict, Verdict::proved);
  EXPECT_EQ(proof.quests.at(2).verdict, Verdict::unwinnable);
}

TEST(Prover, OnlyTheBudgetMakesAVerdictUnknown) {
  const Graph graph =
      sketch("limits gold 5000; at start | gives gold | repeat; start - goal | spends gold 5000");
  const Proof cut_short = prove(graph, {.most_states = 100});
  EXPECT_EQ(cut_short.verdict, Verdict::unknown);
  EXPECT_LE(cut_short.states, 101);
  EXPECT_TRUE(is_decided(graph, Verdict::proved, 20'000));
}

TEST(Prover, ALongSearchShowsProgress) {
  const Graph graph =
      sketch("limits gold 5000; at start | gives gold | repeat; start - goal | spends gold 5000");
  std::vector<std::int64_t> reports;
  const auto note = [&](std::int64_t states) { reports.push_back(states); };
  const Proof proof = prove(graph, {.traces = false, .progress = note});
  ASSERT_GE(reports.size(), 4);
  EXPECT_TRUE(std::ranges::is_sorted(reports));
  EXPECT_LE(reports.back(), proof.states);
}

TEST(Prover, TracesCanBeLeftOut) {
  const Proof proof = prove(sketch("start - goal; start > pit"), {.traces = false});
  EXPECT_EQ(proof.verdict, Verdict::softlock);
  EXPECT_FALSE(proof.walkthrough || proof.trap);
}

TEST(LargeLevels, KeepsAreDecidedWholeOrWithAKeyLost) {
  for (int seed = 0; seed < 4; ++seed) {
    Random random(seed);
    const Graph graph = sketch(keep(random, 5000, 200));
    EXPECT_TRUE(is_decided(graph, Verdict::proved, 20));
    for (const std::size_t key : {5, 60, 120, 199}) {
      const Graph lost = without_event(graph, key);
      const Verdict verdict = prove(lost, {.most_states = 1000, .traces = false}).verdict;
      ASSERT_NE(verdict, Verdict::unknown) << seed << ' ' << key;
      EXPECT_TRUE(is_decided(lost, verdict, 1000));
    }
  }
}

TEST(LargeLevels, AnOverworldNeedsNoSearch) {
  for (const bool has_recall : {true, false}) {
    Random random(1);
    EXPECT_TRUE(is_decided(sketch(overworld(random, 9, has_recall)), Verdict::proved, 3));
    EXPECT_TRUE(is_decided(sketch(overworld(random, 90, has_recall)), Verdict::proved, 30));
  }
}

TEST(LargeLevels, ALedgeLeadsToANewHome) {
  Random random(1);
  const std::string level = keep(random, 500, 40);
  const std::string ledge = "at start | gives rope; start > s0 | needs rope";
  EXPECT_TRUE(is_decided(sketch(ledge + level.substr(level.find(';'))), Verdict::proved, 20));
}

TEST(LargeLevels, KeysBehindLeversNeedNoSearch) {
  std::string text = "start - hall0; goal hall40";
  for (int door = 0; door < 40; ++door) {
    text += fmt::format(
        "; hall{0} - hall{1} | spends key; hall{0} - nook{0} | needs left{0} and right{0};"
        "at nook{0} | gives key; at hall{0} | gives left{0}; at hall{0} | gives token{0};"
        "hall{0} - cell{0} | needs token{0}; at cell{0} | gives right{0}",
        door, door + 1);
  }
  EXPECT_TRUE(is_decided(sketch(text), Verdict::proved, 10));
}

TEST(LargeLevels, ADamagedOverworldIsDecided) {
  Random random(2);
  const Graph graph = sketch(overworld(random, 9, false));
  EXPECT_TRUE(are_all_decided(damaged(graph), 1000));
  EXPECT_TRUE(are_all_decided(with_ledges(graph), 20'000));
}

TEST(LargeLevels, DungeonsMortalsAndQuestsAddUpAndDoNotMultiply) {
  Random random(3);
  for (const bool is_varied : {false, true}) {
    for (const Ties ties : {Ties::none, Ties::seals, Ties::tools, Ties::guides}) {
      const Graph graph = sketch(saga(random, {.ties = ties, .is_varied = is_varied}));
      EXPECT_TRUE(is_decided(graph, Verdict::proved, 200));
      const Proof proof = prove(graph, {.most_states = 300, .traces = false});
      EXPECT_EQ(std::ranges::count(proof.quests, Verdict::proved, &QuestProof::verdict), 10);
    }
  }
}

TEST(LargeLevels, AGoalInTheHubCutsOffEveryQuest) {
  Random random(3);
  Graph graph = sketch(saga(random, {.ties = Ties::tools}));
  graph.goal = {{graph.start}, graph.gates.back().rule.needs};
  const Proof proof = prove(graph, {.most_states = 300});
  EXPECT_EQ(proof.verdict, Verdict::proved);
  EXPECT_EQ(std::ranges::count(proof.quests, Verdict::softlock, &QuestProof::verdict), 10);
}

TEST(LargeLevels, ADamagedSagaIsDecided) {
  Random random(5);
  const Saga size{.mortals = 10, .quests = 3, .ties = Ties::tools, .is_varied = true};
  const Graph graph = sketch(saga(random, size));
  EXPECT_TRUE(are_all_decided(damaged(graph), 2000));
  EXPECT_TRUE(are_all_decided(with_ledges(graph), 2000));
}

TEST(LargeLevels, QuestsAreDecidedAmongSwitchesThatCannotBeUnfolded) {
  Random random(6);
  Reductions reductions;
  reductions.switch_off(Reduction::unfold);
  const Proof proof = prove(sketch(saga(random, {.quests = 2, .ties = Ties::seals})),
                            {.most_states = 10'000, .traces = false}, reductions);
  EXPECT_EQ(std::ranges::count(proof.quests, Verdict::proved, &QuestProof::verdict), 2);
}

TEST(LargeLevels, TheirSmallKinAgreeWithBruteForceWhenDamaged) {
  Random random(4);
  std::vector<std::string> texts{keep(random, 20, 6), overworld(random, 1, false)};
  std::generate_n(std::back_inserter(texts), 4, [&] {
    return saga(random, {.dungeons = 1, .mortals = 1, .quests = 1, .is_varied = true});
  });
  for (const std::string& text : texts) {
    for (const Graph& graph : damaged(sketch(text))) {
      Reductions all;
      ASSERT_TRUE(agrees(graph, BruteForce(graph), all)) << graph_text(graph);
    }
  }
}

}  // namespace
}  // namespace wendgate::logic::testing
