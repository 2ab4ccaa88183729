#include "guards.hpp"

namespace wendgate::logic::testing {

const std::vector<Guard>& guards() {
  using enum Verdict;
  static const std::vector<Guard> all{
      // Slicing
      {"AGateReadsItsNeeds", proved, "at start | gives lamp; start - goal | needs lamp"},
      {"AnEventThatMattersReadsToo", proved,
       "at start | gives coin; at start | spends coin | gives lamp; start - goal | needs lamp"},
      {"TheGoalReadsItsNeeds", proved, "at start | gives gem; goal start | needs gem"},
      {"AQuestReadsItsNames", proved, "at start | gives met; start - goal; quest met"},
      {"AToggleCanLeadPastALimit", unwinnable,
       "limits a 1; at start | toggles a; at start | gives a; start - goal | needs a >= 2"},

      // Twins
      {"ADiaryStandsInForAGuide", proved,
       "at * | gives dead | mishap; at start | needs not word and not dead | gives word;"
       "at start | needs not word and dead | gives word; start - goal | needs word"},
      {"ADiaryElsewhereIsNoTwin", softlock,
       "at * | gives dead | mishap; at start | needs not word and not dead | gives word;"
       "at attic | needs not word and dead | gives word; start - goal | needs word"},
      {"AMishapIsNoTwin", softlock,
       "at * | gives dead | mishap; at start | needs not word and not dead | gives word;"
       "at start | needs not word and dead | gives word | mishap; start - goal | needs word"},
      {"TwinsGiveTheSame", softlock,
       "at * | gives dead | mishap; at start | needs not word and not dead | gives word, map;"
       "at start | needs not word and dead | gives word; start - goal | needs map"},
      {"TwinsDifferInOnePart", softlock,
       "at * | gives dead | mishap; at start | needs not word and not dead | gives word;"
       "at start | needs not word and lamp and dead | gives word; start - goal | needs word"},
      {"TwinsWhoseGiftIsSpentCanBothBeUsed", proved,
       "at start | gives dead; at start | needs not key and not dead | gives key;"
       "at start | needs not key and dead | gives key; at start | toggles dead | repeat;"
       "start - hall | spends key; hall - goal | spends key"},

      // Side plots
      {"AQuestNeedsItsPlaceToStayInReach", proved,
       "start > hall; hall - goal; at start | gives met; quest met"},
      {"AQuestCannotLieBeyondTheGoal", proved,
       "start - goal; goal - yard; at yard | gives met; quest met"},
      {"TheGroundCanSpoilAQuest", proved,
       "start - hall | gives alarm; hall - goal; at start | needs not alarm | gives met;"
       "quest met"},
      {"AQuestMayWaitForTheGround", proved,
       "at start | gives boat; start - goal | needs boat; at start | needs boat | gives met;"
       "quest met"},
      {"WhatAQuestWaitsForCanBeLost", proved,
       "at start | needs not raft | gives boat; at start | needs not boat | gives raft;"
       "start - goal | needs boat or raft; at start | needs boat | gives met; quest met"},
      {"WhatAQuestWaitsForCanComeTooLate", proved,
       "start - goal | gives crown; at * | needs crown | gives met; quest met"},
      {"TheGroundCanSpendWhatAQuestReads", proved,
       "at start | gives key; start - hall | spends key; hall - goal;"
       "at start | needs key | gives met; quest met"},
      {"ASettledQuestCanComeUndone", proved,
       "start - goal; at start | gives met; at start | spends met; quest met"},

      // Unfolding
      {"ALeverThatGivesIsNoMereLever", proved,
       "limits gem 1; at start | toggles blue | gives gem | repeat;"
       "start - goal | needs gem and not blue; quest gem and not blue"},
      {"ALeverFromAnywhereHasNoPlace", proved,
       "at * | toggles blue | repeat; start - goal | needs blue"},
      {"LeversMayToggleDifferentCounts", proved,
       "at start | toggles red blue | repeat; at start | toggles blue | repeat;"
       "start - goal | needs red and not blue"},
      {"ASwitchIsOneWhateverTheOrderOfItsNames", proved,
       "at start | toggles red blue | repeat; at start | toggles blue red | repeat;"
       "start - hall | needs red; hall - goal | needs blue"},
      {"ACountAboveOneIsNotThrownBack", softlock,
       "holds gem 2; at start | toggles gem | repeat; start - goal | needs gem >= 2"},
      {"AMishapIsNoLever", unwinnable,
       "at start | toggles blue | repeat | mishap; start - goal | needs blue"},
      {"ALeverCanJam", softlock,
       "at start | needs not rust | toggles blue | repeat; at start | gives rust;"
       "start - goal | needs blue and rust"},
      {"ALeverMustBeReachedFirst", unwinnable,
       "holds key; start - shrine | spends key 2; at shrine | toggles blue | repeat;"
       "at start | gives key | mishap; start - goal | needs blue"},
      {"ALeverOnTheSpotMayAskForSomething", unwinnable,
       "at start | gives bow | mishap; at start | needs bow | toggles blue | repeat;"
       "start - goal | needs blue"},
      {"AnInnerLeverMayComeBeforeTheSteadyOne", softlock,
       "start - cave | needs not blue; at cave | toggles blue | repeat; * > start | mishap;"
       "at cave | gives lamp; start - shrine | needs lamp; at shrine | toggles blue | repeat;"
       "start - goal | needs lamp"},
      {"AnInnerLeverMayComeBeforeTheSteadyOnesTool", softlock,
       "start - cave | needs not blue; at cave | toggles blue | repeat; * > start | mishap;"
       "at cave | gives bow; at start | needs bow | toggles blue | repeat; start - goal | needs "
       "bow"},
      {"AGateThatGivesIsNoShortCut", proved,
       "start > cellar; at cellar | toggles up | repeat; cellar > start | needs up;"
       "start > cellar | needs up | gives gem; start - goal | needs gem"},
      {"AMishapIsNoWayRound", proved,
       "start - hall | needs not up; start > hall | mishap; hall - goal;"
       "at hall | toggles up | repeat"},
      {"AShortCutIsNoWayRoundItself", proved,
       "holds lamp; start - hall | needs up or lamp; hall - goal; start > cellar; cellar > start | "
       "needs up;"
       "at cellar | toggles up | repeat"},
      {"AWayRoundMayBeShut", proved,
       "start - hall | needs not up; at hall | toggles up | repeat; hall - goal;"
       "start > hall | needs lamp"},
      {"ALeverThatEndsTheGameIsNoMereLever", proved,
       "start - hall | needs not lit; at hall | toggles lit | repeat; * > start;"
       "goal hall | needs lit"},
      {"TheLeverOnTheSpotIsTheOneToPull", softlock,
       "start - shrine; at shrine | toggles red | repeat; shrine > pit; start - hall;"
       "at pit hall | toggles blue | repeat; hall - goal | needs red and blue"},
      {"ATrapKeepsTheWalkBeforeAnEventFromAnywhere", softlock,
       "start - cave | needs not flood; at * | gives flood; start - goal;"
       "at start | toggles blue | repeat; start - yard | needs blue"},

      // Merging
      {"ALedgeJoinsNothing", softlock, "start > pit; start - goal"},
      {"AMishapIsNoWayBack", softlock, "start > pit; pit > start | mishap; start - goal"},
      {"AGateWithNeedsIsNotFree", unwinnable, "start - hall | needs lamp; hall - goal"},

      // Ending
      {"NoTrapLiesBeyondTheGoal", proved,
       "holds gem; goal hall | needs gem; start - hall; hall > pit"},
      {"AMishapIsNoWayToWin", unwinnable, "start > goal | mishap"},
      {"AnEventFromAnywhereCanEndTheGame", proved,
       "goal start | needs gem; at * | gives gem; at start | needs gem | gives met; quest met"},
      {"TheLastGiftIsLimited", unwinnable,
       "limits gem 1; at start | gives gem 2; goal start | needs gem >= 2"},
      {"TheLastMoveCanToggle", proved, "at start | toggles lit; goal start | needs lit"},
      {"TheLastMoveCanSettleAQuest", proved, "start - goal | gives met; quest met"},
      {"AMishapCanEndTheGameButNotWinIt", softlock, "start - goal; start > pit; * > goal | mishap"},
      {"QuestsThatFailTogetherAreTriedApart", proved,
       "holds coin; start - goal; at start | spends coin | gives hat; quest hat; quest coin"},
      {"AQuestLostOnTheEveMayNeverHaveBeenInReach", proved,
       "holds gem; goal hall | needs gem; start - hall; hall - yard; at yard | gives met; quest "
       "met"},
      {"AQuestLostOnTheEveMayBeImpossible", proved,
       "holds gem; goal hall | needs gem; start - hall; quest crown"},
      {"AQuestMayWaitUntilTheEve", proved,
       "holds gem; goal hall | needs gem; start - hall; at start | gives met; quest met"},

      // Homing
      {"ADoorCanCloseBehind", softlock,
       "at start | gives map; start - cave | needs not flood; at cave | gives flood;"
       "start - goal | needs map"},
      {"WhatWasFoundCanBeSpent", softlock,
       "at start | gives rope; start > pit | needs rope; pit > start | needs rope;"
       "at pit | spends rope | gives knot; start - goal | needs rope or knot"},
      {"WhatWasLostCanComeBack", softlock,
       "holds mud; at start | spends mud; start - cave | needs not mud; at cave | gives mud;"
       "start - goal"},
      {"EitherOfTwoNeedsMayBeMissing", softlock,
       "at start | gives rope; at start | gives lamp; start > pit | needs rope or lamp;"
       "pit > start | needs rope; start - goal"},
      {"ANeedThatWasAlwaysMetProvesNothing", softlock,
       "holds gem; at start | gives gem; start > pit | needs gem; pit > start | needs gem >= 2;"
       "start - goal"},
      {"APickupCanBeLeftAboveALedge", softlock,
       "at start | gives lamp; start > pit; pit - goal | needs lamp"},
      {"AWinThatCostsIsNotSure", softlock,
       "at start | gives key; start > pit; pit - goal | spends key"},
      {"AOneUseWayIsNotSteady", softlock,
       "start > isle | needs not gone; isle > start; at isle | gives gem;"
       "at start | gives gone; start - goal | needs gem"},
      {"AWayToWinIsNoWayBack", proved,
       "start > pit; at pit | gives gem; pit > goal; start > goal | needs gem"},
      {"AWayBackThatCostsIsNotSure", softlock,
       "at start | gives key; start > pit; pit > start | spends key; start - goal"},
      {"WhatWasToggledOnCanBeToggledOff", softlock,
       "at start | toggles blue; start - cave | needs blue; at cave | toggles blue; start - goal"},
      {"APlaceThatOnlyWinsIsNotSteady", proved,
       "start > slide | gives gem; slide - goal; start - goal | needs gem"},
      {"AWayBackMayLeadBehindASwitch", proved,
       "at start cave | toggles blue | repeat; start - cave | needs blue; at cave | gives rope;"
       "at start | needs rope and not blue | gives pass; start > well | needs pass; well > cave;"
       "at well | gives gem; start - goal | needs gem"},
      {"APlaceBeyondAOneUseWayIsNotSteady", softlock,
       "holds key; start - goal | spends key | needs pass; start - closet | spends key | needs "
       "pass;"
       "start > isle | needs not gone; isle > start; isle > cave; cave > start;"
       "at cave | gives pass; at cave | gives key; at start | needs pass | gives gone"},

      // Switches
      {"ASwitchOutOfReachIsNoHelp", softlock,
       "at start | toggles blue | repeat; start > pit; pit > start | needs blue; start - goal"},
      {"AMishapThrowsNoSwitch", softlock,
       "at start | gives map; start > pit; at pit | toggles blue | repeat | mishap;"
       "pit > start | needs blue; at start | toggles blue | repeat; start - goal | needs map;"
       "pit > start | needs map"},
      {"ALeverThatCostsIsNotSure", softlock,
       "at start | gives coin 2; start > pit; at pit | spends coin 2 | gives open;"
       "pit > start | needs open; start - goal"},
      {"ASwitchCanBeThrownFromAnywhere", softlock,
       "at start | gives rope; start - pit | needs not shut; at * | gives shut | mishap;"
       "pit > start | needs rope; start - goal"},
      {"SpendingOneOfTwoLeavesOne", softlock,
       "holds mud 2; at start | spends mud; start > pit; at pit | spends mud;"
       "pit > start | needs not mud; start - goal"},
      {"ASwitchCanBeThrownBeforehand", softlock,
       "at start | toggles shut | repeat; start > pit; pit > start | needs not shut; start - goal"},

      // Gathering
      {"AMishapIsNeverTaken", unwinnable,
       "at start | gives lamp | mishap; start - goal | needs lamp"},
      {"AToggleIsNeverHarmless", softlock,
       "at start | toggles shut; start - goal | needs not shut"},
      {"AnOfferCanLapse", softlock,
       "at start | needs not dead | gives word; at start | gives dead; start - goal | needs word"},
      {"APriceIsAHarm", softlock,
       "holds gold; at start | spends gold | gives hat; start - goal | spends gold;"
       "start - hall | needs hat"},
      {"AGiftCanCloseAGate", softlock, "at start | gives idol; start - goal | needs not idol"},
      {"AGiftCanBeToggledAway", softlock,
       "at start | gives lit; at start | toggles lit; start - goal | needs lit"},
      {"AGiftCanBeLostToALimit", softlock,
       "holds key; limits key 1; at start | gives key; start - hall | spends key;"
       "hall - goal | spends key"},
      {"ALockCanHaveTwoGifts", softlock,
       "start - left | gives a | lock one; start - right | gives b | lock one;"
       "start - goal | needs b"},
      {"NothingIsGatheredFromInsideAPit", unwinnable,
       "start > pit; at pit | gives gem; * > start | mishap; start - goal | needs gem"},
      {"AGiftBeforeAToggleIsLost", softlock,
       "at start | gives lit 2; at start | toggles lit; start - goal | needs lit > 2"},
      {"ALockCanHaveTwoPrices", softlock,
       "holds gold; start - left | gives a | lock one;"
       "start - right | spends gold | gives a | lock one; start - goal | needs gold and a"},
      {"AWinningLockCanBeOpenedElsewhere", proved,
       "start - goal | gives met | lock one; start - hall | gives met | lock one;"
       "at start | spends met; quest met"},
      {"ALifelineMayBeReadFurtherIn", softlock,
       "at start | gives key; start - cave | spends key; start > pit; pit - cave; start - goal"},

      // Keys
      {"AKeyCanBeWasted", softlock,
       "at start | gives key; start - closet | spends key; start - goal | spends key"},
      {"AKeyBehindItsDoorComesTooLate", softlock,
       "at start | gives key; start - hall | spends key; at hall | gives key, lamp;"
       "start - closet | spends key; start - goal | needs lamp"},
      {"ADoorCanTakeTwoKeys", softlock,
       "holds key 2; start - closet | spends key 2; start - goal | spends key"},
      {"AKeyCanBeSpentAgainAndAgain", softlock,
       "holds key 2; at start | spends key | repeat; start - goal | spends key"},
      {"AKeyCanAlsoBeANeed", softlock,
       "holds key 2; start - closet | spends key; start - goal | spends key | needs key >= 2"},
      {"AnEventInTwoPlacesGivesOneKey", softlock,
       "start - yard; at start yard | gives key; start - closet | spends key;"
       "start - goal | spends key"},
      {"AKeyThatCanVanishDoesNotCount", softlock,
       "holds key; at start | needs not dead | gives key; at start | gives dead;"
       "start - closet | spends key; start - goal | spends key"},
      {"AKeyBehindAGateMayBeOutOfReach", softlock,
       "holds key; start - hall | spends key; at hall | gives lamp; start - cave | needs lamp;"
       "at cave | gives key; start - closet | spends key; start - goal | needs lamp"},
      {"ADoorOnAnIslandCannotBeReturnedTo", softlock,
       "holds key; start - closet | spends key; start > isle | needs not gone | gives gone;"
       "isle > start; at isle | gives up; isle - goal | spends key | needs up;"
       "at start | needs up | gives key"},
      {"AKeyCanBeToggledAway", softlock,
       "holds key 2; at * | toggles key; start > goal | spends key"},
      {"AKeyOnALedgeCannotBeFetched", softlock,
       "holds key; start - closet | spends key; start - goal | spends key; start > pit | gives "
       "key"},
      {"AKeyCanBeLeftOnAnIsland", softlock,
       "holds key; start - goal | spends key | needs pass; start - closet | spends key | needs "
       "pass;"
       "start > isle | needs not gone; isle > start; at isle | gives pass; at isle | gives key;"
       "at start | needs pass | gives gone"},
      {"ALockCanBeOpenedFromItsWorstSide", softlock,
       "holds key; start - hall | spends key; at hall | gives lamp, key; start - goal | needs gem;"
       "start - vault | spends key | lock one | needs lamp; at vault | gives key, gem;"
       "start - closet | spends key | lock one"},
      {"AVaultMayHoldTheGoal", softlock,
       "holds key; start - hall | spends key; hall - goal; start - closet | spends key"},
      {"AVaultDoorMayGiveSomething", softlock,
       "holds key; start > vault | spends key | gives gem; vault > start; at vault | gives key;"
       "start - closet | spends key; start - goal | needs gem"},
      {"AVaultMayBeAWayThrough", softlock,
       "holds key; start - vault | spends key | needs pass; at vault | gives key; vault > isle;"
       "start - closet | spends key | needs pass; start > isle | needs not gone; isle > start;"
       "at isle | gives pass; at isle | gives gem; at start | needs pass | gives gone;"
       "start - goal | needs gem"},
      {"AVaultMayShareItsLock", softlock,
       "holds key; start - vault | spends key | lock one; at vault | gives key;"
       "start - goal | spends gold | lock one; start - closet | spends key"},
      {"AVaultsLockMayOpenAGateThatNobodyCanPayFor", softlock,
       "holds key; start - vault | spends key | lock one; at vault | gives key;"
       "start - goal | spends gold | lock one; start - closet | spends key;"
       "at start | toggles blue | repeat; start - yard | needs blue"},
      {"AVaultMayHideAPit", softlock,
       "holds key; start - goal; start - hall | spends key; start - vault | spends key;"
       "at vault | gives key; vault > pit"},
      {"AWinWithinReachIsNoKeyToAPit", softlock,
       "holds key; start - goal; start - hall | spends key; start - pit | spends key; pit > hole"},
      {"AVaultsLockMayOpenAWayOut", softlock,
       "holds key; start - closet | spends key; start - vault | spends key | lock one;"
       "at vault | gives key; start > pit; at pit | gives gem; pit > vault | spends gold | lock "
       "one;"
       "start - goal | needs gem"},
      {"AVaultsLockMayBeTheOnlyWayToSpendSomething", softlock,
       "holds key; start - closet | spends key; at closet | gives gold; start - goal | needs not "
       "gold;"
       "start - vault | spends key | lock one; at vault | gives key;"
       "start > vault | spends gold | lock one"},
      {"APlateAtTheTopOfALedgeIsNoDetour", softlock,
       "holds key; start - closet | spends key; start - goal | spends key; start > pit | gives up;"
       "at start | needs up | gives key"},
      {"ALeverOnTheWayToAKeyCanJam", softlock,
       "holds key; start - closet | spends key; start - goal | spends key; at start | gives rust;"
       "at start | needs not rust | gives up; start - nook | needs up; at nook | gives key"},
      {"AMishapIsNoDetour", softlock,
       "holds key; start - closet | spends key; start - goal | spends key;"
       "at start | gives up | mishap; start - nook | needs up; at nook | gives key"},
      {"ALeverMayLieBehindTheDoorItself", softlock,
       "holds key; start - closet | spends key; start - hall | spends key; hall - goal | needs gem;"
       "at hall | gives up; start - nook | needs up; at nook | gives key; at hall | gives gem"},
      {"WhatADetourFindsCanBeLost", softlock,
       "holds key; start - closet | spends key; start - goal | spends key; at start | gives rope;"
       "at start | spends rope; start > nook | needs rope; nook > start; at nook | gives key;"
       "* > start"},
      {"ADetourMayFindTooLittle", softlock,
       "holds key; start - closet | spends key; start - hall | spends key; hall - goal | needs gem;"
       "at start | gives up; at hall | gives up, gem; at start | needs up >= 2 | gives key"},
      {"ALeverOverALedgeIsNoDetour", softlock,
       "holds key; start - closet | spends key; start - goal | spends key; start - isle | mishap;"
       "isle > start; at isle | gives up; at start | needs up | gives key"},
      {"APlateOverALedgeIsNoDetour", softlock,
       "holds key; start - closet | spends key; start - goal | spends key; start - isle | mishap;"
       "isle > start | gives up; at start | needs up | gives key"},
      {"AHarmfulPlateIsNoWayToAKey", softlock,
       "holds key; start - closet | spends key; start - hall | spends key;"
       "hall - goal | needs not alarm; start - nook | gives alarm; at nook | gives key"},

      // Forgetting
      {"APitIsNotForgotten", softlock,
       "start > pit | needs not map; at start | gives map; start - goal"},
      {"ADefeatIsNotForgotten", softlock,
       "start > keep | needs not fallen | gives fallen; keep - goal; * > start | mishap"},
      {"AwayFromHomeEveryPlaceMatters", unwinnable,
       "start > hall; hall - cell | mishap; at cell | toggles lit | repeat; quest not lit"},
      {"WhereAGateLeadsIsRemembered", softlock,
       "holds key 2; start - vault | spends key; at vault | gives key; start - closet | spends key;"
       "* > vault | spends key 2; * > start | mishap; start - goal"},
      {"WhichTestIsInDoubtIsRemembered", softlock,
       "holds coin; at start | spends coin | gives b; at start | spends coin | gives a;"
       "start - yard; at start yard | needs not coin | toggles x;"
       "start - goal | needs (b or x >= 2) and (a or x)"},

      // Focusing
      {"APitCannotWait", softlock, "at start | gives lamp; start - goal | needs lamp; start > pit"},
      {"AGuideCanDieFirst", softlock,
       "at start | needs not dead | gives word; at * | gives dead | mishap;"
       "start - goal | needs word"},
      {"AnOutingCanHinderTheRest", softlock,
       "at start | gives gem, dead; at start | needs not dead | gives word;"
       "start - goal | needs gem and word"},
      {"AGiftAtItsLimitDependsOnOrder", softlock,
       "holds key; limits key 1; at start | gives key, a; at start | spends key | gives b;"
       "start - goal | needs a and b and key"},
      {"AToggleDependsOnOrder", softlock,
       "start - hall | gives lit; at hall | toggles lit; at hall | gives lit; hall - goal | needs "
       "lit"},
      {"AJumpCanEndAnotherOuting", softlock,
       "start > pit; at pit | gives a; * > isle | needs not gone | gives gone; isle > start;"
       "at isle | gives b; start - goal | needs b and a"},
      {"AnEventFromAnywhereCanBePartOfAnOuting", softlock,
       "start > cave | needs not gone | gives gone; at cave | toggles lit | repeat;"
       "cave > start | needs not lit; at * | needs lit | gives gem, dead;"
       "at start | needs not dead | gives word; start - goal | needs gem and word"},
      {"APickupBetweenTwoLedgesHelpsTheWin", softlock,
       "start > hall; at hall | gives gem; hall > cave;"
       "cave - goal | needs gem"},
      {"AKeyCanPayForADoorBeyondALedge", softlock,
       "at start | gives key; start > pit; pit - goal | spends key; goal > start"},
      {"AWinThatIsPutOffCanStillBeHindered", unwinnable,
       "holds gem 2; start > pit; start - hall | needs not shut; at start | toggles gem | repeat;"
       "quest gem"},
      {"NoWinIsPutOffIfThePlayerCanActFromAnywhere", softlock,
       "start > cave | needs not up; cave > start | needs not up; at cave | toggles up | repeat;"
       "goal cave | needs up and lit; at * | needs not wet | gives lit; at start | gives wet"},
      {"AWinFromAnywhereMayHaveAPrice", proved,
       "start > pit; at pit | gives coin; * > goal | spends coin"},
      {"AwayFromHomeNoStepCanWait", softlock,
       "start > hall | gives seen; hall - goal; at * | needs seen | gives rope;"
       "hall > pit | needs rope; hall > start | needs seen and not seen"},
      {"AwayFromHomeAnEventCanOpenAStepThatWillPass", softlock,
       "start > hall | needs not seen | gives seen; hall > start; at * | needs seen | gives rope;"
       "at hall | needs rope | gives curse; start - goal | needs not curse"},
  };
  return all;
}

}  // namespace wendgate::logic::testing
