#include <array>
#include <string>

#include <gtest/gtest.h>

#include "brute_force.hpp"
#include "random_levels.hpp"
#include "sketch.hpp"
#include "wendgate/logic/resume.hpp"

namespace wendgate::logic::testing {
namespace {

template <class Check>
void for_random_levels(int levels, const Check& check) {
  constexpr std::array makers{tangle, small_keep, wings, near_miss};
  for (int seed = 0; seed < levels && !::testing::Test::HasFailure(); ++seed) {
    Random random(seed);
    const std::string text = makers[seed % makers.size()](random);
    SCOPED_TRACE(::testing::Message() << "level " << seed << ':' << text);
    const Graph graph = sketch(text);
    check(graph, BruteForce(graph), random);
  }
}

Trace wander(const BruteForce& truth, Random& random, Trace trace) {
  for (int steps = 0; steps < 12 && random.percent(90); ++steps) {
    const std::vector<Move> moves = truth.moves(*truth.replay(trace, true));
    if (!moves.empty()) trace.push_back(random.pick(moves));
  }
  return trace;
}

TEST(Resume, PlaysOnAsTheOriginalWould) {
  for_random_levels(600, [](const Graph& graph, const BruteForce& truth, Random& random) {
    const Trace before = wander(truth, random, {});
    const Graph rest = resumed(graph, *Play(graph).replay(before));
    validate(rest);
    const BruteForce rest_truth(rest);
    EXPECT_EQ(prove(rest).verdict, rest_truth.verdict(BruteForce::goal));

    const Trace whole = wander(truth, random, before);
    for (std::size_t end = before.size(); end <= whole.size(); ++end) {
      const std::span moves = std::span(whole).first(end);
      const int state = *truth.replay(moves, true);
      const auto twin = rest_truth.replay(moves.subspan(before.size()), true);
      ASSERT_TRUE(twin);
      EXPECT_EQ(rest_truth.moves(*twin), truth.moves(state));
      for (int aim = BruteForce::goal; aim < std::ssize(graph.quests); ++aim) {
        EXPECT_EQ(rest_truth.is_stranded(*twin, aim), truth.is_stranded(state, aim));
      }
    }
  });
}

}  // namespace
}  // namespace wendgate::logic::testing
