#include <array>
#include <ostream>
#include <string>

#include "agreement.hpp"
#include "sketch.hpp"

namespace wendgate::logic::testing {
namespace {

constexpr Verdict proved = Verdict::proved;
constexpr Verdict softlock = Verdict::softlock;
constexpr Verdict unwinnable = Verdict::unwinnable;

/// A level that a reduction gets wrong if one of its conditions is taken out.
struct Guard {
  const char* name;
  Verdict verdict;
  const char* level;

  friend std::ostream& operator<<(std::ostream& out, const Guard& guard) {
    return out << guard.name;
  }
};

const std::array slicing{
    Guard{"AGateReadsItsNeeds", proved, "at start | gives lamp; start - goal | needs lamp"},
    Guard{"AnEventThatMattersReadsToo", proved,
          "at start | gives coin; at start | spends coin | gives lamp; start - goal | needs lamp"},
    Guard{"TheGoalReadsItsNeeds", proved, "at start | gives gem; goal start | needs gem"},
    Guard{"AQuestReadsItsNames", proved, "at start | gives met; start - goal; quest met"},
    Guard{"AToggleCanLeadPastALimit", unwinnable,
          "limits a 1; at start | toggles a; at start | gives a; start - goal | needs a >= 2"},
};

const std::array merging{
    Guard{"ALedgeJoinsNothing", softlock, "start > pit; start - goal"},
    Guard{"AMishapIsNoWayBack", softlock, "start > pit; pit > start | mishap; start - goal"},
    Guard{"AGateWithNeedsIsNotFree", unwinnable, "start - hall | needs lamp; hall - goal"},
};

const std::array ending{
    Guard{"NoTrapLiesBeyondTheGoal", proved,
          "holds gem; goal hall | needs gem; start - hall; hall > pit"},
    Guard{"AMishapIsNoWayToWin", unwinnable, "start > goal | mishap"},
    Guard{"AnEventFromAnywhereCanEndTheGame", proved,
          "goal start | needs gem; at * | gives gem; at start | needs gem | gives met; quest met"},
    Guard{"TheLastGiftIsLimited", unwinnable,
          "limits gem 1; at start | gives gem 2; goal start | needs gem >= 2"},
    Guard{"TheLastMoveCanToggle", proved, "at start | toggles lit; goal start | needs lit"},
    Guard{"TheLastMoveCanSettleAQuest", proved, "start - goal | gives met; quest met"},
};

const std::array homing{
    Guard{"ADoorCanCloseBehind", softlock,
          "at start | gives map; start - cave | needs not flood; at cave | gives flood;"
          "start - goal | needs map"},
    Guard{"WhatWasFoundCanBeSpent", softlock,
          "at start | gives rope; start > pit | needs rope; pit > start | needs rope;"
          "at pit | spends rope | gives knot; start - goal | needs rope or knot"},
    Guard{"WhatWasLostCanComeBack", softlock,
          "holds mud; at start | spends mud; start - cave | needs not mud; at cave | gives mud;"
          "start - goal"},
    Guard{"EitherOfTwoNeedsMayBeMissing", softlock,
          "at start | gives rope; at start | gives lamp; start > pit | needs rope or lamp;"
          "pit > start | needs rope; start - goal"},
    Guard{"ANeedThatWasAlwaysMetProvesNothing", softlock,
          "holds gem; at start | gives gem; start > pit | needs gem; pit > start | needs gem >= 2;"
          "start - goal"},
    Guard{"APickupCanBeLeftAboveALedge", softlock,
          "at start | gives lamp; start > pit; pit - goal | needs lamp"},
    Guard{"AWinThatCostsIsNotSure", softlock,
          "at start | gives key; start > pit; pit - goal | spends key"},
    Guard{"AOneUseWayIsNotSteady", softlock,
          "start > isle | needs not gone; isle > start; at isle | gives gem;"
          "at start | gives gone; start - goal | needs gem"},
    Guard{"AWayToWinIsNoWayBack", proved,
          "start > pit; at pit | gives gem; pit > goal; start > goal | needs gem"},
};

const std::array switches{
    Guard{"ASwitchOutOfReachIsNoHelp", softlock,
          "at start | toggles blue | repeat; start > pit; pit > start | needs blue; start - goal"},
    Guard{"AMishapThrowsNoSwitch", softlock,
          "at start | gives map; start > pit; at pit | toggles blue | repeat | mishap;"
          "pit > start | needs blue; at start | toggles blue | repeat; start - goal | needs map;"
          "pit > start | needs map"},
    Guard{"ALeverThatCostsIsNotSure", softlock,
          "at start | gives coin 2; start > pit; at pit | spends coin 2 | gives open;"
          "pit > start | needs open; start - goal"},
    Guard{"ASwitchCanBeThrownFromAnywhere", softlock,
          "at start | gives rope; start - pit | needs not shut; at * | gives shut | mishap;"
          "pit > start | needs rope; start - goal"},
};

const std::array gathering{
    Guard{"AMishapIsNeverTaken", unwinnable,
          "at start | gives lamp | mishap; start - goal | needs lamp"},
    Guard{"AToggleIsNeverHarmless", softlock,
          "at start | toggles shut; start - goal | needs not shut"},
    Guard{
        "AnOfferCanLapse", softlock,
        "at start | needs not dead | gives word; at start | gives dead; start - goal | needs word"},
    Guard{"APriceIsAHarm", softlock,
          "holds gold; at start | spends gold | gives hat; start - goal | spends gold;"
          "start - hall | needs hat"},
    Guard{"AGiftCanCloseAGate", softlock, "at start | gives idol; start - goal | needs not idol"},
    Guard{"AGiftCanBeToggledAway", softlock,
          "at start | gives lit; at start | toggles lit; start - goal | needs lit"},
    Guard{"AGiftCanBeLostToALimit", softlock,
          "holds key; limits key 1; at start | gives key; start - hall | spends key;"
          "hall - goal | spends key"},
    Guard{"ALockCanHaveTwoGifts", softlock,
          "start - left | gives a | lock one; start - right | gives b | lock one;"
          "start - goal | needs b"},
};

const std::array keys{
    Guard{"AKeyCanBeWasted", softlock,
          "at start | gives key; start - closet | spends key; start - goal | spends key"},
    Guard{"AKeyBehindItsDoorComesTooLate", softlock,
          "at start | gives key; start - hall | spends key; at hall | gives key, lamp;"
          "start - closet | spends key; start - goal | needs lamp"},
    Guard{"ADoorCanTakeTwoKeys", softlock,
          "holds key 2; start - closet | spends key 2; start - goal | spends key"},
    Guard{"AKeyCanBeSpentAgainAndAgain", softlock,
          "holds key 2; at start | spends key | repeat; start - goal | spends key"},
    Guard{"AKeyCanAlsoBeANeed", softlock,
          "holds key 2; start - closet | spends key; start - goal | spends key | needs key >= 2"},
    Guard{"AnEventInTwoPlacesGivesOneKey", softlock,
          "start - yard; at start yard | gives key; start - closet | spends key;"
          "start - goal | spends key"},
    Guard{"AKeyThatCanVanishDoesNotCount", softlock,
          "holds key; at start | needs not dead | gives key; at start | gives dead;"
          "start - closet | spends key; start - goal | spends key"},
    Guard{"AKeyBehindAGateMayBeOutOfReach", softlock,
          "holds key; start - hall | spends key; at hall | gives lamp; start - cave | needs lamp;"
          "at cave | gives key; start - closet | spends key; start - goal | needs lamp"},
};

const std::array forgetting{
    Guard{"APitIsNotForgotten", softlock,
          "start > pit | needs not map; at start | gives map; start - goal"},
    Guard{"ADefeatIsNotForgotten", softlock,
          "start > keep | needs not fallen | gives fallen; keep - goal; * > start | mishap"},
};

const std::array focusing{
    Guard{"APitCannotWait", softlock,
          "at start | gives lamp; start - goal | needs lamp; start > pit"},
    Guard{"AGuideCanDieFirst", softlock,
          "at start | needs not dead | gives word; at * | gives dead | mishap;"
          "start - goal | needs word"},
};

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

std::string name_of_guard(const ::testing::TestParamInfo<Guard>& info) { return info.param.name; }

using ::testing::ValuesIn;
INSTANTIATE_TEST_SUITE_P(Slicing, Guards, ValuesIn(slicing), name_of_guard);
INSTANTIATE_TEST_SUITE_P(Merging, Guards, ValuesIn(merging), name_of_guard);
INSTANTIATE_TEST_SUITE_P(Ending, Guards, ValuesIn(ending), name_of_guard);
INSTANTIATE_TEST_SUITE_P(Homing, Guards, ValuesIn(homing), name_of_guard);
INSTANTIATE_TEST_SUITE_P(Switches, Guards, ValuesIn(switches), name_of_guard);
INSTANTIATE_TEST_SUITE_P(Gathering, Guards, ValuesIn(gathering), name_of_guard);
INSTANTIATE_TEST_SUITE_P(Keys, Guards, ValuesIn(keys), name_of_guard);
INSTANTIATE_TEST_SUITE_P(Forgetting, Guards, ValuesIn(forgetting), name_of_guard);
INSTANTIATE_TEST_SUITE_P(Focusing, Guards, ValuesIn(focusing), name_of_guard);

}  // namespace
}  // namespace wendgate::logic::testing
