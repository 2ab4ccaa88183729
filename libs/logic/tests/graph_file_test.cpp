#include "wendgate/logic/graph_file.hpp"

#include <string>

#include "random_levels.hpp"
#include "sketch.hpp"
#include "wendgate/logic/prover.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::logic::testing {
namespace {

constexpr std::string_view every_feature = R"({
  "format": "wendgate-logic",
  "version": 1,
  "start": "yard",
  "goal": {"at": ["lab", "caf\" é"], "needs": "notes"},
  "inventory": {"gold": 5},
  "limits": {"gold": 50},
  "gates": [
    {"id": "door", "from": "yard", "to": "lab", "spends": {"key": 1}, "gives": {"noise": 2}, "lock": "front"},
    {"id": "defeat", "from": "*", "to": "yard", "needs": "not safe", "one_way": true, "mishap": true}
  ],
  "events": [
    {"id": "sweep", "at": "yard", "gives": {"gold": 10}, "toggles": "safe", "repeat": true},
    {"id": "storm", "at": "*", "toggles": ["safe", "notes"], "mishap": true}
  ],
  "quests": [
    {"id": "rich", "settled": "gold >= 50"}
  ]
}
)";

::testing::AssertionResult is_refused(std::string_view text, std::string_view words) {
  return wendgate::testing::refuses([&] { parse_graph(text); }, words);
}

/// Whether the file above is refused once `before` is replaced by `after`.
::testing::AssertionResult is_refused(std::string_view before, std::string_view after,
                                      std::string_view words) {
  std::string text(every_feature);
  return is_refused(text.replace(text.find(before), before.size(), after), words);
}

TEST(GraphFile, ReadsEveryFeature) {
  const Graph graph = parse_graph(every_feature);
  EXPECT_EQ(graph.sections, (std::vector<std::string>{"yard", "lab", "caf\" é"}));
  EXPECT_EQ(graph.goal.at, (std::vector{1, 2}));
  EXPECT_EQ(amounts_text(graph.gates.at(0).rule.gives, graph.names), "noise 2");
  EXPECT_EQ(graph.gates.at(1).from, anywhere);
  EXPECT_EQ(graph.events.at(1).rule.toggles.size(), 2U);
  EXPECT_EQ(graph_text(graph), every_feature);
}

TEST(GraphFile, TakesAByteOrderMarkAndWindowsLineEnds) {
  std::string text = "\xEF\xBB\xBF";
  for (const char letter : every_feature) text.append(letter == '\n' ? 1 : 0, '\r') += letter;
  EXPECT_EQ(graph_text(parse_graph(text)), every_feature);
}

TEST(GraphFile, RandomLevelsSurviveWritingAndReading) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const Graph graph = sketch(tangle(random));
    const std::string text = graph_text(graph);
    const Graph read = parse_graph(text);
    ASSERT_EQ(graph_text(read), text);
    ASSERT_EQ(prove(read).verdict, prove(graph).verdict) << text;
  }
}

TEST(GraphFile, RefusesWhatTheRulesForbid) {
  EXPECT_TRUE(is_refused(R"("storm")", R"("door")", R"(the id "door" is repeated)"));
  EXPECT_TRUE(is_refused(R"("key": 1)", R"("key": 0)",
                         R"(gate "door": "spends": "key": expected a whole number from 1)"));
  EXPECT_TRUE(is_refused(R"("gold": 5})", R"("gold": 51})", "is 51, above its limit of 50"));
  EXPECT_TRUE(is_refused(R"("lock")", R"("toggles")", R"(gate "door": "toggles": only an event)"));
  EXPECT_TRUE(is_refused(R"("version": 1)", R"("version": 2, "new": 0)", "2 is newer"));
  EXPECT_TRUE(is_refused(R"("limits": {"gold": 50},)", "", R"("gold" needs an entry in "limits")"));
  EXPECT_TRUE(is_refused(R"("one_way": true,)", "", R"(gate "defeat": "from": "*" needs)"));
  EXPECT_TRUE(is_refused(R"("to": "lab")", R"("to": "*")", R"("to": must be one section)"));
  EXPECT_TRUE(is_refused(R"("at": "*")", R"("at": ["*", "lab"])", "must stand alone"));
  EXPECT_TRUE(
      is_refused(R"("at": "*")", R"("at": [])", R"(event "storm": "at": names no section)"));
}

TEST(GraphFile, NamesThePlaceAndCauseOfASlip) {
  EXPECT_TRUE(is_refused(R"("yard",)", R"("yard")", "line 5, column"));
  EXPECT_TRUE(is_refused(R"("spends")", R"("spend")",
                         R"(gate "door": unknown key "spend"; did you mean "spends"?)"));
  EXPECT_TRUE(is_refused(R"("lock")", R"("to")", R"("to" twice)"));
  EXPECT_TRUE(is_refused(R"("id": "defeat",)", "", R"(gate number 2: "id" is missing)"));
  EXPECT_TRUE(is_refused("not safe", "not", R"(gate "defeat": "needs": column 4)"));
  EXPECT_TRUE(is_refused(R"("noise")", R"("loud noise")", R"("gives": "loud noise" is no name)"));
  EXPECT_TRUE(is_refused(R"("repeat": true)", R"("repeat": "yes")", R"("repeat": expected true)"));
  EXPECT_TRUE(is_refused("wendgate-logic", "wendgate-world", R"("format": must be)"));
  EXPECT_TRUE(is_refused("[]", "expected an object"));
  EXPECT_TRUE(is_refused("", "line 1, column 1"));
}

TEST(GraphFile, RefusesWhatIsPastALimit) {
  EXPECT_TRUE(is_refused(R"("noise": 2)", R"("noise": 1000000001)", "to 1000000000"));
  EXPECT_TRUE(is_refused(R"("noise": 2)", R"("noise": 1.5)", "a whole number"));
  EXPECT_TRUE(is_refused(std::string(1000, '['), "nested more than"));
  EXPECT_TRUE(is_refused(std::string(largest_logic_file + 1, ' '), "at most 64 MiB"));
}

TEST(Dot, ShowsWhatEachPartDoes) {
  const std::string dot = dot_text(parse_graph(every_feature));
  for (const char* words : {R"(s0 -> s1 [label="spends key\ngives noise 2")", "anywhere -> s0",
                            "sweep: gives gold 10; toggles safe; repeats", "GOAL: needs notes"}) {
    EXPECT_NE(dot.find(words), std::string::npos) << words;
  }
}

TEST(Dot, KeepsUsersTextAsText) {
  Graph graph = sketch("start - goal");
  graph.sections = {"a\"] b\\N &lt;\n", std::string(20'000, 'x')};
  const std::string dot = dot_text(graph);
  EXPECT_NE(dot.find(R"(label="a\"] b\\N &amp;lt; \nSTART")"), std::string::npos) << dot;
  EXPECT_LT(dot.size(), 1000U);
}

}  // namespace
}  // namespace wendgate::logic::testing
