#include "menus_fixture.hpp"
#include "wendgate/game/errands.hpp"
#include "wendgate/game/journal.hpp"
#include "wendgate/game/talk.hpp"
#include "wendgate/game/wayfinder.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui::menu_tests {
namespace {

using game::Command;
using game::Game;

TEST_F(Menus, APadReachesEveryScreenThroughThePauseMenu) {
  app.start(new_session({.combat = "arcade"}, "dungeon"));
  press({"pad start"});
  for (const char* name : {"inventory", "character", "map", "journal", "history", "help"}) {
    press({"pad down", "pad a"});
    expect_screen(name, "-pad");
    press({"pad b"});
  }
  press({"pad start"});
  EXPECT_EQ(app.top().name(), "play");
}

TEST_F(Menus, TheMouseWorksRowsTabsAndPrompts) {
  app.start(new_session());
  press({"i"});
  const game::ItemId first = sorted(game().rules(), game().state().bag).front().item;
  click({150, 82});
  expect_screen("dialog", "-item");
  press({"down", "return"});
  EXPECT_EQ(content::count_in(game().pile_at(game().position()), first), 1);
  click({180, 62});
  press({"return"});
  EXPECT_TRUE(game().pile_at(game().position()).empty());
  click({320, 338});
  EXPECT_EQ(app.top().name(), "play");
  press({"c"});
  app.handle({.kind = Input::Kind::right_click});
  EXPECT_EQ(app.top().name(), "play");
}

TEST_F(Menus, AVictoryIsNotSweptAwayByAHastyKey) {
  app.start(new_session({.combat = "turn-based"}));
  bots::Bot bot(bots::Style::careful, 1);
  for (int turn = 0; turn < 600; ++turn) app.act(bot.next(game()).value());
  open_history(app);
  expect_screen("history");

  Session session = new_session();
  ASSERT_TRUE(play_until(session, [](const Game& now) { return now.is_over(); }));
  app.start(std::move(session));
  open_world_map(app);
  press({"tab"});
  expect_screen("map", "-late");
  app.pop();
  open_journal(app);
  expect_screen("journal", "-late");
  app.pop();
  open_ending(app);
  press({"return"});
  pass(1000);
  expect_screen("epilogue");
  for (int page = 0; page < 2 && app.top().name() == "epilogue"; ++page) {
    press({"return"});
    pass(1000);
  }
  expect_screen("ending");
  press({"return"});
  EXPECT_EQ(app.top().name(), "title");
}

TEST_F(Menus, TheStoryIsToldAsItHappensAndItsTokenGoesOnTheRing) {
  app.start(new_session());
  const world::Story& story = game().world().lore.story;
  const auto is_scene = [](const game::Event& event) {
    return event.kind == game::Event::Kind::scene;
  };
  bots::Bot bot(bots::Style::careful, 1);
  const auto watch_until = [&](const auto& is_enough) {
    for (int turn = 0; turn < 200'000 && !is_enough(); ++turn) app.act(bot.next(game()).value());
    return is_enough();
  };
  ASSERT_TRUE(watch_until([&] { return std::ranges::any_of(game().events(), is_scene); }));
  int pages = 0;
  for (pass(60'000); app.top().name() == "tale"; pass(1000)) {
    expect_screen("tale", "-" + std::to_string(++pages));
    press({"return"});
  }
  EXPECT_GE(pages, 2);
  expect_screen("play", "-after-tale");

  const auto asking = std::ranges::find_if(story.steps, [](const world::Step& step) {
    return step.verb == "ask" && step.part_of.empty();
  });
  const std::string token = game().world()[asking->ways.front()].title;
  const auto on_ring = [&] {
    return std::ranges::count(game::ring(game()), token, &game::Keepsake::title);
  };
  EXPECT_EQ(on_ring(), 0);
  EXPECT_EQ(game::describe_lack(game(), {.needs = asking->done}), "It needs " + token + ".");
  ASSERT_TRUE(watch_until([&] { return asking->done.holds(game().state().counts); }));
  EXPECT_EQ(on_ring(), 1);
  for (const game::Keepsake& keepsake : game::ring(game())) EXPECT_FALSE(keepsake.sprite.empty());
  const world::Person& keeper = *game().setting().speaker(asking->ways.front());
  const logic::NameId death = game().world()[keeper.self].rule.gives.front().name;
  EXPECT_EQ(game::describe_lack(game(), {.needs = logic::Condition::has(death)}),
            "It needs something more.");
}

TEST_F(Menus, ACompanionsSkillIsUsedFromTheCharacterSheet) {
  app.start(new_session({.combat = "turn-based"}));
  const int mana = game().party()[3].mana;
  press({"c", "left", "down", "down", "return"});
  EXPECT_EQ(app.top().name(), "character") << "it has not been learnt";
  press({"up", "return"});
  EXPECT_EQ(app.top().name(), "play");
  EXPECT_LT(game().party()[3].mana, mana) << last_told();
}

TEST_F(Menus, DefeatAndDeathHaveTheirScreens) {
  app.start(new_session());
  bots::Bot bot(bots::Style::careless, 1);
  while (game().state().tally.defeats == 0) app.act(bot.next(game()).value());
  press({"i"});
  expect_screen("play", "-falling");
  pass(3000);
  expect_screen("defeat");
  press({"return"});
  EXPECT_EQ(app.top().name(), "play");

  Session session = new_session({.permadeath = true});
  while (!session.game().is_over()) session.act({.kind = Command::Kind::wait});
  app.start(std::move(session));
  pass(3000);
  expect_screen("ending", "-dead");
}

TEST_F(Menus, GoingBackAlwaysReturnsToPlayAfterAnyInput) {
  constexpr std::array keys{"up", "down", "left",   "right", "return",
                            "x",  "tab",  "pageup", "pad a", "-"};
  app.start(new_session({.combat = "turn-based"}, "dungeon"));
  Random random(std::uint64_t{1});
  Canvas canvas(app.art(), least_canvas);
  for (const auto open :
       {open_inventory, open_character, open_world_map, open_journal, open_history, open_help}) {
    for (int turn = 0; turn < 150; ++turn) {
      if (app.top().name() == "play") open(app);
      const auto kind =
          static_cast<Input::Kind>(random.below(static_cast<int>(Input::Kind::unfocused)));
      const Point at = random.in(canvas.bounds().grown(20));
      app.handle({.kind = kind, .at = at, .turn = random.between(-3, 3)});
      if (app.top().name() != "play") press({random.pick(keys)});
      if (turn % 4 == 0) app.draw(canvas);
    }
    for (int depth = 0; depth < 2 && app.top().name() != "play"; ++depth) press({"escape"});
    EXPECT_EQ(app.top().name(), "play");
  }
}

}  // namespace
}  // namespace wendgate::ui::menu_tests
