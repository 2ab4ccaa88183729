#include "agreement.hpp"
#include "guards.hpp"
#include "sketch.hpp"

namespace wendgate::logic::testing {
namespace {

class Guards : public ::testing::TestWithParam<Guard> {};

// One reduction can hide another's fault, so each pair is switched off in turn.
TEST_P(Guards, Holds) {
  const Graph graph = sketch(GetParam().level);
  const BruteForce truth(graph);
  ASSERT_EQ(truth.verdict(BruteForce::goal), GetParam().verdict);
  Reductions all;
  ASSERT_TRUE(agrees(graph, truth, all));
  for (int first = 0; first < reduction_count; ++first) {
    for (int second = first; second < reduction_count; ++second) {
      Reductions some;
      some.switch_off(static_cast<Reduction>(first));
      some.switch_off(static_cast<Reduction>(second));
      ASSERT_TRUE(agrees(graph, truth, some)) << "without " << first << " and " << second;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Prover, Guards, ::testing::ValuesIn(guards()),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace wendgate::logic::testing
