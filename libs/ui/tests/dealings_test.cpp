#include "menus/goods/dealings.hpp"

#include <sstream>

#include "menus_fixture.hpp"
#include "wendgate/formats/save_file.hpp"
#include "wendgate/game/crafts.hpp"
#include "wendgate/game/jobs.hpp"
#include "wendgate/game/people.hpp"
#include "wendgate/game/travel.hpp"
#include "wendgate/game/wayfinder.hpp"
#include "wendgate/ui/text_mode.hpp"

namespace wendgate::ui::menu_tests {
namespace {

/// Walks a new game's hero about its first town.
class Dealings : public Menus {
 protected:
  Dealings() { app.start(new_session()); }

  /// Until the leader is beside a cell that passes `test`, and faces it.
  template <class Test>
  void walk_up_to(const Test& test) {
    const auto side_of = [&](Point cell) {
      return std::ranges::find_if(sides, [&](Point side) { return test(cell + side); });
    };
    game::Wayfinder wayfinder;
    for (int step = 0; step < 300 && side_of(game().leader().at) == sides.end(); ++step) {
      const auto way =
          wayfinder.find(game(), game().leader().at, {.steps = 200},
                         [&](game::Position at) { return side_of(at.cell) != sides.end(); });
      ASSERT_TRUE(way && !way->empty());
      app.act(game::step_toward(game().leader().at, way.value().front().to.cell));
      pass(100);
    }
    ASSERT_NE(side_of(game().leader().at), sides.end());
    way_ = side_of(game().leader().at) - sides.begin();
    pass(4000);
  }

  const game::Actor& walk_up_to_the(std::string_view trade) {
    walk_up_to([&](Point cell) {
      const game::Actor* actor = game().actor_at(cell);
      return actor != nullptr && game().kind_of(*actor).id == trade;
    });
    return *game().actor_at(game().leader().at + sides[way_]);
  }

  void bump() {
    press({std::array{"up", "right", "down", "left"}[way_]});
    pass(400);
  }

  void work_beside() {
    const Point cell = game().leader().at + sides[way_];
    if (game().senses().is_footing(cell)) {
      press({"e"});
    } else {
      bump();
    }
    pass(400);
  }

  void take_job(std::string_view id) {
    walk_up_to([&](Point cell) { return game::is_board(game(), cell); });
    bump();
    expect_screen("jobs", id);
    for (const game::Notice& notice : game::notices_at(game(), game::board_near(game()).value())) {
      if (notice.job->id == id) break;
      press({"pad down"});
    }
    press({"pad a"});
    ASSERT_NE(game::job_in_hand(game()), nullptr);
    ASSERT_EQ(game::job_in_hand(game())->id, id);
  }

  void walk_to_next_chore() {
    const std::vector<game::Chore> chores = game::chores(game());
    const auto next = std::ranges::find_if(chores, &game::Chore::is_next) - chores.begin();
    walk_up_to([&](Point cell) { return game::chores(game())[next].at.cell == cell; });
  }

 private:
  std::ptrdiff_t way_ = 0;
};

TEST_F(Dealings, AJobIsTakenAtTheBoardAndDoneByHand) {
  const int gold = game().gold();
  while (game::time_of_day(game()).hour < 20) app.act({});
  ASSERT_NO_FATAL_FAILURE(take_job("tables"));
  const int pay = game().state().dealings.shift.value().pay;
  for (int chore = 0; chore < 20 && game::job_in_hand(game()) != nullptr; ++chore) {
    ASSERT_NO_FATAL_FAILURE(walk_to_next_chore());
    bump();
    if (chore > 0) continue;
    expect_screen("play", "-tables");
    const std::string saved = formats::state_text(game().setting(), game().state());
    EXPECT_EQ(formats::parse_state(game().setting(), saved).dealings, game().state().dealings);
  }
  EXPECT_EQ(game().gold(), gold + pay);

  ASSERT_NO_FATAL_FAILURE(take_job("forge"));
  ASSERT_NO_FATAL_FAILURE(walk_to_next_chore());
  expect_screen("play", "-forge");
  for (int beat = 0; beat < 40 && game::job_in_hand(game()) != nullptr; ++beat) {
    EXPECT_EQ(game().state().dealings.shift.value().slips, 0);
    press({game::coming_beats(game(), 1)[0] ? "e" : "space"});
    pass(400);
  }
  EXPECT_GT(game().gold(), gold + pay);
}

TEST_F(Dealings, WoodIsGatheredRecipesAreReadAndAGiftIsGiven) {
  const game::Actor smith = walk_up_to_the("smith");
  open_offer(app, smith, "trade");
  expect_screen("shop", "-smithy");
  press({"escape"});
  open_gifts(app, smith);
  expect_screen("gifts");
  press({"return", "escape"});
  EXPECT_NE(game::regard_of(game(), *game::person_of(game(), smith)), 0);

  for (const char* item : {"wood", "reeds"}) {
    ASSERT_NO_FATAL_FAILURE(walk_up_to([&](Point cell) {
      const content::Resource* resource = game::resource_at(game(), cell);
      return resource != nullptr && resource->item == game().rules().item(item);
    }));
    expect_screen("play", item);
    work_beside();
    EXPECT_GT(in_bag(item), 0);
  }
  const int torches = in_bag("torch");
  open_crafting(app);
  press({"down", "down"});
  expect_screen("crafting");
  press({"return"});
  EXPECT_EQ(in_bag("torch"), torches + 1);
  press({"pageup", "up"});
  expect_screen("crafting", "-last");
}

TEST(DealingsInText, OrdersAreAnswered) {
  Session session = new_session();
  ASSERT_TRUE(play_until(session, [](const game::Game& now) { return now.merchant() != nullptr; }));
  std::istringstream in("shop\nrecipes torch\ncraft torch\njob\nresign\n");
  std::ostringstream out;
  play_text(session, in, out, TextStyle::plain);
  for (const char* words :
       {" left)", "It would pay", "A torch [torch]: a bundle of reeds and a billet of wood.",
        "\nYou lack a bundle of reeds", "You have no job."}) {
    EXPECT_NE(out.str().find(words), std::string::npos) << words << '\n' << out.str();
  }
}

}  // namespace
}  // namespace wendgate::ui::menu_tests
