#include <algorithm>
#include <string>

#include <gtest/gtest.h>

#include "large_levels.hpp"
#include "sketch.hpp"
#include "wendgate/logic/prover.hpp"

namespace wendgate::logic::testing {
namespace {

/// The sections entered and the events used.
std::string story(std::string_view level) {
  const Graph graph = sketch(level);
  const Trace walkthrough = prove(graph).walkthrough.value();
  std::string text;
  for (const Move move : walkthrough) {
    if (!text.empty()) text += ' ';
    text += move.kind == Move::Kind::use ? graph.events[move.index].id : graph.sections[move.to];
  }
  return text;
}

TEST(Walkthrough, LeavesOutWhatWinningDoesNotNeed) {
  EXPECT_EQ(story("at start | gives key; at start | gives gold; at start | gives boat;"
                  "start - pond | needs boat; start - vault | spends key; at vault | gives key;"
                  "start - hall | spends key; hall - goal"),
            "e0 hall goal");
}

TEST(Walkthrough, ThrowsNoSwitchForNothing) {
  const std::string level =
      " | toggles blue | repeat; start - west | needs blue; at west | gives a;"
      "at start | gives b; start - goal | needs (a and b or b) and not blue";
  EXPECT_EQ(story("at start" + level), "e2 goal");
  EXPECT_EQ(story("at *" + level), "e2 goal");
}

TEST(Walkthrough, GoesBackToALeverOnlyWhenItMust) {
  EXPECT_EQ(story("start - shrine; at shrine | toggles blue | repeat; start - west | needs blue;"
                  "at west | gives a; start - goal | needs a and not blue"),
            "shrine e0 start west e1 start shrine e0 start goal");
}

TEST(Walkthrough, TakesNearThingsFirst) {
  EXPECT_EQ(story("start - road; road - far; at far | gives a; start - near; at near | gives b;"
                  "far - goal | needs a and b"),
            "near e1 start road far e0 goal");
}

TEST(Walkthrough, RecallsOnlyWhenItMust) {
  EXPECT_EQ(story("* > start; start - a; a - b; at b | gives gem; start - goal | needs gem"),
            "a b e0 a start goal");
  EXPECT_EQ(story("* > start; start > pit; at pit | gives gem; start - goal | needs gem"),
            "pit e0 start goal");
}

// So many needless steps can only be dropped in bulk, and the key on the route comes too late.
TEST(Walkthrough, StaysShortAmongThousandsOfNeedlessThings) {
  std::string level =
      "start - nook | needs up; at start | gives up; at nook | gives key;"
      "start - hall | spends key; at hall | gives key; at hall | gives gem;"
      "hall - goal | needs gem; start - pond | needs oar";
  for (int oar = 0; oar < 16'000; ++oar) level += "; at start | gives oar";
  EXPECT_EQ(story(level), "e0 nook e1 start hall e3 goal");
}

TEST(Walkthrough, FinishesEachDungeonBeforeTheNext) {
  for (int seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const Graph graph = sketch(overworld(random, 9, true));
    const Trace walkthrough = prove(graph).walkthrough.value();
    const auto entries = std::ranges::count_if(walkthrough, [&](Move move) {
      if (move.kind == Move::Kind::use) return false;
      const SectionId from = graph.gates[move.index].from;
      return from != anywhere && graph.sections[from].starts_with('z') &&
             graph.sections[move.to].starts_with('d');
    });
    EXPECT_EQ(entries, 9) << seed;
  }
}

}  // namespace
}  // namespace wendgate::logic::testing
