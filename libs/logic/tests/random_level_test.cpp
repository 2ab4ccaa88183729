#include <array>
#include <map>
#include <string>

#include "agreement.hpp"
#include "random_levels.hpp"
#include "sketch.hpp"
#include "wendgate/testing/setting.hpp"

namespace wendgate::logic::testing {
namespace {

using wendgate::testing::setting;

Reductions some_switched_off(Random& random) {
  Reductions reductions;
  for (int index = 0; index < reduction_count; ++index) {
    if (random.percent(30)) reductions.switch_off(static_cast<Reduction>(index));
  }
  return reductions;
}

TEST(RandomLevels, ProverAgreesWithBruteForce) {
  constexpr std::array makers{tangle, small_keep, wings, switchyard, side_quests, near_miss};
  const int levels = setting("WENDGATE_LEVELS", 4000);
  const int first = setting("WENDGATE_FIRST_LEVEL", 0);
  std::map<Verdict, int> verdicts;
  std::array<int, reduction_count> uses{};

  for (int seed = first; seed < first + levels; ++seed) {
    Random random(seed);
    const std::string text = makers[seed % makers.size()](random);
    SCOPED_TRACE(::testing::Message() << "level " << seed << ':' << text);
    const Graph graph = sketch(text);
    const BruteForce truth(graph);
    Reductions all;
    ASSERT_TRUE(agrees(graph, truth, all));
    // One reduction can hide another's fault.
    Reductions some = some_switched_off(random);
    ASSERT_TRUE(agrees(graph, truth, some));

    ++verdicts[truth.verdict(BruteForce::goal)];
    for (int index = 0; index < reduction_count; ++index) {
      uses[index] += all.was_used(static_cast<Reduction>(index)) ? 1 : 0;
    }
  }

  for (const Verdict verdict : {Verdict::proved, Verdict::softlock, Verdict::unwinnable}) {
    RecordProperty(std::string(name_of(verdict)), verdicts[verdict]);
    EXPECT_GE(verdicts[verdict] * 100.0 / levels, 15) << name_of(verdict);
  }
  for (int index = 0; index < reduction_count; ++index) {
    RecordProperty("reduction_" + std::to_string(index), uses[index]);
    EXPECT_GE(uses[index] * 100.0 / levels, 1) << "reduction " << index;
  }
}

}  // namespace
}  // namespace wendgate::logic::testing
