#include "wendgate/logic/condition.hpp"

#include <array>
#include <string>

#include "wendgate/logic/rule.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::logic {
namespace {

using wendgate::testing::refuses;

class Conditions : public ::testing::Test {
 protected:
  Conditions() {
    for (const char* name : {"a", "b", "c"}) names.intern(name);
  }

  Condition parse(std::string_view text) { return Condition::parse(text, names); }
  bool holds(std::string_view text, std::array<Count, 3> counts) {
    return parse(text).holds(counts);
  }

  Names names;
};

TEST_F(Conditions, NotBindsFirstThenAndThenOr) {
  EXPECT_TRUE(holds("a or b and c", {1, 0, 0}));
  EXPECT_FALSE(holds("(a or b) and c", {1, 0, 0}));
  EXPECT_FALSE(holds("not a and b", {0, 0, 0}));
  EXPECT_TRUE(holds("not (a and b)", {0, 0, 0}));
  EXPECT_TRUE(holds("not a >= 3", {2, 0, 0}));
}

TEST_F(Conditions, ComparisonsHoldAtTheirEdges) {
  const auto outcomes = [&](std::string_view text) {
    std::string result;
    for (const Count count : {1, 2, 3}) result += holds(text, {count, 0, 0}) ? 'y' : 'n';
    return result;
  };
  EXPECT_EQ(outcomes("a >= 2"), "nyy");
  EXPECT_EQ(outcomes("a>2"), "nny");
  EXPECT_EQ(outcomes("a <= 2"), "yyn");
  EXPECT_EQ(outcomes("a < 2"), "ynn");
  EXPECT_EQ(outcomes("a == 2"), "nyn");
  EXPECT_EQ(outcomes("a != 2"), "yny");
  EXPECT_EQ(outcomes("a"), "yyy");
}

TEST_F(Conditions, BlankIsTrue) {
  EXPECT_TRUE(parse(" \t\r\n").is_always());
  EXPECT_TRUE(parse("true").is_always());
  EXPECT_TRUE(parse("false").is_never());
}

TEST_F(Conditions, ANameMayBeginWithAKeywordOrADigit) {
  EXPECT_EQ(parse("notes and order or 2nd_key").names_read().size(), 3U);
  EXPECT_TRUE(names.find("notes"));
}

TEST_F(Conditions, TextParsesBackUnchanged) {
  for (const char* text : {"true", "false", "a and (b or not c)", "not (a or b > 2) or c != 0",
                           "not not a", "a and false", "a or b and c <= 4", "not true"}) {
    EXPECT_EQ(parse(text).text(names), text);
  }
  EXPECT_EQ(parse("((a)) and (b and c >= 1)").text(names), "a and b and c");
}

TEST_F(Conditions, BothLeavesOutWhatAddsNothing) {
  EXPECT_EQ(Condition::both(parse("a"), {}), parse("a"));
  EXPECT_EQ(Condition::both(parse("a"), parse("a")), parse("a"));
  EXPECT_EQ(Condition::both(parse("a"), parse("b or c")), parse("a and (b or c)"));
}

TEST_F(Conditions, LastsOnlyIfNoDriftCanUndoIt) {
  const std::array drifts{Drift{.rises = true}, Drift{.falls = true}, Drift{}};
  for (const char* text : {"a", "not b", "b < 3", "c == 2", "not (b or a <= 1)"}) {
    EXPECT_TRUE(parse(text).is_lasting(drifts)) << text;
  }
  for (const char* text : {"not a", "b", "a == 1", "b != 1", "c and b"}) {
    EXPECT_FALSE(parse(text).is_lasting(drifts)) << text;
  }
}

TEST_F(Conditions, FaultsNameTheirColumn) {
  EXPECT_TRUE(refuses([&] { parse("a and"); }, "column 6: expected a name, but the text ends"));
  EXPECT_TRUE(refuses([&] { parse("a AND b"); }, R"(column 3: expected "and", "or")"));
  EXPECT_TRUE(refuses([&] { parse("a = 1"); }, R"(found "=")"));
  EXPECT_TRUE(refuses([&] { parse("(a or b"); }, "column 8: expected a closing bracket"));
  EXPECT_TRUE(refuses([&] { parse("a >= b"); }, "column 6: expected a number"));
  EXPECT_TRUE(refuses([&] { parse("a > 1000000001"); }, "to 1000000000"));
  EXPECT_TRUE(refuses([&] { parse("cl\xC3\xA9"); }, "column 3: names hold only letters A to Z"));
}

TEST_F(Conditions, NestingIsLimited) {
  const auto nested = [](int depth) {
    return std::string(depth, '(') + 'a' + std::string(depth, ')');
  };
  EXPECT_EQ(parse(nested(deepest_condition)), parse("a"));
  EXPECT_TRUE(refuses([&] { parse(nested(deepest_condition + 1)); }, "nested more than 64 deep"));
}

TEST(Amounts, ReadAndWrite) {
  Names names;
  const Amounts amounts = parse_amounts(" gold 50 ,key", names);
  EXPECT_EQ(amounts, (Amounts{{0, 50}, {1, 1}}));
  EXPECT_EQ(amounts_text(amounts, names), "gold 50, key");
  EXPECT_TRUE(parse_amounts("  ", names).empty());
  EXPECT_TRUE(refuses([&] { parse_amounts("gold 0", names); }, "a number from 1"));
  EXPECT_TRUE(refuses([&] { parse_amounts("gold 5 key", names); }, "column 8: expected a comma"));
  EXPECT_TRUE(refuses([&] { parse_amounts("key, key", names); }, R"("key" is listed twice)"));
}

TEST(Rule, SpendsThenGivesUpToTheLimitThenToggles) {
  const Rule rule{.spends = {{0, 2}}, .gives = {{0, 9}, {1, 1}}, .toggles = {1, 2}};
  std::array<Count, 3> counts{3, 0, 0};
  EXPECT_TRUE(rule.is_affordable(counts));
  rule.apply(counts, {{0, 5}});
  EXPECT_EQ(counts, (std::array<Count, 3>{5, 0, 1}));
  EXPECT_FALSE(rule.is_affordable(std::array<Count, 3>{1, 0, 0}));
}

}  // namespace
}  // namespace wendgate::logic
