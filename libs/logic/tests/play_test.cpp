#include "wendgate/logic/play.hpp"

#include <gtest/gtest.h>

#include "brute_force.hpp"
#include "random_levels.hpp"
#include "sketch.hpp"

namespace wendgate::logic::testing {
namespace {

Move cross(int gate, SectionId to) { return {Move::Kind::cross, gate, to}; }

TEST(Play, ASharedLockIsPaidOnce) {
  const Graph graph = sketch(
      "holds key; start - a | spends key | lock door; start - b | spends key | gives gem | lock "
      "door");
  const auto end = Play(graph).replay(Trace{cross(0, 1), cross(0, 0), cross(1, 2)});
  ASSERT_TRUE(end);
  EXPECT_EQ(end->counts, (std::vector<Count>{0, 0}));
}

TEST(Play, AGateWithNoEffectsNeverOpensItsLock) {
  const Graph graph = sketch("start - a | lock door; a - b | spends key | lock door");
  EXPECT_TRUE(Play(graph).replay(Trace{cross(0, 1)}));
  EXPECT_FALSE(Play(graph).replay(Trace{cross(0, 1), cross(1, 2)}));
}

TEST(Play, NothingFollowsTheGoal) {
  const Graph graph = sketch("start - goal");
  const Play play(graph);
  const State end = play.replay(Trace{cross(0, 1)}).value();
  EXPECT_TRUE(play.is_won(end));
  EXPECT_TRUE(play.moves(end).empty());
}

TEST(Play, AllowsJustTheMovesThatBruteForceDoes) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const Graph graph = sketch(tangle(random));
    const BruteForce truth(graph);
    const Play play(graph);
    State state = play.start();
    for (Trace trace; trace.size() < 20;) {
      const int number = truth.replay(trace, true).value();
      const std::vector<Move> moves = play.moves(state);
      ASSERT_EQ(play.is_won(state), truth.is_won(number)) << seed;
      ASSERT_EQ(moves, truth.moves(number)) << seed;
      if (moves.empty()) break;
      play.make(state, trace.emplace_back(random.pick(moves)));
    }
  }
}

}  // namespace
}  // namespace wendgate::logic::testing
